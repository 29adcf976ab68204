#include "session.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

/// What happens where bubblewrap cannot start.
class FallbackTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;

    /// With no words, bubblewrap is missing.
    Runtime runtimeFailingWith(const QByteArray& words)
    {
        Runtime runtime = landlockRuntime();
        if (!words.isEmpty()) {
            runtime.bubblewrap
                = writeScript(m_dir.filePath(u"bwrap"_s), "echo '" + words + "' >&2; exit 1");
        }
        return runtime;
    }

    /// The real launcher, on what looks like a kernel that was built without Landlock.
    Runtime withoutLandlock(Runtime runtime)
    {
        writeFile(m_dir.filePath(u"old_kernel.py"_s), R"(
import ctypes, errno, os, sys
seccomp = ctypes.CDLL('libseccomp.so.2')
seccomp.seccomp_init.restype = ctypes.c_void_p
rules = ctypes.c_void_p(seccomp.seccomp_init(0x7FFF0000))
call = seccomp.seccomp_syscall_resolve_name(b'landlock_create_ruleset')
assert seccomp.seccomp_rule_add(rules, 0x50000 | errno.ENOSYS, call, 0) == 0
assert seccomp.seccomp_load(rules) == 0
os.execv(sys.argv[1], sys.argv[1:]))");
        runtime.launcher = writeScript(m_dir.filePath(u"launcher"_s),
            u"exec '%1' '%2' '%3'"_s
                .arg(runtime.python, m_dir.filePath(u"old_kernel.py"_s), runtime.launcher)
                .toUtf8());
        return runtime;
    }

private slots:
    void initTestCase()
    {
        if (!hasLandlock())
            QSKIP("This system has no Landlock.");
    }

    void givesTheRemedyAndFallsBackOrRefuses_data()
    {
        QTest::addColumn<QByteArray>("words");
        QTest::addColumn<QString>("remedy");
        QTest::newRow("missing") << QByteArray() << u"sudo apt install bubblewrap"_s;
        QTest::newRow("AppArmor") << QByteArray(
            "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted")
                                  << u"sudo apparmor_parser -r"_s;
        QTest::newRow("container") << QByteArray("bwrap: Failed to make / slave: Permission denied")
                                   << u"A container must allow"_s;
    }

    void givesTheRemedyAndFallsBackOrRefuses()
    {
        QFETCH(QByteArray, words);
        QFETCH(QString, remedy);
        SandboxProcess process(runtimeFailingWith(words));
        QSignalSpy started(&process, &SandboxProcess::started);
        process.start({.entry = u"probe"_s,
            .limits = {.processes = 16},
            .proxySocket = m_dir.filePath(u"proxy"_s)});
        QVERIFY(started.wait(patienceMs));
        const auto protection = started[0][0].value<Protection>();
        QVERIFY(protection.isReduced() && !protection.hasProxy());
        QCOMPARE(protection.limits.processes, 1);
        QVERIFY2(protection.reduction().contains(remedy), qPrintable(protection.reduction()));

        Session refused(Profile::standard(), withoutLandlock(runtimeFailingWith(words)));
        const StepResult step = refused.run(u"open('ran', 'w')"_s);
        QVERIFY2(step.message.startsWith(u"Code cannot run") && step.message.contains(remedy),
            qPrintable(step.message));
        QVERIFY(!QFile::exists(refused.path(u"workspace/ran"_s)));
    }

    void anUnknownFailureDoesNotWeakenTheSandbox()
    {
        Session session(Profile::standard(), runtimeFailingWith("bwrap: something new"));
        const QString message = session.run(u"1"_s).message;
        QVERIFY2(message.contains(u"did not start (bwrap: something new)"), qPrintable(message));
    }

    void analysisWorksUnderLandlock()
    {
        Session session(Profile::standard(), landlockRuntime());
        const StepResult result = session.run(uR"(
import asyncio, pathlib, shutil, tempfile, zoneinfo
from sklearn.cluster import KMeans
frame = sql('select range n, range % 2 * 50 x from range(10)')
frame.to_excel('a.xlsx'); frame.to_parquet(tempfile.mktemp())
shutil.copy2('a.xlsx', 'b.xlsx'); pathlib.Path('new').touch(); open('new')
zoneinfo.ZoneInfo('Asia/Tokyo'); asyncio.run(asyncio.sleep(0))
print(pd.read_excel('b.xlsx').n.sum(), len(set(KMeans(2, n_init=1).fit_predict(frame))))
frame.plot();)"_s);
        QVERIFY2(textOf(result).startsWith(u"45 2\n"), qPrintable(textOf(result)));
        QCOMPARE(result.outputs.last().kind, Output::Kind::Image);

        const StepResult child = session.run(u"import subprocess\nsubprocess.run(['true'])"_s);
        QVERIFY2(child.message.contains(u"allows no child processes"), qPrintable(textOf(child)));
    }

    void itsTemporaryFolderGoesWithoutFollowingLinks()
    {
        writeFile(m_dir.filePath(u"outside/canary"_s), "secret");
        auto session = std::make_unique<Session>(Profile::standard(), landlockRuntime());
        const QString scratch = textOf(session->run(uR"(
import os
os.symlink('%1', os.environ['TMPDIR'] + '/link')
os.mkfifo(os.environ['TMPDIR'] + '/pipe')
print(os.environ['TMPDIR']))"_s.arg(m_dir.filePath(u"outside"_s))));
        QVERIFY2(QFile::exists(scratch + u"/link/canary"_s), qPrintable(scratch));
        session.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!QFile::exists(scratch), patienceMs);
        QVERIFY(QFile::exists(m_dir.filePath(u"outside/canary"_s)));
    }
};

ASSAY_SUITE(FallbackTest)
#include "tst_fallback.moc"
