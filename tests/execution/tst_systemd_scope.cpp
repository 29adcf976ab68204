#include "session.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

/// Runs the real launcher against a stand-in for busctl, which writes what it is asked for into a
/// folder that stands for the control group. Only a real systemd can show that the caps bind.
class SystemdScopeTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_dir;

    /// `fault` is shell code that runs in the control group, once its files have been written.
    Runtime runtimeWith(const QByteArray& fault)
    {
        Runtime runtime = realRuntime();
        runtime.sessionDir = runtime.cgroupRoot = m_dir->path();
        runtime.busctl = writeScript(m_dir->filePath(u"busctl"_s), R"(
mkdir -p "$XDG_RUNTIME_DIR/scope" && cd "$XDG_RUNTIME_DIR/scope" || exit 1
if [ "$2" = get-property ]; then echo 's "/scope"'; exit; fi
while [ $# -gt 0 ]; do
    case $1 in
    MemoryMax) echo "$3" >memory.max ;;
    MemorySwapMax) echo "$3" >memory.swap.max ;;
    TasksMax) echo "$3" >pids.max ;;
    PIDs) printf '%s\n' "$@" | tail -n +4 | head -n "$3" >cgroup.procs ;;
    esac
    shift
done
)" + fault + "\necho 'o \"/job/1\"'");
        return runtime;
    }

    static Protection start(SandboxProcess& process)
    {
        QSignalSpy started(&process, &SandboxProcess::started);
        process.start({.entry = u"probe"_s, .limits = {.memoryBytes = 128 << 20}});
        return started.wait(patienceMs) ? started[0][0].value<Protection>() : Protection();
    }

    QString shown(const QString& file) const
    {
        return runOutside({u"cat"_s, m_dir->filePath(u"scope/"_s + file)});
    }

private slots:
    void initTestCase()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux has systemd.");
#endif
    }

    void init() { m_dir.emplace(); }

    void isReportedOnceItIsReadBack()
    {
        SandboxProcess process(runtimeWith({}));
        const Protection protection = start(process);
        QVERIFY(protection.mechanisms.contains(u"systemd_scope"));
        QVERIFY(protection.limitations().first().mechanism.contains(u"systemd scope"));
        QCOMPARE(shown(u"memory.max"_s).toLongLong(), (128 + 256) << 20);
        const QString command = shown(u"cgroup.procs"_s).section(u'\n', -1);
        QVERIFY(runOutside({u"cat"_s, u"/proc/%1/cmdline"_s.arg(command)}).contains(u"run.py"));
    }

    void isNotClaimedUnlessItHolds_data()
    {
        QTest::addColumn<QByteArray>("fault");
        QTest::newRow("memory is not delegated") << QByteArray("echo max >memory.max");
        QTest::newRow("swap has no controller") << QByteArray("rm memory.swap.max");
        QTest::newRow("tasks are not capped") << QByteArray("echo max >pids.max");
        QTest::newRow("processes were not moved") << QByteArray(": >cgroup.procs");
        QTest::newRow("systemd refuses") << QByteArray("exit 1");
        QTest::newRow("systemd hangs") << QByteArray("sleep 600");
    }

    void isNotClaimedUnlessItHolds()
    {
        QFETCH(QByteArray, fault);
        SandboxProcess process(runtimeWith(fault));
        const Protection protection = start(process);
        QVERIFY(protection.mechanisms.contains(u"polled_limits"));
        QVERIFY(!protection.mechanisms.contains(u"systemd_scope"));
    }

    void aKillByTheScopeIsTheMemoryLimit()
    {
        SandboxProcess process(runtimeWith("printf 'oom 1\\noom_kill 1\\n' >memory.events"));
        QVERIFY(start(process).isActive());
        QSignalSpy ended(&process, &SandboxProcess::ended);
        // A request that it cannot read ends the program, as the system would have.
        process.send({{u"type"_s, u"use"_s}});
        QVERIFY(ended.wait(patienceMs));
        QCOMPARE(ended[0][0].value<SandboxEnd>().limit, Limit::Memory);
    }
};

ASSAY_SUITE(SystemdScopeTest)
#include "tst_systemd_scope.moc"
