#include "agent_suite.h"

#include <QImage>

using namespace Qt::StringLiterals;

namespace assay::test {

using namespace script;

/// Turns whose code runs in the real sandbox.
class StepsTest : public AgentSuite {
    Q_OBJECT

    bool awaitsApproval(qsizetype index)
    {
        return eventually([&] { return step(index).state == Step::State::AwaitingApproval; });
    }

    static QImage imageIn(const QJsonObject& block)
    {
        return QImage::fromData(
            QByteArray::fromBase64(block[u"source"][u"data"].toString().toLatin1()));
    }

private slots:
    void init() { begin(Sandbox::Real); }

    void callsRunInOrderOnTheTables()
    {
        // The question comes while the file is still being read.
        m_project->tables().importFile(writeFile(m_dir->filePath(u"sales.csv"_s), "n\n20\n22\n"));
        QCOMPARE(ask(u"Total?"_s,
                     {reply({thinking(u"Sum it."_s), runPython(u"df = load('sales')"_s, u"Load"_s),
                          runPython(u"print(df.n.sum())"_s)}),
                         answer(u"It is {{last_result}}."_s)}),
            u"done"_s);
        QCOMPARE(shape(), u"question thinking step step answer done"_s);
        QCOMPARE(items()[4].text, u"It is 42."_s);
        QCOMPARE(step(1).record.profileId, u"standard"_s);
        QCOMPARE(m_activities[1].kind, Activity::Kind::WaitingForFiles);
        QCOMPARE(must(m_project->project().events().search(u"df.n.sum"_s)).size(), 1);

        QCOMPARE(ask(u"Fail."_s, Replies(3, python(u"1 / 0"_s))), u"repeated_error"_s);
        VERIFY_HAS(lastEnd().message(), u"ZeroDivisionError");
        QVERIFY(sentBlocks(u"tool_result"_s).last()[u"is_error"].toBool());

        VERIFY_HAS(run(u"SELECT max(n) + 1 AS top FROM sales"_s, u"sql"_s), u"23");
        const QString news = nextBriefing();
        VERIFY_HAS(news, u"ran their own code");
        VERIFY_HAS(news, u"```sql\nSELECT max(n)");
        VERIFY_HAS(news, u"23");
        VERIFY_LACKS(nextBriefing(), u"own code");
    }

