#include "server_bench.h"
#include "session.h"
#include "support/suite.h"

#include <QDir>
#include <QSignalSpy>
#include <QTest>

#include <sys/stat.h>

using namespace assay;
using namespace assay::test;
using namespace Qt::StringLiterals;

namespace {

using Outcome = StepResult::Status;

ino_t inodeOf(const QString& path)
{
    struct stat status{};
    return stat(QFile::encodeName(path).constData(), &status) == 0 ? status.st_ino : 0;
}

/// It prints once it runs, and ends after another call has made the file "go".
std::unique_ptr<ToolRun> startWaiting(const ToolBench& bench, const QString& first)
{
    auto run = bench.start({u"command"_s,
        {{u"command"_s, first + u"; echo waiting; until [ -e go ]; do sleep 0.05; done"_s}}, true});
    if (!QSignalSpy(run.get(), &ToolRun::output).wait(patienceMs))
        qFatal("A command did not start.");
    return run;
}

StepResult release(const ToolBench& bench, ToolRun& waiting)
{
    const auto go = bench.start({u"command"_s, {{u"command"_s, u"touch go"_s}}});
    return resultOf(waiting);
}

} // namespace

class RemoteTest : public QObject {
    Q_OBJECT

    std::optional<SshServer> m_sshd;

private slots:
    void initTestCase() { ASSAY_START_SSHD(m_sshd.emplace()); }
    void cleanupTestCase() { m_sshd.reset(); }

    void sendsATableOnceAndDeletesWhatWasHidden()
    {
        Session session({.backend = {u"ssh:test"_s, m_sshd->settings()}});
        const ServerBench bench(*m_sshd);
        const QString table = session.path(u"tables/staff.arrow"_s);
        writeFile(table, "name,salary");
        session.kernel.start();
        QVERIFY(QSignalSpy(&session.kernel, &Kernel::ready).wait(patienceMs));
        QVERIFY2(bench.copiesOf("name,salary").isEmpty(), "Warming up waits for no table.");

        const QString read = u"import glob\nprint([open(f).read() for f in "
                             "glob.glob('../../*/*/*.arrow') + glob.glob('../../blobs/*')])"_s;
        QCOMPARE(textOf(session.run(read)), u"['name,salary']");
        const ino_t sent = inodeOf(bench.copiesOf("name,salary").value(0));
        QVERIFY(QFile::rename(table, session.path(u"tables/people.arrow"_s)));
        writeFile(bench.path(u"tables/again.arrow"_s), "name,salary");
        QCOMPARE(textOf(session.run(read)), u"['name,salary']");
        QCOMPARE(bench.command(u"true"_s).status, Outcome::Ok);
        const QStringList copies = bench.copiesOf("name,salary");
        QCOMPARE(copies.size(), 3);
        for (const QString& copy : copies)
            QCOMPARE(inodeOf(copy), sent);

        QVERIFY(QFile::remove(bench.path(u"tables/again.arrow"_s)));
        QCOMPARE(bench.command(u"true"_s).status, Outcome::Ok);
        QVERIFY(QFile::remove(session.path(u"tables/people.arrow"_s)));
        writeFile(session.path(u"tables/people.arrow"_s), "name");
        QCOMPARE(textOf(session.run(read)), u"['name']");
        QCOMPARE(bench.copiesOf("name,salary"), QStringList());
    }

    void aDroppedConnectionLosesNoFinishedStep()
    {
        Session session({.backend = {u"ssh:test"_s, m_sshd->settings()}});
        QCOMPARE(session.run(u"open('done', 'w').write('1')"_s).status, Outcome::Ok);
        connect(
            &session.kernel, &Kernel::output, this, [this] { m_sshd->dropConnections(); },
            Qt::SingleShotConnection);
        const StepResult dropped = session.run(u"import time\nheld = open('half', 'w')\n"
                                               "print(1, flush=True)\ntime.sleep(600)"_s);
        QVERIFY2(dropped.message.startsWith(u"The connection to the server test was lost."),
            qPrintable(dropped.message));
        QVERIFY(dropped.wasDisconnected);
        QCOMPARE(dropped.outputs.size(), 1);
        QCOMPARE(QDir(session.path(u"workspace"_s)).entryList(QDir::Files), {u"done"_s});
        QCOMPARE(textOf(session.run(u"print(open('done').read())"_s)), u"1");
    }

