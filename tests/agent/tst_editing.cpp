#include "agent_suite.h"

using namespace Qt::StringLiterals;

namespace assay::test {

using namespace script;

class EditingTest : public AgentSuite {
    Q_OBJECT

    QString askToRun(const QString& code)
    {
        const QString outcome = ask(u"Run it."_s, {python(code), answer(u"{{last_result}}"_s)});
        return outcome == u"done" ? itemsOf(Item::Kind::Answer).last().text : outcome;
    }

    QStringList replayProgress() const
    {
        QStringList progress;
        for (const Activity& activity : m_activities) {
            if (activity.kind == Activity::Kind::Replaying)
                progress.append(u"%1/%2"_s.arg(activity.current).arg(activity.total));
        }
        return progress;
    }

    QString workspaceFile(const QString& name)
    {
        return must(m_project->project().conversations().workspaceDir(m_chat->info().id)) + u'/'
            + name;
    }

private slots:
    void init() { begin(Sandbox::Real); }

    void editMakesWhatFollowsStale()
    {
        askToRun(u"rate = 2"_s);
        QCOMPARE(askToRun(u"total = rate * 10; total"_s), u"20"_s);
        QCOMPARE(run(u"total + 1"_s), u"21"_s);
        QCOMPARE(replayProgress(), QStringList());

        QCOMPARE(complete(m_chat->rerunStep(step(0).id, u"rate = 3"_s)), QString());
        QVERIFY(step(0).edited);
        QCOMPARE(shape(), u"question step answer* done question step* answer* done step*"_s);
        QCOMPARE(complete(m_chat->refreshSteps()), QString());
        QCOMPARE(shape(), u"question step answer* done question step answer* done step"_s);
        QCOMPARE(outputOf(step(2)), u"31"_s);
        QCOMPARE(replayProgress(), QStringList());

        const QString news = nextBriefing();
        VERIFY_HAS(news, u"edited and reran your step "_s + step(0).callId);
        VERIFY_HAS(news, u"rate = 3");
        QVERIFY(!itemsOf(Item::Kind::Answer).last().stale);

        // Refreshing ends at the first step that the edit broke.
        complete(m_chat->rerunStep(step(0).id, u"renamed = 3"_s));
        QCOMPARE(complete(m_chat->refreshSteps()), QString());
        QCOMPARE(outputOf(step(1)), u"NameError"_s);
        QVERIFY(itemsOf(Item::Kind::Step)[2].stale);
    }

    void refreshedTableMakesItsReadersStale()
    {
        putTable(u"sales"_s, "n\n1\n2\n");
        run(u"factor = 10"_s);
        askToRun(u"df = load('sales')"_s);
        QCOMPARE(askToRun(u"print(df.n.sum() * factor)"_s), u"30"_s);

        putTable(u"sales"_s, "n\n1\n2\n4\n");
        const QString stale = u"step question step* answer* done question step* answer* done"_s;
        QCOMPARE(shape(), stale);
        // A new step is not marked stale, so it must not see the old rows.
        QCOMPARE(run(u"len(df)"_s), u"3"_s);
        QCOMPARE(shape(), stale + u" step"_s);

        QCOMPARE(complete(m_chat->refreshSteps()), QString());
        QCOMPARE(shape(), u"step question step answer* done question step answer* done step"_s);
        QCOMPARE(outputOf(step(2)), u"70"_s);
    }

    void variablesNeverCrossBranches()
    {
        askToRun(u"shared = 1"_s);
        askToRun(u"left = 1"_s);
        const qint64 original = itemsOf(Item::Kind::Question)[1].eventId;
        const QString names
            = u"print(*(n for n in ('shared', 'left', 'right') if n in globals()))"_s;

        m_server.enqueue({python(u"right = 1\n"_s + names), answer(u"Ok."_s)});
        QCOMPARE(outcomeOf(m_chat->askInstead(original, u"Otherwise."_s)), u"done"_s);
        QCOMPARE(outputOf(step(1)), u"shared right"_s);
        VERIFY_LACKS(
            QString::fromUtf8(QJsonDocument(m_server.requests().last()).toJson()), u"left = 1");
        const qint64 other = itemsOf(Item::Kind::Question)[1].eventId;
        QCOMPARE(m_chat->journal().alternativesTo(other), QList<qint64>({original, other}));

        QVERIFY(m_chat->showBranchOf(original));
        QCOMPARE(askToRun(names), u"shared left"_s);
        QVERIFY(m_chat->showBranchOf(other));
        reopen();
        QCOMPARE(itemsOf(Item::Kind::Question).last().text, u"Otherwise."_s);
    }

    void askingAgainKeepsEditsOfEarlierSteps()
    {
        askToRun(u"rate = 2"_s);
        askToRun(u"rate * 10"_s);
        complete(m_chat->rerunStep(step(0).id, u"rate = 3"_s));

        const qint64 original = itemsOf(Item::Kind::Question)[1].eventId;
        m_server.enqueue({python(u"rate * 10"_s), answer(u"Ok."_s)});
        QCOMPARE(outcomeOf(m_chat->askInstead(original, u"Again."_s)), u"done"_s);
        QCOMPARE(step(0).record.code, u"rate = 3"_s);
        QCOMPARE(outputOf(step(1)), u"30"_s);
        QCOMPARE(shape(), u"question step answer* done question step answer done"_s);
        QCOMPARE(m_chat->journal().alternativesTo(original).size(), 2);
        VERIFY_HAS(textIn(m_server.requests().last()[u"messages"]), u"rate = 3");
    }

