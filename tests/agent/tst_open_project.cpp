#include "agent_suite.h"

#include <QPointer>

using namespace Qt::StringLiterals;

namespace assay::test {

using namespace script;

class OpenProjectTest : public AgentSuite {
    Q_OBJECT

private slots:
    void init() { begin(Sandbox::Missing); }

    void firstQuestionGivesTheTitle()
    {
        run(u"x = 1\ny = 2"_s);
        QCOMPARE(m_chat->info().title, u"x = 1"_s);
        ask(u"Which region sold the most? Show a chart."_s, {answer(u"North."_s)});
        nextBriefing();
        reopen();
        QCOMPARE(m_chat->info().title, u"Which region sold the most?"_s);

        show(must(m_project->newConversation(Profile::standard())));
        QVERIFY(!m_chat->rename(u" "_s));
        QVERIFY(m_chat->rename(u"Mine"_s));
        nextBriefing();
        QCOMPARE(m_chat->info().title, u"Mine"_s);
    }

    void draftAndProfileComeBack()
    {
        const QJsonObject draft{{u"text"_s, u"Unsent"_s}};
        QVERIFY(m_chat->saveDraft(draft));
        QVERIFY(m_chat->setProfile(*Profile::named(u"large"_s)));
        reopen();
        QCOMPARE(m_chat->info().draft, draft);
        QCOMPARE(m_chat->kernel().profile().id, u"large"_s);
    }

    void onlyIdleConversationsAreClosed()
    {
        QCOMPARE(must(m_project->newConversation(Profile::standard())), m_chat);
        QVERIFY(!m_project->latestConversation());
        m_server.enqueue({reply({text(u"Slow."_s)}, {{u"stall_after"_s, 1}})});
        QVERIFY(m_chat->ask(u"Go."_s));
        QVERIFY(eventually([&] { return m_server.stalled() == 1; }));
        const QPointer busy(m_chat);
        QList<QPointer<Conversation>> idle;
        for (int i = 0; i < 4; ++i) {
            show(must(m_project->newConversation(Profile::standard())));
            nextBriefing();
            idle.append(m_chat);
        }
        m_project->closeUnused();
        QVERIFY(busy && !idle[0] && idle[1]);

        show(busy);
        m_server.release();
        QCOMPARE(outcomeOf({}), u"done"_s);
        QCOMPARE(must(m_project->latestConversation()), m_chat);
    }

    void branchThatCannotBeSavedHidesNothing()
    {
        nextBriefing();
        nextBriefing();
        const QString before = shape();
        refuseWrites({u"question"_s});
        VERIFY_HAS(complete(m_chat->askInstead(items()[0].eventId, u"Or?"_s)), u"no room");
        QCOMPARE(shape(), before);
    }

    void answerWhoseEndWasNotSavedCountsAsDone()
    {
        refuseWrites({u"turn_ended"_s});
        VERIFY_HAS(ask(u"Go."_s, {answer(u"Here."_s)}), u"no room");
        reopen();
        QCOMPARE(shape(), u"question answer"_s);
        refuseWrites({});
        reopen();
        QCOMPARE(shape(), u"question answer done"_s);
    }
};

} // namespace assay::test

using assay::test::OpenProjectTest;
ASSAY_SUITE(OpenProjectTest)
#include "tst_open_project.moc"
