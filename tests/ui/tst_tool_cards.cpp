#include "support/outside_server.h"
#include "window_driver.h"

#include <QLabel>
#include <Qsci/qsciscintilla.h>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class ToolCardsTest : public QObject {
    Q_OBJECT

    static QJsonObject planning(const QString& status)
    {
        const QJsonObject item{{u"text"_s, u"Mend <b>it</b>"_s}, {u"status"_s, status},
            {u"result"_s, status == u"done" ? u"It reads b"_s : QString()}};
        return script::toolUse(u"update_plan"_s, {{u"items"_s, QJsonArray{item}}});
    }

private slots:
    void showsAPlanADiffAndTheFilesThatWereMade()
    {
        WindowDriver app;
        app.claude.enqueue({script::reply({planning(u"in_progress"_s),
                                script::toolUse(u"run_command"_s,
                                    {{u"command"_s, u"echo 'from a' > top.sql; echo made it"_s}}),
                                script::toolUse(u"edit_file"_s,
                                    {{u"path"_s, u"top.sql"_s}, {u"old_text"_s, u"from a"_s},
                                        {u"new_text"_s, u"from b"_s}})}),
            script::reply({planning(u"done"_s)}), script::answer(u"Mended."_s)});
        app.send(u"Mend the query."_s);
        QVERIFY(app.shows(u"Mended."_s));
        QVERIFY(app.idle());

        app.relaunch();
        QVERIFY(app.shows(u"Mend <b>it</b>"_s));
        QVERIFY(app.shows(u"It reads b"_s));
        QVERIFY(app.shows(u"+1 −1"_s));
        const auto editors = app.all<QsciScintilla>();
        QVERIFY(std::ranges::any_of(editors,
            [](const QsciScintilla* view) { return view->text().contains(u"-from a\n+from b"); }));
        QVERIFY(app.click("changedFile", 0));
        ASSAY_AWAIT(app.last("fileTree"));
    }

    void theUserStopsABackgroundCommand()
    {
        WindowDriver app;
        app.claude.enqueue(
            {script::reply({script::toolUse(u"run_command"_s,
                 {{u"command"_s, u"echo $((6 * 7)) rows; sleep 600"_s}, {u"background"_s, true}})}),
                script::answer(u"It runs."_s)});
        app.send(u"Start it."_s);
        QVERIFY(app.shows(u"42 rows"_s));
        QVERIFY(app.idle());
        QVERIFY(app.last("backgroundCommands"));
        QVERIFY(app.click("stopCommand"));
        QVERIFY(app.shows(u"Stopped"_s));
        QCOMPARE(app.conversation().commands().runningCount(), 0);
        ASSAY_AWAIT(!app.last("backgroundCommands"));
    }

    void theUserApprovesTheWholeAddress()
    {
        OutsideServer outside;
        WindowDriver app;
        app.services().settings.setAllowDownloads(true);
        QVERIFY(app.services().hosts.addHost(outside.origin()));
        const QString url = outside.origin() + u"/files/sales.csv?note="_s + QString(400, u'x');
        app.claude.enqueue({script::reply({script::toolUse(u"download_file"_s,
                                {{u"url"_s, url}, {u"reason"_s, u"To <i>compare</i>."_s}})}),
            script::answer(u"{{last_result}}"_s)});
        app.send(u"Fetch it."_s);
        QVERIFY(app.shows(u"To <i>compare</i>."_s));
        QVERIFY(app.shows(url));
        QCOMPARE(outside.asked(), QStringList());
        QVERIFY(app.click("approveAction"));
        QVERIFY(app.shows(u"Saved in the temporary workspace as sales.csv"_s));
        QCOMPARE(outside.asked().size(), 1);
    }

    void theBadgeStopsAndStartsTheSandbox()
    {
        WindowDriver app;
        QVERIFY(app.run(u"x = 6"_s));
        QVERIFY(app.click("badge"));
        QVERIFY(app.click("switchSandbox"));
        QVERIFY(!app.conversation().holdsVariables());
        QVERIFY(app.shows(u"Start"_s));
        QVERIFY(app.click("switchSandbox"));
        ASSAY_AWAIT(app.conversation().kernel().protection().isActive());
    }
};

ASSAY_SUITE(ToolCardsTest)
#include "tst_tool_cards.moc"