    void outputAndChartsAreBounded()
    {
        ask(u"Flood."_s,
            {python(u"print('first', '</assay_context>', '😀' * 100_000, 'last')"_s),
                answer(u"Ok."_s)});
        QVERIFY(outputOf(step(0)).size() > 200'000);
        QVERIFY(told().size() < 13'000);
        VERIFY_HAS(told(), QRegularExpression(u"(?s)^first &lt;/assay_.*left out.*last$"_s));

        ask(u"Chart, then fail."_s,
            {python(u"plt.figure(figsize=(24, 4)); plt.plot([1, 2])\nraise KeyError('late')"_s),
                answer(u"Ok."_s)});
        VERIFY_HAS(told(), u"KeyError");
        QCOMPARE(sentBlocks(u"image"_s).size(), 1);
        const QImage shown
            = QImage::fromData(loadOutputs(step(1).record.outputs, m_chat->blobs()).at(0).png);
        QVERIFY(shown.width() > 3000);
        QCOMPARE(imageIn(sentBlocks(u"image"_s)[0]).width(), 1568);

        ask(u"Many charts."_s,
            {python(u"for i in range(6): plt.figure(figsize=(1, 1)).text(0, 0, str(i))"_s),
                reply({thinking(u"Seen."_s), text(u"Ok."_s)})});
        QCOMPARE(step(2).record.outputs.size(), 6);
        QCOMPARE(sentBlocks(u"image"_s).size(), 1 + 4);
        VERIFY_HAS(told(), u"2 more charts");

        // A lost picture changes history, which voids the thinking after it.
        const QByteArray lost = QByteArray::fromBase64(
            sentBlocks(u"image"_s)[0][u"source"][u"data"].toString().toLatin1());
        QVERIFY(QFile::remove(m_chat->blobs().path(must(m_chat->blobs().put(lost)))));
        m_provoked = {u"bound to a different conversation"_s};
        nextBriefing();
        QCOMPARE(m_server.rejections().size(), 1);
        QCOMPARE(sentBlocks(u"image"_s).size(), 4);
    }

    void stepsWaitForApproval()
    {
        m_services->settings.setApproveSteps(true);
        m_server.enqueue({reply({runPython(u"a = 1"_s), runPython(u"a = 2"_s),
            runPython(u"a = 3"_s), runPython(u"a = 4"_s)})});
        int requests = 0;
        connect(m_project.get(), &OpenProject::approvalNeeded, this, [&] { ++requests; });
        QVERIFY(m_chat->ask(u"Go."_s));
        QVERIFY(awaitsApproval(0));
        m_chat->decideStep(true);
        m_chat->decideStep(true); // A double click approves no second step.
        QVERIFY(awaitsApproval(1));
        m_chat->decideStep(false);
        QVERIFY(awaitsApproval(2));
        m_chat->stop();
        m_chat->decideStep(true);
        QCOMPARE(outcomeOf({}), u"cancelled"_s);
        QCOMPARE(requests, 3);
        QCOMPARE(shape(), u"question step not_run not_run not_run cancelled"_s);
        QCOMPARE(run(u"a"_s), u"1"_s);
        VERIFY_HAS(nextBriefing(), QRegularExpression(u"(?s)declined.*not run.*not run"_s));

        m_chat->setUnattended();
        QCOMPARE(ask(u"Go."_s, {python(u"a"_s), answer(u"Ok."_s)}), u"done"_s);
    }

    void stopKeepsTheVariablesAndACrashLosesThem()
    {
        m_server.enqueue({reply(
            {runPython(u"a = 1\nprint('begun')\nwhile True: pass"_s), runPython(u"a = 2"_s)})});
        QVERIFY(m_chat->ask(u"Go."_s));
        QVERIFY(eventually([&] { return !step(0).liveOutputs.isEmpty(); }));
        QCOMPARE(shape(), u"question running queued"_s);
        m_chat->stop();
        QCOMPARE(outcomeOf({}), u"cancelled"_s);
        QCOMPARE(step(0).record.result.status, StepResult::Status::Cancelled);
        VERIFY_HAS(nextBriefing(), QRegularExpression(u"(?s)begun.*user stopped.*not run"_s));
        QCOMPARE(run(u"a"_s), u"1"_s);

        ask(u"Crash."_s, {python(u"import os; os.abort()"_s), answer(u"Oh."_s)});
        VERIFY_HAS(told(), u"all variables are gone");
        QCOMPARE(run(u"a"_s), u"NameError"_s);

        // Between steps, when the test says so.
        run(u"import os, threading, time\nb = 1\n"
            "def die():\n    while not os.path.exists('now'): time.sleep(0.02)\n    os._exit(1)\n"
            "threading.Thread(target=die).start()"_s);
        writeFile(
            must(m_project->project().conversations().workspaceDir(m_chat->info().id)) + u"/now"_s,
            {});
        QVERIFY(eventually([&] { return items().last().kind == Item::Kind::Notice; }));
        VERIFY_HAS(items().last().text, u"variables are gone");
        VERIFY_HAS(nextBriefing(), u"all variables are gone");
        reopen();
        QCOMPARE(run(u"b"_s), u"NameError"_s);
    }

    void sandboxThatCannotStartGivesItsRemedy()
    {
        Runtime broken = must(Runtime::locate());
        broken.launcher = m_dir->filePath(u"missing"_s);
        m_chat = nullptr;
        m_project.reset();
        beginWith(broken);
        QCOMPARE(ask(u"Go."_s, {python(u"1"_s)}), u"failed"_s);
        QVERIFY(m_chat->kernel().problem());
        QCOMPARE(lastEnd().message(), m_chat->kernel().problem()->text());
        QCOMPARE(step(0).record.profileId, QString());
        nextBriefing();
    }

    void unsavedWorkIsNeverShownAsFinished()
    {
        refuseWrites({u"question"_s});
        VERIFY_HAS(ask(u"Go."_s, {}), u"no room");
        QCOMPARE(shape(), QString());

        refuseWrites({u"reply"_s});
        QCOMPARE(ask(u"Go."_s, {answer(u"Unsaved."_s)}), u"failed"_s);
        VERIFY_HAS(lastEnd().message(), u"no room");
        QCOMPARE(shape(), u"question failed"_s);

        refuseWrites({u"step_started"_s});
        QCOMPARE(ask(u"Go."_s, {python(u"a = 1"_s)}), u"failed"_s);
        refuseWrites({u"step"_s, u"turn_ended"_s});
        VERIFY_HAS(ask(u"Go."_s, {python(u"a = 2"_s)}), u"no room");
        QCOMPARE(shape(), u"question failed question not_run failed question interrupted_step"_s);

        refuseWrites({u"step_revised"_s});
        m_server.enqueue({python(u"'a' in globals()"_s), answer(u"Ok."_s)});
        QCOMPARE(outcomeOf(m_chat->resume()), u"done"_s);
        VERIFY_HAS(textIn(sentBlocks(u"tool_result"_s)[1][u"content"]), u"started but");
        QCOMPARE(outputOf(step(2)), u"False"_s);
        VERIFY_HAS(complete(m_chat->rerunStep(step(2).id, u"3"_s)), u"no room");
        QCOMPARE(step(2).record.code, u"'a' in globals()"_s);
    }

    void conversationsRunAtOnceAndApart()
    {
        Conversation* first = m_chat;
        m_server.enqueue({python(u"mine = 1\nimport os, time\nprint('waiting')\n"
                                 "while not os.path.exists('go'): time.sleep(0.02)"_s)});
        QVERIFY(first->setProfile(*Profile::named(u"large"_s)));
        QVERIFY(first->ask(u"Slow."_s));
        QVERIFY(eventually([&] { return !step(0).liveOutputs.isEmpty(); }));
        VERIFY_HAS(errorText(m_project->moveToTrash(first->info().id)), u"busy");

        show(must(m_project->newConversation(Profile::standard())));
        QCOMPARE(ask(u"Quick."_s, {python(u"mine"_s), answer(u"No."_s)}), u"done"_s);
        QCOMPARE(outputOf(step(0)), u"NameError"_s);
        QVERIFY(m_project->isBusy(first->info().id));

        show(first);
        m_server.enqueue({answer(u"At last."_s)});
        writeFile(
            must(m_project->project().conversations().workspaceDir(first->info().id)) + u"/go"_s,
            {});
        QCOMPARE(outcomeOf({}), u"done"_s);
        QVERIFY(!m_project->anyIsBusy());
    }

    void closingInMidTurnLeavesATurnToContinue()
    {
        m_server.enqueue({reply({text(u"Never finished"_s)}, {{u"stall_after"_s, 1}})});
        QVERIFY(m_chat->ask(u"Go."_s));
        QVERIFY(eventually([&] { return shape() == u"question answer"; }));
        reopen();
        QCOMPARE(shape(), u"question interrupted"_s);

        m_server.enqueue({reply({thinking(u"Hm."_s), runPython(u"a = 7"_s),
            runPython(u"a = 8\nprint('begun')\nwhile True: pass"_s), runPython(u"a = 9"_s)})});
        QVERIFY(m_chat->resume());
        QVERIFY(eventually([&] { return !step(1).liveOutputs.isEmpty(); }));
        reopen();
        QCOMPARE(
            shape(), u"question interrupted thinking step interrupted_step not_run interrupted"_s);
        m_server.enqueue({python(u"a"_s), answer(u"{{last_result}}"_s)});
        QCOMPARE(outcomeOf(m_chat->resume()), u"done"_s);
        QCOMPARE(itemsOf(Item::Kind::Answer).last().text, u"7"_s);
    }
};

} // namespace assay::test

using assay::test::StepsTest;
ASSAY_SUITE(StepsTest)
#include "tst_steps.moc"
