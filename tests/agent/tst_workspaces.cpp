#include "agent_suite.h"

using namespace Qt::StringLiterals;

namespace assay::test {

using namespace script;

class WorkspacesTest : public AgentSuite {
    Q_OBJECT

    QString kept(const QString& name) { return m_chat->persistentWorkspace().dir() + u'/' + name; }

private slots:
    void init() { begin(Sandbox::Real); }

    void persistentFilesAreReadOnlyUntilAllowed()
    {
        const QString folder = m_dir->filePath(u"shared"_s);
        QVERIFY(QDir().mkpath(folder));
        writeFile(folder + u"/notes.txt"_s, "kept by people");
        QVERIFY(m_chat->persistentWorkspace().choose(folder));
        const QList<QJsonObject> calls{reading(u"notes.txt"_s, u"persistent"_s),
            writing(u"a"_s, u"x"_s, u"persistent"_s), command(u"touch \"$PROJECT_FILES/b\""_s),
            runPython(u"import os\nopen(os.environ['PROJECT_FILES'] + '/c', 'w').close()"_s)};
        VERIFY_HAS(useTools(calls), u"kept by people");
        QCOMPARE(QDir(folder).entryList(QDir::Files).join(u' '), u"notes.txt"_s);

        QVERIFY(m_chat->persistentWorkspace().setWritable(true));
        VERIFY_HAS(useTools(calls), u"[Made the persistent file c]");
        QCOMPARE(QDir(folder).entryList(QDir::Files).join(u' '), u"a b c notes.txt"_s);
        VERIFY_HAS(QString::fromUtf8(m_server.bodies().last()), u"You may write to the persistent");
    }

    void replayRepeatsNoPersistentWrite()
    {
        QVERIFY(m_chat->persistentWorkspace().setWritable(true));
        run(u"import os\nbefore = 1\nwith open(os.environ['PROJECT_FILES'] + '/log', 'a') as log:\n"
            "    log.write('once')\nafter = 2"_s);
        reopen();
        QCOMPARE(run(u"before + after"_s), u"3"_s);
        QCOMPARE(readFile(kept(u"log"_s)), "once");
        QCOMPARE(shape(), u"step step"_s);
    }

    void replaySaysWhenTheRestNeededTheWrite()
    {
        QVERIFY(m_chat->persistentWorkspace().setWritable(true));
        run(u"import os\nlog = open(os.environ['PROJECT_FILES'] + '/log', 'a')\nlog.write('once')\n"
            "log.close()\nafter = 2"_s);
        reopen();
        QCOMPARE(run(u"'after' in dir()"_s), u"False"_s);
        VERIFY_HAS(itemsOf(Item::Kind::Notice).value(0).text, u"different result");
        QCOMPARE(readFile(kept(u"log"_s)), "once");
    }

    void aRerunUndoesNoReset()
    {
        run(u"early = 1\nopen('made', 'w').close()"_s);
        QCOMPARE(complete(m_chat->resetWorkspace()), QString());
        run(u"late = 2"_s);
        QCOMPARE(complete(m_chat->rerunStep(step(1).id, u"late = 3"_s)), QString());
        reopen();
        QCOMPARE(run(u"print('early' in dir(), late)"_s), u"False 3"_s);
        QVERIFY(!QFile::exists(inWorkspace(u"made"_s)));
    }

    void askingAgainUndoesNoReset()
    {
        run(u"early = 1\nopen('made', 'w').close()"_s);
        nextBriefing();
        QCOMPARE(complete(m_chat->resetWorkspace()), QString());
        m_server.enqueue({answer(u"Again."_s)});
        const qint64 question = itemsOf(Item::Kind::Question).first().eventId;
        QCOMPARE(outcomeOf(m_chat->askInstead(question, u"Once more?"_s)), u"done"_s);
        reopen();
        QCOMPARE(run(u"'early' in dir()"_s), u"False"_s);
        QVERIFY(!QFile::exists(inWorkspace(u"made"_s)));
    }

    void aCallIsFoundByItsPath()
    {
        useTools({writing(u"forecast.sql"_s, u"select 1"_s)});
        QCOMPARE(must(m_project->project().events().search(u"forecast"_s)).size(), 1);
    }

    void replayMakesNoWriteThatWasOnceRefused()
    {
        run(u"import os\nfolder = os.environ['PROJECT_FILES']\n"
            "try:\n    open(folder + '/caught', 'w')\nexcept OSError:\n    refused = True"_s);
        QVERIFY(!run(u"sql(f\"COPY (SELECT 1) TO '{folder}/native.csv'\")"_s).isEmpty());
        QVERIFY(m_chat->persistentWorkspace().setWritable(true));
        run(u"with open(folder + '/half', 'a') as half:\n    half.write('once')\n    1 / 0\n"
            "os.mkdir(folder + '/never')"_s);
        reopen();
        QCOMPARE(run(u"print(refused, *os.listdir(folder))"_s), u"True half"_s);
        QCOMPARE(readFile(kept(u"half"_s)), "once");
    }

    void resetEmptiesTheTemporaryWorkspaceAlone()
    {
        putTable(u"sales"_s, "units\n4\n");
        writeFile(m_chat->persistentWorkspace().grant().dir + u"/stays"_s, "x");
        run(u"import os\nx = 1\nopen('made', 'w').close()\n"
            "os.symlink(os.environ['PROJECT_FILES'], 'link')"_s);
        QCOMPARE(step(0).record.result.files.value(0).isPersistent, false);
        QVERIFY(QFile::exists(inWorkspace(u"made"_s)));

        QCOMPARE(complete(m_chat->resetWorkspace()), QString());
        QVERIFY(QFile::exists(kept(u"stays"_s)));
        QCOMPARE(run(u"import os\nprint([n for n in os.listdir() if n[0] != '.'], 'x' in dir(), "
                     "len(load('sales')))"_s),
            u"[] False 1"_s);
        VERIFY_HAS(nextBriefing(), u"The user reset the temporary workspace");
        QCOMPARE(audited(u"workspace"_s).last()[u"change"], u"reset"_s);
    }

    void aStoppedSandboxStartsAgainWithItsVariables()
    {
        run(u"x = 5"_s);
        QVERIFY(m_chat->stopSandbox());
        QVERIFY(!m_chat->holdsVariables());
        QCOMPARE(run(u"x"_s), u"5"_s);
    }

    void aMissingBackEndIsNeverReplacedByThisComputer()
    {
        QVERIFY(m_chat->setBackend(u"ssh:gone"_s));
        reopen();
        QCOMPARE(m_chat->info().backendId, u"ssh:gone"_s);
        for (const QJsonObject& call : {runPython(u"open('made', 'w').close()"_s),
                 writing(u"made"_s, u"x"_s), command(u"touch made"_s)}) {
            QCOMPARE(ask(u"Go."_s, {reply({call})}), u"failed"_s);
            VERIFY_HAS(lastEnd().message(), u"gone");
            QVERIFY(!QFile::exists(inWorkspace(u"made"_s)));
        }
        QVERIFY(m_chat->setBackend(u"local"_s));
        useTools({command(u"touch made"_s)});
        QVERIFY(QFile::exists(inWorkspace(u"made"_s)));
    }
};

} // namespace assay::test

using assay::test::WorkspacesTest;
ASSAY_SUITE(WorkspacesTest)
#include "tst_workspaces.moc"