    void parallelCallsKeepEachOthersFiles()
    {
        const ServerBench bench(*m_sshd);
        const auto waiting = startWaiting(bench, u"echo early > background"_s);
        const int logins = m_sshd->logins();
        std::vector<std::unique_ptr<ToolRun>> runs;
        int succeeded = 0;
        for (int i = 0; i < 4; ++i) {
            const QString text = u"mkdir -p all; cat background > all/%1"_s.arg(i);
            runs.push_back(bench.start({u"command"_s, {{u"command"_s, text}}}));
            connect(runs.back().get(), &ToolRun::finished, this,
                [&](const StepResult& result) { succeeded += result.status == Outcome::Ok; });
        }
        QTRY_COMPARE_WITH_TIMEOUT(succeeded, 4, patienceMs);
        QCOMPARE(release(bench, *waiting).status, Outcome::Ok);
        QCOMPARE(textOf(bench.command(u"cat all/* | wc -l; ls"_s)), u"4\nall\nbackground\ngo");
        QCOMPARE(bench.contents(u"temporary/all/3"_s), "early\n");
        QCOMPARE(m_sshd->logins(), logins);
    }

    void keepsAPersistentFileThatChangedHere()
    {
        const ServerBench bench(*m_sshd);
        for (const char* name : {"both.txt", "deleted.txt", "there.txt", "gone.txt"})
            writeFile(bench.path(u"persistent/"_s + QLatin1StringView(name)), "old");
        const auto waiting = startWaiting(bench,
            u"(cd $PROJECT_FILES; echo there | tee both.txt > there.txt; rm deleted.txt gone.txt)"_s);
        writeFile(bench.path(u"persistent/both.txt"_s), "here");
        writeFile(bench.path(u"persistent/deleted.txt"_s), "here");
        waiting->interrupt();
        QCOMPARE(resultOf(*waiting).status, Outcome::Cancelled);

        QCOMPARE(bench.contents(u"persistent/both.server-1.txt"_s), "there\n");
        QCOMPARE(bench.contents(u"persistent/there.txt"_s), "there\n");
        QCOMPARE(bench.contents(u"persistent/gone.txt"_s), "(missing)");
        QCOMPARE(
            textOf(bench.command(u"cd $PROJECT_FILES; cat both.txt deleted.txt"_s)), u"herehere");
    }

    void refusesAPersistentFolderThatIsTooLarge()
    {
        const ServerBench bench(*m_sshd);
        writeFile(bench.path(u"persistent/large"_s), {});
        QVERIFY(QFile::resize(bench.path(u"persistent/large"_s), (qint64(4) << 30) + 1));
        QVERIFY(bench.command(u"true"_s).message.contains(u"the limit is 4 GB and 20,000 files"));
    }

    void reportsOnlyWhatHoldsThere()
    {
        ServerBench bench(*m_sshd);
        bench.options.profile = Profile::custom();
        bench.options.profile.folders = {bench.path(u"outside"_s)};
        writeFile(bench.path(u"packages/packages.json"_s), "for another system");
        bench.options.usePackages(bench.path(u"packages"_s), bench.runtime);
        bench.options.configuration.insert(u"python"_s, u"python3.11-darwin-arm64"_s);
        const auto run = bench.start(
            {u"command"_s, {{u"command"_s, u"ls '%1'"_s.arg(bench.path(u"outside"_s))}}});
        QVERIFY(textOf(resultOf(*run)).contains(u"No such file"));
        QVERIFY(run->protection().mechanisms.contains(u"no_network"));
        QVERIFY(!run->protection().mechanisms.contains(u"shared_folders"));
        QCOMPARE(bench.copiesOf("for another system"), QStringList());

        bench.options.usePackages(bench.path(u"packages"_s), bench.runtime);
        QCOMPARE(bench.command(u"true"_s).status, Outcome::Ok);
        QVERIFY(!bench.copiesOf("for another system").isEmpty());
    }

