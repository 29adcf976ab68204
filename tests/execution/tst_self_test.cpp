#include "session.h"
#include "support/suite.h"

#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class SelfTestTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;

    Profile everything() const
    {
        Profile profile = Profile::custom();
        profile.cpuSeconds = 20;
        profile.memoryBytes = 128 << 20;
        profile.folders = QStringList{m_dir.path()};
        profile.domains = QStringList{u"data.invalid"_s};
        return profile;
    }

private slots:
    void passesInEachKindOfSandbox_data()
    {
        QTest::addColumn<bool>("isReduced");
        QTest::newRow("full isolation") << false;
        if (hasLandlock())
            QTest::newRow("Landlock") << true;
    }

    void passesInEachKindOfSandbox()
    {
        QFETCH(bool, isReduced);
        const auto checks = selfTest(isReduced ? landlockRuntime() : realRuntime(), everything());
        QCOMPARE(failuresOf(checks), QString());
        QCOMPARE(checks.keys().join(u' '),
            u"cpu disk environment files folders installation memory network processes runtime "
            "sandbox time writes");
        QCOMPARE(checks[u"sandbox"_s].detail.contains(u"Reduced isolation"), isReduced);
        QCOMPARE(checks[u"network"_s].detail.contains(u"proxy"), !isReduced);
        QCOMPARE(checks[u"memory"_s].detail, u"Code that went past 128 MB was stopped.");
        QVERIFY(checks[u"disk"_s].detail.contains(u"lowered from 4 GB"));
        QVERIFY(QDir(m_dir.path()).isEmpty());
    }

    void failsEveryAttemptWhenNothingIsEnforced()
    {
        Runtime runtime = realRuntime();
        runtime.launcher = writeScript(m_dir.filePath(u"launcher"_s),
            u"ASSAY_DOCTOR_CANARY=1 exec '%1' '%2/tests/execution/lax_launcher.py'"_s
                .arg(runtime.python, sourceDir())
                .toUtf8());
        const auto checks = selfTest(runtime, everything());
        QStringList passed;
        for (const Check& check : checks) {
            if (check.ok)
                passed.append(check.name);
            else
                QVERIFY2(check.detail.startsWith(u"Code "), qPrintable(check.detail));
        }
        QCOMPARE(passed.join(u' '), u"installation runtime sandbox");
        QCOMPARE(checks.size(), 13);
    }

    void namesWhatIsMissing()
    {
        const auto checks = selfTest(Runtime::locateFrom(m_dir.path()), Profile::standard());
        QCOMPARE(checks.size(), 1);
        QVERIFY(failuresOf(checks).contains(u"assay-sandbox"));
    }
};

ASSAY_SUITE(SelfTestTest)
#include "tst_self_test.moc"
