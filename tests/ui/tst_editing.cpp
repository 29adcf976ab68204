#include "store/store_support.h"
#include "ui/chat/step_row.h"
#include "ui/notifier.h"
#include "ui/widgets/code_view.h"
#include "window_driver.h"

#include <QJsonDocument>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTextEdit>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void anEditMakesLaterWorkStaleUntilItIsRefreshed()
    {
        WindowDriver app;
        QVERIFY(app.run(u"rate = 2"_s));
        app.claude.enqueue({script::reply({script::runPython(u"print('worth', rate * 100)"_s)}),
            script::answer(u"It is {{last_result}}."_s)});
        QVERIFY(app.choose(u"Ask"_s));
        app.send(u"What is it worth?"_s);
        QVERIFY(app.shows(u"It is worth 200."_s) && app.idle());
        QVERIFY(!app.last("staleStep"));

        QVERIFY(app.click("editStep", 0));
        app.all<CodeView>("stepCode").first()->setCode(u"rate = 9"_s);
        QVERIFY(app.click("cancelEdit"));
        QCOMPARE(app.all<CodeView>("stepCode").first()->code(), u"rate = 2");

        QVERIFY(app.click("editStep", 0));
        app.all<CodeView>("stepCode").first()->setCode(u"rate = 3"_s);
        QVERIFY(app.click("runEdit"));
        ASSAY_AWAIT(app.last("staleStep") && app.last("staleAnswer"));
        QVERIFY(app.shows(u"(edited)"_s));
        QVERIFY(app.click("refreshSteps"));
        QVERIFY(app.shows(u"worth 300"_s) && app.idle());
        QTRY_VERIFY(!app.last("staleStep") && !app.last("staleSteps"));
        QVERIFY(app.last("staleAnswer"));
        QCOMPARE(app.visibleText().count(u"worth 200"), 1);
    }

    void editingOrRetryingAQuestionBranches()
    {
        WindowDriver app;
        app.claude.enqueue({script::answer(u"Apples."_s), script::answer(u"Pears."_s),
            script::answer(u"Plums."_s)});
        app.send(u"Which <b>fruit</b>?"_s);
        QVERIFY(app.shows(u"Apples."_s));
        QVERIFY(app.shows(u"Which <b>fruit</b>?"_s));
        QVERIFY(app.click("retry"));
        QVERIFY(app.shows(u"Pears."_s) && app.shows(u"2 of 2"_s));
        QVERIFY(!app.visibleText().contains(u"Apples."));

        QVERIFY(app.click("editQuestion"));
        app.last<QTextEdit>("questionEditor")->setPlainText(u"Which stone fruit?"_s);
        QVERIFY(app.click("sendEdit"));
        QVERIFY(app.shows(u"Plums."_s) && app.shows(u"3 of 3"_s));
        QVERIFY(app.click("previousBranch"));
        QVERIFY(app.shows(u"Pears."_s));
        QVERIFY(app.click("previousBranch"));
        QVERIFY(app.shows(u"Apples."_s));
        app.relaunch();
        QVERIFY(app.shows(u"Apples."_s) && app.shows(u"1 of 3"_s));
    }

    void anOpenEditOutlivesAChangeOfConversation()
    {
        WindowDriver app;
        app.claude.enqueue(
            {script::reply({script::runPython(u"6 * 7"_s)}), script::answer(u"Apples."_s)});
        app.send(u"Which fruit?"_s);
        QVERIFY(app.shows(u"Apples."_s) && app.idle());
        const qint64 id = app.conversation().info().id;
        QVERIFY(app.click("editQuestion") && app.click("editStep"));
        app.last<QTextEdit>("questionEditor")->setPlainText(u"Which stone fruit?"_s);
        app.window().findChild<StepRow*>()->findChild<CodeView*>()->setCode(u"6 * 9000"_s);

        QVERIFY(app.click("newConversation"));
        ASSAY_AWAIT(!app.last<QTextEdit>("questionEditor"));
        app.window().workbench().showConversation(id);
        ASSAY_AWAIT(app.last<QTextEdit>("questionEditor"));
        QCOMPARE(app.last<QTextEdit>("questionEditor")->toPlainText(), u"Which stone fruit?"_s);
        QVERIFY(app.click("runEdit") && app.shows(u"54000"_s));
    }

    void nothingSavesOverASourceOrQuitsACommandUnasked()
    {
        WindowDriver app;
        const QTemporaryDir dir;
        app.window().workbench().openPaths({writeFile(dir.filePath(u"sales.csv"_s), "units\n4\n")});
        QVERIFY(app.shows(u"1 row"_s));
        QVERIFY(!checkSaveTarget(*app.last("message"), dir.filePath(u"sales.csv"_s)));
        QVERIFY(checkSaveTarget(*app.last("message"), dir.filePath(u"chart.csv"_s)));

        app.claude.enqueue({script::reply({script::toolUse(u"run_command"_s,
                                {{u"command"_s, u"sleep 600"_s}, {u"background"_s, true}})}),
            script::answer(u"Begun."_s)});
        app.send(u"Wait."_s);
        QVERIFY(app.shows(u"Begun."_s) && app.idle());
        QVERIFY(!app.window().close());
        QVERIFY(app.shows(u"Background commands end."_s) && app.click("accept"));
        ASSAY_AWAIT(!app.window().isVisible());
    }

    void asksForApprovalAndNotifiesAWindowInTheBackground()
    {
        WindowDriver app;
        app.services().settings.setApproveSteps(true);
        const QSignalSpy notified(app.window().findChild<Notifier*>(), &Notifier::notified);
        app.claude.enqueue({script::reply({script::runPython(u"print('no', 1 + 1)"_s),
                                script::runPython(u"print('yes', 2 + 2)"_s)}),
            script::answer(u"Finished."_s)});
        app.send(u"Go"_s);
        QVERIFY(app.shows(u"Needs your approval"_s));
        QCOMPARE(notified.size(), 0);

        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        QVERIFY(app.click("declineStep"));
        QVERIFY(app.shows(u"Not run"_s));
        QCOMPARE(notified.size(), 1);
        // Only work that takes a while is announced.
        QTest::qWait(5200);
        QVERIFY(app.click("approveStep"));
        QVERIFY(app.shows(u"Finished."_s) && app.idle());
        QVERIFY(app.shows(u"yes 4"_s));
        QVERIFY(!app.visibleText().contains(u"no 2"));
        QCOMPARE(notified.last().first().toString(), u"Assay has finished");
    }

    void notesReachClaudeAndItsProposalsReachTheNotes()
    {
        WindowDriver app;
        QVERIFY(app.click("projectNotes"));
        app.last<QPlainTextEdit>("notes")->setPlainText(u"The year starts in April."_s);
        QVERIFY(app.click("saveNotes"));
        app.claude.enqueue({script::reply({script::toolUse(
                                u"propose_note"_s, {{u"text"_s, u"Prices are net."_s}})}),
            script::answer(u"Noted."_s)});
        app.send(u"Prices are net"_s);
        QVERIFY(app.shows(u"Noted."_s));
        QVERIFY(QJsonDocument(app.claude.requests().first())
                .toJson()
                .contains("The year starts in April."));
        QVERIFY(app.click("acceptProposal"));
        QVERIFY(app.shows(u"Added"_s));
        QVERIFY(app.click("projectNotes"));
        QCOMPARE(app.last<QPlainTextEdit>("notes")->toPlainText(),
            u"The year starts in April.\nPrices are net.");
    }
};

ASSAY_SUITE(EditingTest)
#include "tst_editing.moc"