    void reopeningRebuildsVariablesWhenNeeded()
    {
        run(u"import random\nx = (random.random(), np.random.rand(), np.random.default_rng().random())"_s);
        QCOMPARE(run(u"before = 1\n1 / 0\nafter = 1"_s), u"ZeroDivisionError"_s);
        run(u"print(sql('SELECT range AS k FROM range(12) ORDER BY hash(range + ?)', "
            "[random.SystemRandom().randrange(10**9)]))"_s);
        QVERIFY(m_chat->runCode(u"python"_s, u"kept = 1\nprint('begun')\nwhile True: pass"_s));
        QVERIFY(eventually([&] { return !step(3).liveOutputs.isEmpty(); }));
        m_chat->stop();
        QCOMPARE(complete({}), QString());
        const QString state = u"print(x, before, kept, 'after' in globals())"_s;
        const QString first = run(state);
        VERIFY_HAS(first, u") 1 1 False");

        reopen();
        QVERIFY(!m_chat->kernel().isAlive());
        QCOMPARE(run(state), first);
        QCOMPARE(replayProgress().join(u' '), u"1/5 2/5 3/5 4/5 5/5"_s);
        QCOMPARE(shape(), u"step step step step step step"_s);

        ask(u"When?"_s,
            {reply({runPython(u"import time; time.time_ns()"_s, u"Clock"_s)}), answer(u"Now."_s)});
        m_chat->kernel().retire();
        QVERIFY(!m_chat->kernel().isAlive());
        QCOMPARE(run(state), first);
        VERIFY_HAS(items().last().text, u"different result than is shown above: Clock.");
        VERIFY_HAS(nextBriefing(), u"another result than before: Clock");
    }

    void stoppedReplayOrRerunLosesNothing()
    {
        QCOMPARE(run(u"import os, time\nif os.path.exists('hold'):\n    open('held', 'w').close()\n"
                     "    time.sleep(600)\na = 5\na"_s),
            u"5"_s);
        const auto stopWhenHeld = [&] {
            const bool held = eventually([&] { return QFile::remove(workspaceFile(u"held"_s)); });
            m_chat->stop();
            return held;
        };
        writeFile(workspaceFile(u"hold"_s), {});
        QVERIFY(m_chat->rerunStep(step(0).id, step(0).record.code));
        QVERIFY(stopWhenHeld());
        QCOMPARE(complete({}), QString());
        QCOMPARE(outputOf(step(0)), u"5"_s);

        m_server.enqueue({python(u"a = 6"_s)});
        QVERIFY(m_chat->ask(u"Go."_s));
        QVERIFY(stopWhenHeld());
        QCOMPARE(outcomeOf({}), u"cancelled"_s);
        VERIFY_HAS(nextBriefing(), u"before it began");

        QVERIFY(QFile::remove(workspaceFile(u"hold"_s)));
        QCOMPARE(run(u"a"_s), u"5"_s);
    }

    void largerProfileRerunsOnTheEarlierVariables()
    {
        const Profile restricted = *Profile::named(u"restricted"_s);
        QVERIFY(m_chat->setProfile(restricted));
        run(u"size = 300"_s);
        // Long enough for the launcher to see it, however busy the machine.
        askToRun(u"import time\nblock = b'x' * (size << 20)\ntime.sleep(1)\nlen(block) >> 20"_s);
        QCOMPARE(step(1).record.result.status, StepResult::Status::Memory);
        VERIFY_HAS(told(), u"128 MB");

        QVERIFY(m_chat->setProfile(*restricted.larger()));
        QCOMPARE(complete(m_chat->rerunStep(step(1).id, step(1).record.code)), QString());
        QCOMPARE(outputOf(step(1)), u"300"_s);
        QCOMPARE(step(1).record.profileId, u"standard"_s);
        QCOMPARE(shape(), u"step question step answer* done"_s);
        m_activities.clear();
        QCOMPARE(run(u"size + len(block[:1])"_s), u"301"_s);
        QCOMPARE(replayProgress(), QStringList());
        VERIFY_HAS(nextBriefing(), QRegularExpression(u"(?s)profile: standard.*user reran"_s));

        // Back under the small profile the replay itself is killed, and both are told.
        QVERIFY(m_chat->setProfile(restricted));
        QCOMPARE(run(u"size"_s), u"NameError"_s);
        VERIFY_HAS(items().last().text, u"could not be rebuilt");
        VERIFY_HAS(nextBriefing(), u"could not be rebuilt");
    }
};

} // namespace assay::test

using assay::test::EditingTest;
ASSAY_SUITE(EditingTest)
#include "tst_editing.moc"
