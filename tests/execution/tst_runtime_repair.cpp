#include "execution/runtime_repair.h"
#include "session.h"
#include "support/package_index.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

/// On an installation whose runtime is gone, and whose requirements name one small package.
class RuntimeRepairTest : public QObject {
    Q_OBJECT

    using State = RuntimeRepair::State;

    void require(const QByteArray& hash) const
    {
        writeFile(m_dir.filePath(u"python/requirements.txt"_s),
            "lone==1.0 \\\n    --hash=sha256:" + hash);
    }
    Result<Runtime> locate() const { return Runtime::locateFrom(m_bin, m_cache); }
    State after(void (RuntimeRepair::*action)())
    {
        (m_repair.*action)();
        std::ignore = QTest::qWaitFor([this] { return !m_repair.isBusy(); }, patienceMs);
        return m_repair.state();
    }

    PackageIndex m_index;
    QTemporaryDir m_dir;
    QString m_bin = m_dir.filePath(u"bin"_s);
    QString m_cache = m_dir.filePath(u"cache"_s);
    RuntimeRepair m_repair{m_bin, m_cache};

private slots:
    void initTestCase()
    {
        const Runtime real = realRuntime();
        QVERIFY(QDir().mkpath(m_bin) && QDir().mkpath(m_dir.filePath(u"reader"_s)));
        QVERIFY(QFile::link(real.launcher, m_bin + u"/assay-sandbox"_s));
        runOutside({u"cp"_s, u"-R"_s, real.pythonDir, m_dir.filePath(u"python"_s)});
        writeFile(m_dir.filePath(u"reader/assay-reader.so"_s), "the reader");
        require(m_index.hashOf(u"lone"_s));
    }

    void aRepairCanBeCancelled()
    {
        m_repair.repair();
        QVERIFY(m_repair.isBusy());
        QCOMPARE(after(&RuntimeRepair::cancel), State::Damaged);
        QVERIFY(!locate());
    }

    void rebuildsAMissingRuntimeAndNoticesDamage()
    {
        QCOMPARE(locate().error().remedy, Runtime::repairAdvice());
        QCOMPARE(after(&RuntimeRepair::check), State::Damaged);
        QVERIFY2(after(&RuntimeRepair::repair) == State::Repaired, qPrintable(m_repair.message()));
        QCOMPARE(after(&RuntimeRepair::check), State::Sound);
        const Runtime repaired = locate().value();
        QCOMPARE(
            runOutside({repaired.python, u"-Bc"_s, u"import lone; print(lone.VALUE)"_s}).trimmed(),
            u"7");
        QCOMPARE(QFileInfo(repaired.runtimeDir + u"/../reader/assay-reader.so"_s).size(), 10);

        writeFile(QDirIterator(repaired.runtimeDir, {u"lone.py"_s}, QDir::Files,
                      QDirIterator::Subdirectories)
                      .next(),
            "VALUE = 8\n");
        QCOMPARE(after(&RuntimeRepair::check), State::Damaged);
        QCOMPARE(m_repair.message(), u"These packages are missing or damaged: lone.");
    }

    void takesOnlyThePinnedFiles()
    {
        require(m_index.hashOf(u"greeter"_s));
        QVERIFY2(!locate(), "A runtime made from other requirements is not used.");
        QCOMPARE(after(&RuntimeRepair::repair), State::Damaged);
        QVERIFY2(m_repair.message().contains(u"checksum"), qPrintable(m_repair.message()));
        QVERIFY(!locate());
        QTRY_COMPARE_WITH_TIMEOUT(QDir(m_cache).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
            QStringList{u"repaired-runtime"_s}, patienceMs);
    }
};

ASSAY_SUITE(RuntimeRepairTest)
#include "tst_runtime_repair.moc"
