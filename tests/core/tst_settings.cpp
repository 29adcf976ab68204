#include "core/settings.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

class SettingsTest : public QObject {
    Q_OBJECT

    static Paths withFile(const QTemporaryDir& home, const QByteArray& content)
    {
        const Paths paths{home.path()};
        if (!writeFileAtomically(home.filePath(u"settings.ini"_s), content))
            qFatal("The settings file could not be written.");
        return paths;
    }

    static void compareWithVersion1(const Settings& settings)
    {
        QCOMPARE(settings.endpoint(), u"https://gateway.example/claude"_s);
        QCOMPARE(settings.workspaceId(), u"wrkspc_01"_s);
        QCOMPARE(settings.model(), u"claude-opus-5-5"_s);
        QCOMPARE(settings.effort(), u"xhigh"_s);
        QVERIFY(settings.theme() == Settings::Theme::Dark);
        QCOMPARE(settings.defaultProfile(), u"large"_s);
        QCOMPARE(settings.stepCap(), 40);
        QVERIFY(settings.approveSteps());
        QCOMPARE(settings.spendingCap(), 2.5);
        QCOMPARE(settings.requestsPerMinute(), 30);
        QCOMPARE(settings.windowState(u"main"_s), QByteArray::fromHex("0001ff0a"));
    }

private slots:
    void readsVersion1()
    {
        const QTemporaryDir home;
        QVERIFY(QFile::copy(test::sourceDir() + u"/tests/core/fixtures/settings-v1.ini"_s,
            home.filePath(u"settings.ini"_s)));
        compareWithVersion1(Settings(Paths{home.path()}));
    }

    void keepsWhatIsSet()
    {
        const QTemporaryDir home;
        const Paths paths = Paths::under(home.path());
        {
            Settings settings(paths);
            const QSignalSpy changed(&settings, &Settings::changed);
            settings.setEndpoint(u" https://gateway.example/claude\n"_s);
            settings.setWorkspaceId(u"wrkspc_01"_s);
            settings.setModel(u"claude-opus-5-5"_s);
            settings.setEffort(u"xhigh"_s);
            settings.setTheme(Settings::Theme::Dark);
            settings.setDefaultProfile(u"large"_s);
            settings.setStepCap(40);
            settings.setApproveSteps(true);
            settings.setSpendingCap(2.5);
            settings.setRequestsPerMinute(30);
            QCOMPARE(changed.size(), 10);
            settings.setStepCap(40);
            settings.setWindowState(u"main"_s, QByteArray::fromHex("0001ff0a"));
            QCOMPARE(changed.size(), 10);
        }
        // A copy, because QSettings remembers a file's content within a process.
        const QTemporaryDir copy;
        QVERIFY(QFile::copy(paths.config + u"/settings.ini"_s, copy.filePath(u"settings.ini"_s)));
        compareWithVersion1(Settings(Paths{copy.path()}));
    }

    void damageReadsAsDefaults_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("binary") << QByteArray("\xff\0[[\n=\x01\n\"", 9);
        QTest::newRow("values") << QByteArray(
            "[appearance]\ntheme=pink\n[claude]\neffort=a,b\n[window]\nmain=%%\n[limits]\n"
            "step_cap=-4\nspending_cap=nan\nrequests_per_minute=lots\napprove_steps=2\n");
    }

    void damageReadsAsDefaults()
    {
        QFETCH(QByteArray, content);
        const QTemporaryDir home;
        Settings settings(withFile(home, content));
        QVERIFY(settings.theme() == Settings::Theme::System);
        QCOMPARE(settings.effort(), QString());
        QCOMPARE(settings.defaultProfile(), u"standard"_s);
        QCOMPARE(settings.stepCap(), 25);
        QCOMPARE(settings.spendingCap(), 0.0);
        QCOMPARE(settings.requestsPerMinute(), 0);
        QVERIFY(!settings.approveSteps());
        QVERIFY(settings.windowState(u"main"_s).isEmpty());
    }

    void leavesANewerVersionsKeysAlone()
    {
        const QTemporaryDir home;
        Settings(withFile(home, "[assay]\nversion=7\n[later]\noption=kept\n")).setStepCap(9);
        QFile file(home.filePath(u"settings.ini"_s));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray content = file.readAll();
        for (const char* line : {"version=7", "option=kept", "step_cap=9"})
            QVERIFY2(content.contains(line), line);
    }
};

ASSAY_SUITE(SettingsTest)
#include "tst_settings.moc"
