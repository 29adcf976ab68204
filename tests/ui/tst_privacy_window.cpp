#include "ui/data/data_grid.h"
#include "ui/data/paged_table_model.h"
#include "ui/data/table_explorer.h"
#include "ui/widgets/popover.h"
#include "window_driver.h"

#include <QCheckBox>
#include <QMenu>
#include <QTextEdit>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class PrivacyWindowTest : public QObject {
    Q_OBJECT

    static bool dropPeople(WindowDriver& app)
    {
        return app.drop({app.write(u"people.csv"_s,
                   "name,email,score\nAda,zq7first@example.org,1\nBo,zq7second@example.org,2\n")})
            && QTest::qWaitFor([&] { return app.last<TableExplorer>() != nullptr; }, patienceMs)
            && app.shows(u"zq7second@example.org"_s);
    }

    /// Asks, and gives the request as it went out.
    static QString ask(WindowDriver& app, const QString& answer)
    {
        app.claude.enqueue({script::answer(answer)});
        app.send(u"And?"_s);
        return app.shows(answer) && app.idle() ? QString::fromUtf8(app.claude.bodies().last())
                                               : u"no answer, zq7"_s;
    }

    static bool trigger(QMenu* menu, const QString& text)
    {
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        menu->close();
        if (found != actions.end())
            (*found)->trigger();
        return found != actions.end();
    }

    static bool chooseForColumn(WindowDriver& app, int section, const QString& text)
    {
        emit app.last<DataGrid>()->menuRequested(section, false, {});
        return trigger(app.last<QMenu>("gridMenu"), text);
    }

    static bool attachFilteredView(WindowDriver& app)
    {
        auto* explorer = app.last<TableExplorer>();
        explorer->setView({.filters = {{1, FilterTest::Starts, {u"zq7fi"_s}}}});
        if (!QTest::qWaitFor([&] { return !explorer->model().isBusy(); }, patienceMs))
            return false;
        for (QMenu* menu : explorer->findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
            emit menu->aboutToShow();
            if (trigger(menu, u"Attach to a question"_s))
                return QTest::qWaitFor(
                    [&] { return app.last("removeAttachment") != nullptr; }, patienceMs);
        }
        return false;
    }

private slots:
    void saysOnceWhatIsSentAndSuggestsHiding()
    {
        WindowDriver app;
        QVERIFY(dropPeople(app));
        QVERIFY(app.shows(u"Claude is sent your questions"_s));
        QVERIFY(app.shows(u"people.email (e-mail addresses)"_s));
        QVERIFY(app.click("hideHinted"));
        ASSAY_AWAIT(app.last("privacyBadge") && !app.last("privacyHint"));
        QVERIFY(app.shows(u"zq7second@example.org"_s));

        const QString request = ask(app, u"One."_s);
        QVERIFY(request.contains(u"Ada") && !request.contains(u"zq7"));
        QVERIFY(!app.last("sentNotice"));
        app.relaunch();
        QVERIFY(app.shows(u"1 hidden"_s) && !app.last("sentNotice"));

        QVERIFY(app.click("privacyBadge") && app.click("showColumn"));
        QVERIFY(app.click("declineHint"));
        QVERIFY(ask(app, u"Two."_s).contains(u"zq7first"));
        QVERIFY(!app.last("privacyHint") && !app.last("privacyBadge"));
    }

    void hidingFromTheGridAsksFirstAndCoversAttachedViews()
    {
        WindowDriver app;
        QVERIFY(dropPeople(app) && attachFilteredView(app));
        QVERIFY(ask(app, u"One."_s).contains(u"'zq7fi"));

        QVERIFY(chooseForColumn(app, 1, u"Hide from Claude"_s));
        QVERIFY(app.shows(u"Hide “email” from Claude?"_s));
        QVERIFY(!app.last("privacyBadge"));
        QVERIFY(app.click("accept"));
        QVERIFY(app.shows(u"Columns were hidden from Claude."_s));
        const PagedTableModel& model = app.last<TableExplorer>()->model();
        QVERIFY(model.headerData(1, Qt::Horizontal, PrivateRole).toBool());

        QVERIFY(attachFilteredView(app));
        const QString request = ask(app, u"Two."_s);
        QVERIFY2(request.contains(u"withhold its filters") && !request.contains(u"zq7"),
            qPrintable(request));
        QVERIFY(chooseForColumn(app, 1, u"Show to Claude"_s));
        QVERIFY(!model.headerData(1, Qt::Horizontal, PrivateRole).toBool());
    }

    void aResultFromBeforeAHidingIsHiddenWhole()
    {
        WindowDriver app;
        QVERIFY(dropPeople(app) && app.run(u"load('people').set_axis(['a', 'b', 'c'], axis=1)"_s));
        QVERIFY(chooseForColumn(app, 1, u"Hide from Claude"_s) && app.click("accept"));
        const qint64 stepId = app.conversation().transcript().items().first().step.id;
        const PagedTableModel& model = app.last<TableExplorer>()->model();
        QVERIFY(app.conversation().openResult(stepId, 0));
        ASSAY_AWAIT(model.table().hiddenColumns == QStringList({u"a"_s, u"b"_s, u"c"_s}));
    }

    void schemaOnlyIsSetInTheSecurityTab()
    {
        WindowDriver app;
        QVERIFY(dropPeople(app) && app.click("sendLess") && app.click("schemaOnly"));
        QVERIFY(app.shows(u"Schema only"_s) && app.last<QCheckBox>("schemaOnly")->isChecked());
        QVERIFY(!ask(app, u"One."_s).contains(u"Ada"));
        QVERIFY(app.click("schemaOnly"));
        QVERIFY(ask(app, u"Two."_s).contains(u"Ada"));
        QVERIFY(app.click("schemaOnly") && app.click("cancel"));
        QVERIFY(!app.last<QCheckBox>("schemaOnly")->isChecked());
    }

    void aSecretInAQuestionIsHeldBack()
    {
        WindowDriver app;
        const QString token = u"ghp"_s + u"_a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"_s;
        app.claude.enqueue({script::answer(u"One."_s), script::answer(u"Two."_s)});
        app.send(u"Use "_s + token);
        QVERIFY(app.shows(u"seems to hold"_s) && !app.conversation().isBusy());
        QVERIFY(app.click("maskSecret") && app.shows(u"One."_s) && app.idle());
        QVERIFY(app.claude.bodies().last().contains("Use [masked token]"));

        QVERIFY(app.click("editQuestion"));
        app.last<QTextEdit>("questionEditor")->setPlainText(token);
        QVERIFY(app.click("sendEdit") && !app.conversation().isBusy());
        QVERIFY(app.click("sendSecret") && app.shows(u"Two."_s));
        QVERIFY(app.claude.bodies().last().contains(token.toLatin1()));
    }
};

ASSAY_SUITE(PrivacyWindowTest)
#include "tst_privacy_window.moc"
