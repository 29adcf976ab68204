#include "agent/gate/client_results.h"
#include "store/audit_chain.h"
#include "store/database.h"
#include "store/sent_log.h"
#include "store/store_support.h"
#include "ui/security/sent_text.h"
#include "ui/widgets/banner.h"
#include "window_driver.h"

#include <QAbstractItemModelTester>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace assay::test {

class RecordsTest : public QObject {
    Q_OBJECT

    static void ask(WindowDriver& user, const QString& question, const QList<QJsonObject>& replies)
    {
        QVERIFY(user.window().workbench().ensureConversation());
        user.claude.enqueue(replies);
        QVERIFY(user.conversation().ask(question));
        QVERIFY(user.idle());
    }

    static Project& projectOf(WindowDriver& user)
    {
        return user.window().workbench().project()->project();
    }

    static QString pageOf(WindowDriver& user)
    {
        const auto* text = user.last<SentText>();
        return text ? text->toPlainText() : QString();
    }

    static void search(WindowDriver& user, const QString& text)
    {
        user.last<QLineEdit>("recordSearch")->setText(text);
    }

    static QByteArray saveWith(WindowDriver& user, const char* button, const QString& name)
    {
        if (!user.click(button))
            return {};
        auto* dialog = user.last<QFileDialog>();
        emit dialog->fileSelected(user.path(name));
        dialog->close();
        return user.shows(u"Saved as "_s + user.path(name)) ? readFile(user.path(name)) : "";
    }

private slots:
    void showsEachRequestAsItWasSent()
    {
        WindowDriver user;
        QVERIFY(user.choose(u"Security"_s));
        QVERIFY(user.click("showSent"));
        QVERIFY(user.shows(u"No request is on record"_s));

        ask(user, u"Is <b>Zanzibar</b> ahead?"_s,
            {script::reply({script::runPython(
                 u"import matplotlib.pyplot as plt\nplt.plot([1, 3])\nprint(6 * 7, 'ships')"_s)}),
                script::answer(u"Yes."_s)});
        QVERIFY(user.shows(u"Request 2"_s));
        ASSAY_AWAIT(pageOf(user).contains(u"Is <b>Zanzibar</b> ahead?"));

        QTest::keyClick(user.last<QListWidget>("sentRequests"), Qt::Key_Up);
        ASSAY_AWAIT(pageOf(user).contains(u"42 ships"));
        QVERIFY(!pageOf(user).contains(u"Zanzibar"));
        QVERIFY(user.last<SentText>()->toHtml().contains(u"<img"));
        QCOMPARE(saveWith(user, "saveBody", u"body.json"_s), user.claude.bodies()[1]);

        user.last<QTabBar>("sentViews")->setCurrentIndex(2);
        ASSAY_AWAIT(pageOf(user).contains(u"authorization: Bearer [key]"));
        QString exact = pageOf(user).section(u"\nBody\n"_s, 1);
        for (auto* page = user.last<QSpinBox>("sentPage"); page->value() < page->maximum();) {
            QVERIFY(user.click("nextPage"));
            exact += pageOf(user);
        }
        QCOMPARE(exact.toUtf8(), user.claude.bodies()[1]);

        search(user, u"42 SHIPS"_s);
        QVERIFY(user.shows(u"Found in 1 request"_s));
        search(user, u"Madagascar"_s);
        QVERIFY(user.shows(u"No request holds this text"_s));
        search(user, {});
        user.window().workbench().newConversation();
        QVERIFY(user.shows(u"No request is on record"_s));
    }

    void showsAVeryLargeRequestAPageAtATime()
    {
        WindowDriver user;
        QVERIFY(user.window().workbench().ensureConversation());
        const QByteArray filler(1000 * SentPages::pageLength - 3, 'x');
        projectOf(user).sent().record(user.conversation().info().id, {},
            "{\"messages\":[{\"content\":\"" + filler + "Zanzibar" + filler + "\"}]}", this,
            [](const Result<SentRequest>&) {});
        QVERIFY(user.choose(u"What was sent…"_s));
        search(user, u"zanzibar"_s);
        ASSAY_AWAIT(pageOf(user).contains(u"Zanzibar"));
        QCOMPARE(user.last<QSpinBox>("sentPage")->value(), 1000);
        QVERIFY(pageOf(user).size() < 2 * SentPages::pageLength);
        QCOMPARE(user.last<SentText>()->extraSelections().size(), 1);
    }

    void showsAResultForAnMcpClient()
    {
        WindowDriver user;
        QVERIFY(user.window().workbench().ensureConversation());
        QBuffer png;
        QVERIFY(user.window().grab().save(&png, "png"));
        const QJsonObject response{
            {u"result"_s, ClientResult{{u"42 ships"_s}, {png.data()}}.toJson()}};
        recordForClient(user.conversation(),
            {u"execute_python"_s, u"stdio"_s, QJsonDocument(response).toJson()}, this,
            [](const Result<>&) {});
        QVERIFY(user.choose(u"What was sent…"_s));
        ASSAY_AWAIT(pageOf(user).startsWith(u"Result 1: execute_python\n42 ships"));
        QVERIFY(user.last<SentText>()->toHtml().contains(u"<img"));
        QVERIFY(!user.last<QListWidget>("sentRequests")->item(0)->text().contains(u"Request"));
    }

    void verifiesAndExportsTheAuditLog()
    {
        WindowDriver user;
        ask(user, u"Hello"_s, {script::answer(u"Hello."_s)});
        QVERIFY(user.choose(u"Audit log…"_s));
        QVERIFY(user.shows(u"is intact"_s));
        const QAbstractItemModelTester tester(user.last<QTableView>("auditEntries")->model());
        QVERIFY(user.shows(u"to 127.0.0.1"_s));
        QVERIFY(user.conversation().setProfile(*Profile::named(u"large"_s)));
        QVERIFY(user.shows(u"Profile|Large"_s));

        const AuditChain chain = must(AuditChain::read(projectOf(user).dir()));
        QVERIFY(user.click("copyAuditHash"));
        QCOMPARE(QGuiApplication::clipboard()->text(), chain.head());
        search(user, chain.entries.first().hash);
        ASSAY_AWAIT(user.last<QTableView>("auditEntries")->model()->rowCount() == 1);
        QCOMPARE(saveWith(user, "exportAudit", u"audit.jsonl"_s), chain.exported());

        const auto editor = must(
            Database::open(projectOf(user).dir() + u"/project.db"_s, Database::Access::Write));
        QVERIFY(editor->run(u"DROP TRIGGER audit_never_shrinks"_s));
        QVERIFY(editor->run(u"DELETE FROM audit WHERE number = 1"_s));
        QVERIFY(user.click("verifyAudit"));
        QVERIFY(user.shows(u"Entry 1 is missing."_s));
        QCOMPARE(user.last<Banner>("auditVerdict")->tone(), Banner::Tone::Error);

        QVERIFY(user.window().workbench().createProject(u"Another"_s));
        ASSAY_AWAIT(!user.last<Banner>("auditVerdict"));
    }
};

} // namespace assay::test

using assay::test::RecordsTest;
ASSAY_SUITE(RecordsTest)
#include "tst_records.moc"
