#include "session.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTest>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

/// Runs small programs in place of run.py, in the real launcher.
class SandboxProcessTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_dir;

    QString path(const QString& name) const { return QDir(m_dir->path()).canonicalPath() + name; }

    Runtime runtimeRunning(const QByteArray& program)
    {
        QFETCH_GLOBAL(bool, isReduced);
        Runtime runtime = isReduced ? landlockRuntime() : realRuntime();
        runtime.pythonDir = path(u"/python"_s);
        writeFile(path(u"/python/run.py"_s),
            "import fcntl, json, os, socket, struct, time\n"
            "channel = socket.socket(fileno=0)\n"
            "def raw(body): channel.sendall(struct.pack('>I', len(body)) + body)\n"
            "_, fds, _, _ = socket.recv_fds(channel, 4096, 4)\n"
                + program);
        return runtime;
    }

    /// Its processes hold a lock in the workspace for as long as any of them lives.
    Runtime lockHolder()
    {
        writeFile(path(u"/workspace/lock"_s), {});
        return runtimeRunning("lock = open('lock'); fcntl.flock(lock, fcntl.LOCK_EX)\n"
                              "try: os.fork() or os.setsid()\n"
                              "except OSError: pass\n"
                              "time.sleep(600)");
    }

    void startInWorkspace(SandboxProcess& process)
    {
        process.start({.workspaceDir = path(u"/workspace"_s), .limits = {.processes = 4}});
        process.send({{u"type"_s, u"go"_s}});
    }

    bool isLocked() const
    {
        QFile lock(path(u"/workspace/lock"_s));
        return lock.open(QIODevice::ReadOnly) && flock(lock.handle(), LOCK_EX | LOCK_NB) != 0;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isReduced");
        QTest::newRow("full isolation") << false;
        if (hasLandlock())
            QTest::newRow("Landlock") << true;
    }

    void init() { m_dir.emplace(); }

    void passesDescriptorsThatCannotBeReopened()
    {
        writeFile(path(u"/dropped"_s), "content");
        SandboxProcess process(
            runtimeRunning("def reopens():\n"
                           "    try: return bool(open(f'/proc/self/fd/{fds[0]}', 'r+'))\n"
                           "    except OSError: return False\n"
                           "raw(json.dumps({'type': os.read(fds[0], 99).decode()"
                           ", 'writable': reopens()}).encode())\n"
                           "time.sleep(600)"));
        QSignalSpy frames(&process, &SandboxProcess::frameReceived);
        process.start({});
        QFile dropped(path(u"/dropped"_s));
        QVERIFY(dropped.open(QIODevice::ReadOnly));
        QVERIFY(!process.send({{u"type"_s, u"go"_s}}, {-1}));
        QVERIFY(process.send({{u"type"_s, u"go"_s}}, {dropped.handle()}));
        dropped.close();
        QVERIFY(frames.wait(patienceMs));
        QCOMPARE(frames[0][0].toJsonObject(),
            QJsonObject({{u"type"_s, u"content"_s}, {u"writable"_s, false}}));
    }

    void badFrameEndsTheSandbox_data()
    {
        QTest::addColumn<QByteArray>("program");
        QTest::newRow("not JSON") << QByteArray("raw(b'{')");
        QTest::newRow("empty") << QByteArray("raw(b'')");
        QTest::newRow("no type") << QByteArray("raw(b'{}')");
        QTest::newRow("too deep") << QByteArray("raw(b'[' * 100000)");
        QTest::newRow("oversized") << QByteArray("channel.sendall(struct.pack('>I', 17 << 20))");
    }

    void badFrameEndsTheSandbox()
    {
        QFETCH(QByteArray, program);
        SandboxProcess process(
            runtimeRunning("raw(b'{\"type\": \"good\"}')\n" + program + "\ntime.sleep(600)"));
        QSignalSpy frames(&process, &SandboxProcess::frameReceived);
        QSignalSpy ended(&process, &SandboxProcess::ended);
        process.start({});
        process.send({{u"type"_s, u"go"_s}});
        QVERIFY(ended.wait(patienceMs));
        QCOMPARE(ended[0][0].value<SandboxEnd>().reason, SandboxEnd::Reason::BadFrame);
        QCOMPARE(frames.size(), 1);
    }

    void nothingSurvivesItsOwner()
    {
        auto process = std::make_unique<SandboxProcess>(lockHolder());
        startInWorkspace(*process);
        QTRY_VERIFY_WITH_TIMEOUT(isLocked(), patienceMs);
        process.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!isLocked(), patienceMs);
    }

    void nothingSurvivesAKilledApp()
    {
        const Runtime runtime = lockHolder();
        const pid_t app = fork();
        QVERIFY(app >= 0);
        if (app == 0) {
            SandboxProcess process(runtime);
            startInWorkspace(process);
            sleep(patienceMs / 1000);
            _exit(0);
        }
        const bool locked = QTest::qWaitFor([this] { return isLocked(); }, patienceMs);
        kill(app, SIGKILL);
        waitpid(app, nullptr, 0);
        QVERIFY(locked);
        QTRY_VERIFY_WITH_TIMEOUT(!isLocked(), patienceMs);
    }

    void nothingSurvivesAKilledLauncher()
    {
        Runtime runtime = lockHolder();
        runtime.launcher = writeScript(path(u"/launcher"_s),
            u"echo $$ > '%1'; exec '%2'"_s.arg(path(u"/pid"_s), runtime.launcher).toUtf8());
        SandboxProcess process(runtime);
        QSignalSpy ended(&process, &SandboxProcess::ended);
        startInWorkspace(process);
        QTRY_VERIFY_WITH_TIMEOUT(isLocked(), patienceMs);
        const pid_t launcher = runOutside({u"cat"_s, path(u"/pid"_s)}).toInt();
        QVERIFY(launcher > 1);
        kill(launcher, SIGKILL);
        QVERIFY(ended.wait(patienceMs));
        QCOMPARE(ended[0][0].value<SandboxEnd>().reason, SandboxEnd::Reason::Crashed);
        QTRY_VERIFY_WITH_TIMEOUT(!isLocked(), patienceMs);
    }
};

ASSAY_SUITE(SandboxProcessTest)
#include "tst_sandbox_process.moc"