    void aTransferIsNotTimedAndCanBeStopped()
    {
        ServerBench bench(*m_sshd);
        bench.serveWithFault("slow");
        bench.options.profile.seconds = 4;
        writeFile(bench.path(u"outside/seconds"_s), "4.5");
        writeFile(bench.path(u"tables/slow.arrow"_s), "slow");
        QCOMPARE(bench.command(u"true"_s).status, Outcome::Ok);

        QVERIFY(QFile::remove(bench.path(u"outside/receiving"_s)));
        writeFile(bench.path(u"outside/seconds"_s), "600");
        writeFile(bench.path(u"tables/slower.arrow"_s), "slower");
        const auto run = bench.start({u"command"_s, {{u"command"_s, u"echo ran"_s}}});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(bench.path(u"outside/receiving"_s)), patienceMs);
        run->interrupt();
        const StepResult stopped = resultOf(*run);
        QCOMPARE(stopped.status, Outcome::Cancelled);
        QVERIFY(stopped.outputs.isEmpty());
    }

    void aServerWritesNothingOutsideTheWorkspaces_data()
    {
        QTest::addColumn<bool>("isRefused");
        for (const char* fault : {"parent", "absolute", "behind_link", "special", "unasked",
                 "longer", "endless", "huge_frame"})
            QTest::newRow(fault) << true;
        QTest::newRow("swapped") << false;
        QTest::newRow("plain") << false;
    }

    void aServerWritesNothingOutsideTheWorkspaces()
    {
        QFETCH(bool, isRefused);
        const QByteArray fault = QTest::currentDataTag();
        ServerBench bench(*m_sshd);
        bench.serveWithFault(fault);
        const StepResult result = bench.command(u"touch bait"_s);
        QVERIFY2(
            result.message.contains(u"is not allowed") == isRefused, qPrintable(result.message));
        QVERIFY(QDir(bench.path(u"outside"_s)).isEmpty());
        QCOMPARE(QDir(bench.path(u"temporary"_s)).entryList(QDir::Files | QDir::Hidden),
            fault == "plain" ? QStringList{u"planted"_s} : QStringList());
    }

    void aServerCannotEndAStepThatIsNotRunning()
    {
        ServerBench bench(*m_sshd);
        bench.serveWithFault("second_end");
        Session session({.backend = bench.options.backend});
        const QSignalSpy closed(&session.kernel, &Kernel::disconnected);
        QCOMPARE(session.run(u"open('bait', 'w').close()"_s).status, Outcome::Ok);
        QTRY_COMPARE_WITH_TIMEOUT(closed.size(), 1, patienceMs);
    }

    void theCacheIsPrivateAndGoesWithTheServer()
    {
        const ServerBench bench(*m_sshd);
        writeFile(bench.path(u"tables/kept.arrow"_s), "forget me");
        QCOMPARE(bench.command(u"mkdir shut; printf 'forget me' > shut/in; chmod 0 shut"_s).status,
            Outcome::Ok);
        QCOMPARE(bench.contents(u"temporary/shut/in"_s), "forget me");
        QCOMPARE(bench.copiesOf("forget me").size(), 3);
        QCOMPARE(QFile::permissions(m_sshd->cacheDir()) & 0x77, 0);

        std::optional<bool> forgotten;
        forgetServer(bench.server(), bench.runtime, this,
            [&](const Result<>& outcome) { forgotten = outcome.has_value(); });
        QTRY_COMPARE_WITH_TIMEOUT(forgotten, true, patienceMs);
        QCOMPARE(bench.copiesOf("forget me"), QStringList());
    }
};

ASSAY_SUITE(RemoteTest)
#include "tst_remote.moc"
