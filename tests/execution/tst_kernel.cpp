#include "session.h"
#include "support/suite.h"

#include <QImage>
#include <QSignalSpy>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class KernelTest : public QObject {
    Q_OBJECT

    Session m_restricted{*Profile::named(u"RESTRICTED"_s)};

private slots:
    void showsStreamsTablesAndErrors()
    {
        const StepResult shown = m_restricted.run(
            u"import pandas as pd\nprint('a')\nprint('b')\npd.DataFrame({'n': [1, None]})"_s);
        QVERIFY2(shown.outputs.size() == 2, qPrintable(textOf(shown)));
        QCOMPARE(shown.outputs[0].text, u"a\nb\n"_s);
        QCOMPARE(shown.outputs[1].table[u"row_count"].toInt(), 2);
        QCOMPARE(m_restricted.kernel.protection().limits.memoryBytes, 128 << 20);

        const StepResult raised = m_restricted.run(u"x = 1\n1 / 0"_s);
        QCOMPARE(raised.statusName(), u"error"_s);
        QCOMPARE(raised.error.line, 2);
        QCOMPARE(raised.statements, 1);
    }

    void drawsAHistogramUnderRestricted()
    {
        const StepResult result = m_restricted.run(
            u"import numpy as np, seaborn as sns\nsns.histplot(np.arange(5000) % 97);"_s);
        QVERIFY2(result.status == StepResult::Status::Ok, qPrintable(textOf(result)));
        const Output& chart = result.outputs.last();
        QCOMPARE(chart.kind, Output::Kind::Image);
        QVERIFY(QImage::fromData(chart.png).width() > chart.size.width());
        QVERIFY(chart.svg.contains("<svg"));
    }

    void restrictedHasThreadsButNoChildren()
    {
        QCOMPARE(textOf(m_restricted.run(u"from concurrent.futures import ThreadPoolExecutor\n"
                                         "ThreadPoolExecutor().submit(abs, -3).result()"_s)),
            u"3"_s);
        const StepResult child = m_restricted.run(u"import subprocess\nsubprocess.run(['true'])"_s);
        QCOMPARE(child.limit, Limit::Processes);
        QVERIFY(!child.variablesLost);
    }

    void interruptKeepsVariables()
    {
        const StepResult stopped
            = m_restricted.runAndInterrupt(u"kept = 5\nprint('go')\nwhile True: pass"_s);
        QCOMPARE(stopped.statusName(), u"cancelled"_s);
        QCOMPARE(textOf(m_restricted.run(u"kept"_s)), u"5"_s);
    }

    void interruptCancelsAWaitingStep()
    {
        m_restricted.kernel.execute({u"never = 1"_s});
        m_restricted.kernel.interrupt();
        QCOMPARE(m_restricted.waitForResult().statusName(), u"cancelled"_s);
        QCOMPARE(m_restricted.run(u"never"_s).error.name, u"NameError"_s);
    }

    void ignoredInterruptKills()
    {
        const StepResult stopped = m_restricted.runAndInterrupt(
            u"import signal\nsignal.signal(2, signal.SIG_IGN)\nprint('go')\nwhile True: pass"_s);
        QCOMPARE(stopped.statusName(), u"cancelled"_s);
        QVERIFY(stopped.variablesLost);
        QCOMPARE(textOf(m_restricted.run(u"1 + 1"_s)), u"2"_s);
    }

    void aggregatesAGigabyteUnderStandard()
    {
        // Speed is for benchmarks, so only the time limit is raised.
        Profile profile = Profile::standard();
        profile.seconds = patienceMs / 1000.0;
        Session session(profile);
        QCOMPARE(runOutside({realRuntime().python, u"-c"_s, uR"(
import numpy as np, pyarrow as pa
keys = np.random.default_rng(0).permutation(1_000_000)
batch = pa.table({'key': keys, **{f'v{n}': np.ones(len(keys)) for n in range(9)}})
with pa.ipc.new_file('big.arrow', batch.schema) as out:
    for _ in range(14): out.write_table(batch, 65536))"_s},
                     session.path(u"tables"_s)),
            QString());
        QVERIFY(QFileInfo(session.path(u"tables/big.arrow"_s)).size() > 1 << 30);
        const StepResult result = session.run(uR"(
groups = sql('select key, count(*) n, sum(v0) s, avg(v8) a from big group by key')
print(len(groups), int(groups.s.sum())))"_s);
        QCOMPARE(textOf(result), u"1000000 14000000"_s);
        qInfo("%.1f s, %.0f MB", result.seconds, result.peakMb);
    }

    void runsTheScientificLibraries()
    {
        Session session;
        QCOMPARE(textOf(session.run(uR"(
import zoneinfo
from sklearn.cluster import KMeans
zoneinfo.ZoneInfo('Asia/Tokyo')
len(set(KMeans(2, n_init=1).fit_predict([[0], [1], [9], [10]]))))"_s)),
            u"2"_s);
    }

    void triesAgainAfterAFailedStart()
    {
        Session session;
        QSignalSpy failed(&session.kernel, &Kernel::failed);
        QVERIFY(QDir().rmdir(session.path(u"tables"_s)));
        QVERIFY(session.run(u"1"_s).message.contains(session.path(u"tables"_s)));
        QVERIFY(QDir().mkdir(session.path(u"tables"_s)));
        QCOMPARE(textOf(session.run(u"1"_s)), u"1"_s);
        QCOMPARE(failed.size(), 1);
    }

    void aBadFrameOnlyRestartsTheKernel_data()
    {
        QTest::addColumn<QString>("bytes");
        QTest::newRow("malformed") << uR"(b'\0\0\0\2{]')"_s;
        QTest::newRow("oversized") << uR"(b'\xff\xff\xff\xff')"_s;
    }

    void aBadFrameOnlyRestartsTheKernel()
    {
        QFETCH(QString, bytes);
        const StepResult broken = m_restricted.run(uR"(
import gc, os, time, assay_wire
gc.unfreeze()
open('kept', 'w').write('on disk')
channel = next(o for o in gc.get_objects() if type(o) is assay_wire.Channel)
os.write(channel._writer, %1)
time.sleep(99))"_s.arg(bytes));
        QCOMPARE(broken.statusName(), u"error"_s);
        QVERIFY2(broken.message.contains(u"malformed or oversized"), qPrintable(textOf(broken)));
        QVERIFY(broken.variablesLost);
        QCOMPARE(textOf(m_restricted.run(u"print(open('kept').read())"_s)), u"on disk"_s);
    }
};

ASSAY_SUITE(KernelTest)
#include "tst_kernel.moc"
