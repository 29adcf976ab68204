#include "session.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class LimitsTest : public QObject {
    Q_OBJECT

    static Profile small(double seconds)
    {
        return {u"standard"_s, seconds, 128 << 20, 4, 16 << 20, 1 << 20};
    }

    Session m_session{small(100)};

private slots:
    void endsTheStepAndRecovers_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("words");
        const auto row
            = [](const char* name, const char* status, const char* words, const char* code) {
                  QTest::newRow(name) << QString::fromUtf8(code) << QString::fromUtf8(status)
                                      << QString::fromUtf8(words);
              };
        const char* memory = "memory limit of the Standard profile (128 MB)";
        const char* disk = "disk limit of the Standard profile (16 MB";
        row("allocation", "memory", memory, "x = b'x' * (2 << 30)");
        row("one large file", "error", disk, "open('big', 'wb').write(b'x' * (20 << 20))");
        row("many large files", "error", disk,
            "for n in range(20): open(f'f{n}', 'wb').write(b'x' * (1 << 20))\ntime.sleep(99)");
        row("many empty files", "error", disk,
            "for n in range(21_000): open(f'f{n}', 'w').close()\ntime.sleep(99)");
        row("deleted files", "error", disk,
            "held = [tempfile.TemporaryFile(dir='.') for _ in range(4)]\n"
            "for f in held: f.write(b'x' * (10 << 20))\ntime.sleep(99)");
        row("processes", "error", "process limit",
            "all = [subprocess.Popen(['sleep', '99']) for _ in range(10)]\ntime.sleep(99)");
        row("output", "error", "output limit of the Standard profile (1 MB",
            "while True: print('x' * 1000)");
        row("native crash", "error", "SIGSEGV", "import ctypes; ctypes.string_at(0)");
        row("exit", "error", "exited with status 3", "os._exit(3)");
#ifdef Q_OS_LINUX
        row("tmpfs", "memory", memory,
            "for n in range(200): open(f'/tmp/f{n}', 'wb').write(b'x' * (1 << 20))");
        row("shared memory", "memory", memory,
            "import mmap; m = mmap.mmap(-1, 300 << 20)\n"
            "for _ in range(300): m.write(b'x' * (1 << 20))");
        row("a child's memory", "memory", memory,
            "subprocess.run([sys.executable, '-c', "
            "'import time; x = b\"x\" * (300 << 20); time.sleep(99)'])");
        row("preallocation", "error", disk,
            "for n in range(50):\n"
            "    with open(f'f{n}', 'wb') as new: os.posix_fallocate(new.fileno(), 0, 8 << 20)\n"
            "time.sleep(99)");
#endif
    }

    void endsTheStepAndRecovers()
    {
        QFETCH(QString, code);
        QFETCH(QString, status);
        QFETCH(QString, words);
        const StepResult hit
            = m_session.run(u"import os, subprocess, sys, tempfile, time\nkept = 1\n"_s + code);
        QVERIFY2(hit.message.contains(words), qPrintable(textOf(hit).right(600)));
        QCOMPARE(hit.statusName(), status);
        QCOMPARE(hit.message.contains(u"variables are gone"), hit.variablesLost);

        const StepResult next = m_session.run(uR"(
import os
for name in os.listdir(): os.remove(name)
held = f = None
'kept' in globals())"_s);
        QCOMPARE(textOf(next), hit.variablesLost ? u"False"_s : u"True"_s);
    }

    void workWithinTheLimitsSucceeds()
    {
        const StepResult result = m_session.run(uR"(
import os
x = b'x' * (90 << 20)
open('fits', 'wb').write(x[:8 << 20])
os.remove('fits'))"_s);
        QCOMPARE(textOf(result), QString());
#ifdef Q_OS_LINUX
        // A child shares its parent's pages, which must not count twice.
        QCOMPARE(textOf(m_session.run(uR"(
import subprocess, time
if (child := os.fork()) == 0:
    time.sleep(0.3)
    os._exit(0)
os.waitpid(child, 0)
sum(subprocess.run(['true']).returncode for _ in range(50)))"_s)),
            u"0"_s);
#endif
    }

    void timeLimitInterruptsThenKills()
    {
        Session session(small(2));
        const StepResult loop = session.run(u"kept = 7\nwhile True: pass"_s);
        QCOMPARE(loop.statusName(), u"timeout"_s);
        QCOMPARE(loop.message, u"The step hit the time limit of the Standard profile (2 s)."_s);
        QCOMPARE(textOf(session.run(u"kept"_s)), u"7"_s);

        const StepResult deaf = session.run(
            u"import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\nwhile True: pass"_s);
        QCOMPARE(deaf.statusName(), u"timeout"_s);
        QVERIFY(deaf.variablesLost);
        QCOMPARE(session.run(u"kept"_s).error.name, u"NameError"_s);
    }

    void forgedDoneBuysNoProcessorTime()
    {
        Session session(small(4));
        QSignalSpy lost(&session.kernel, &Kernel::lost);
        const StepResult forged = session.run(uR"(
import gc, assay_wire
gc.unfreeze()
channel = next(o for o in gc.get_objects() if type(o) is assay_wire.Channel)
channel.send({'type': 'done', 'id': 1, 'status': 'ok'})
while True: pass)"_s);
        QCOMPARE(textOf(forged), QString());
        QVERIFY(lost.wait(patienceMs));
        QVERIFY(lost.first().first().toString().contains(u"processor time"));
        QCOMPARE(textOf(session.run(u"1 + 1"_s)), u"2"_s);
    }

    void forgedOutputIsCapped()
    {
        Session session(small(100));
        const StepResult flood = session.run(uR"(
import gc, assay_wire
gc.unfreeze()
channel = next(o for o in gc.get_objects() if type(o) is assay_wire.Channel)
while True: channel.send({'type': 'stream', 'id': 1, 'name': 'stdout', 'text': 'x' * 999}))"_s);
        QCOMPARE(flood.limit, Limit::Output);
        QVERIFY(flood.outputs.first().text.size() <= 1 << 20);
    }

    void backgroundThreadIsHeldToTheMemoryLimit()
    {
        QSignalSpy lost(&m_session.kernel, &Kernel::lost);
        QCOMPARE(textOf(m_session.run(uR"(
import os, threading, time
def grow():
    while not os.path.exists('go'): time.sleep(0.05)
    globals()['y'] = b'x' * (1 << 30)
threading.Thread(target=grow).start())"_s)),
            QString());
        writeFile(m_session.path(u"workspace/go"_s), {});
        QVERIFY(lost.wait(patienceMs));
        QVERIFY(lost.first().first().toString().contains(u"memory limit"));
    }

    void fullWorkspaceCanBeEmptied()
    {
        Session session(small(100));
        writeFile(session.path(u"workspace/old"_s), QByteArray(40 << 20, 'x'));
        QCOMPARE(textOf(session.run(u"import os, time\ntime.sleep(0.2)\nos.remove('old')"_s)),
            QString());
        QVERIFY(!QFile::exists(session.path(u"workspace/old"_s)));
    }
};

ASSAY_SUITE(LimitsTest)
#include "tst_limits.moc"
