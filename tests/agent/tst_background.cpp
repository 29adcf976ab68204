#include "agent_suite.h"

#include "store/privacy.h"

using namespace Qt::StringLiterals;

namespace assay::test {

using namespace script;

class BackgroundTest : public AgentSuite {
    Q_OBJECT

    const BackgroundCommand& background(qsizetype index)
    {
        return *m_chat->commands().findCall(action(index).callId);
    }

    /// Starts a command that runs until the file "go" appears, and waits for its first line.
    qint64 startWaiting()
    {
        const qsizetype index = itemsOf(Item::Kind::Action).size();
        useTools({command(u"echo begun; until [ -e go ]; do sleep 0.05; done; echo over"_s, true)});
        return eventually([&] { return !background(index).result.outputs.isEmpty(); })
            ? background(index).id
            : 0;
    }

private slots:
    void init() { begin(Sandbox::Real); }

    void outlastsItsTurnAndReportsItsEnd()
    {
        const qint64 id = startWaiting();
        VERIFY_HAS(told(), u"with the id %1."_s.arg(id));
        QCOMPARE(run(u"1 + 1"_s), u"2"_s);
        VERIFY_HAS(useTools({toolUse(u"command_status"_s, {{u"id"_s, id}})}),
            u"It is still running.\nbegun");

        writeFile(inWorkspace(u"go"_s), "");
        QVERIFY(eventually([&] { return action(0).state == Action::State::Done; }));
        QCOMPARE(action(0).output, u"begun\nover\n"_s);
        VERIFY_HAS(nextBriefing(), u"The background command %1 has ended (done)."_s.arg(id));
        QCOMPARE(audited(u"tool"_s).last()[u"status"], u"ok"_s);
    }

    void staysEndedWhenALaterQuestionIsAskedAgain()
    {
        QVERIFY(startWaiting());
        nextBriefing();
        writeFile(inWorkspace(u"go"_s), "");
        QVERIFY(eventually([&] { return action(0).state == Action::State::Done; }));
        m_server.enqueue({answer(u"Again."_s)});
        const qint64 question = itemsOf(Item::Kind::Question).last().eventId;
        QCOMPARE(outcomeOf(m_chat->askInstead(question, u"Once more?"_s)), u"done"_s);
        reopen();
        QCOMPARE(action(0).state, Action::State::Done);
        QCOMPARE(action(0).output, u"begun\nover\n"_s);
    }

    void canBeWaitedFor()
    {
        const qint64 id = startWaiting();
        const QString said = useTools({writing(u"go"_s, {}),
            toolUse(u"command_status"_s, {{u"id"_s, id}, {u"wait_seconds"_s, 600}})});
        VERIFY_HAS(said, u"It has ended, with the status ok.\nbegun\nover");
    }

    void isStoppedByClaude()
    {
        const qint64 id = startWaiting();
        VERIFY_HAS(useTools({toolUse(u"stop_command"_s, {{u"id"_s, id}})}), u"cancelled");
        QCOMPARE(action(0).state, Action::State::Stopped);
        QCOMPARE(m_chat->commands().runningCount(), 0);
    }

    void endsWhenWhatItMayReachChanges()
    {
        putTable(u"people"_s, "name,email\nAda,a@example.org\n");
        QVERIFY(startWaiting());
        QVERIFY(m_chat->setProfile(*Profile::named(u"restricted"_s)));
        QCOMPARE(action(0).state, Action::State::Stopped);

        QVERIFY(m_chat->setProfile(Profile::standard()));
        const qint64 id = startWaiting();
        QVERIFY(m_chat->privacy().hide(u"people"_s, {u"email"_s}));
        QCOMPARE(m_chat->commands().runningCount(), 0);
        // Its output was made while the column could be read.
        VERIFY_HAS(
            useTools({toolUse(u"command_status"_s, {{u"id"_s, id}})}), u"no background command");
    }

    void readsAsInterruptedAfterTheAppHasEnded()
    {
        QVERIFY(startWaiting());
        reopen();
        QCOMPARE(action(0).status(), u"Interrupted"_s);
        QCOMPARE(m_chat->commands().runningCount(), 0);
    }

    void aFifthIsRefused()
    {
        const QString said = useTools(Replies(5, command(u"sleep 600"_s, true)));
        QCOMPARE(said.count(u"Started in the background"), 4);
        VERIFY_HAS(said, u"At most 4 commands");
        QVERIFY(m_chat->stopSandbox());
        QCOMPARE(m_chat->commands().runningCount(), 0);
    }
};

} // namespace assay::test

using assay::test::BackgroundTest;
ASSAY_SUITE(BackgroundTest)
#include "tst_background.moc"
