#include "core/language.h"
#include "core/settings.h"
#include "core/text.h"
#include "support/suite.h"

#include <QDir>
#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        qputenv("ASSAY_LANGUAGE", "en");
        Settings(Paths::fromEnvironment()).setLanguage({});
        QLocale::setDefault(QLocale::c());
        installUserLanguage();
    }

    void choosesFromPreferences_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* preferences, const QString& expected) {
            QTest::newRow(preferences) << expected;
        };
        row("en-GB de-DE", u"en"_s);
        row("de-AT en", u"de"_s);
        row("pt-BR es-419 en", u"es"_s);
        row("fr_CA.UTF-8", u"fr"_s);
        row("ja-JP", u"ja"_s);
        row("zh_CN", u"zh_CN"_s);
        row("zh-Hans", u"zh_CN"_s);
        row("zh-Hans-HK", u"zh_CN"_s);
        row("zh-SG", u"zh_CN"_s);
        row("zh", u"zh_CN"_s);
        row("zh-TW zh-Hant-TW zh", u"en"_s);
        row("zh-HK ja", u"ja"_s);
        row("zh-Hant zh-Hans", u"zh_CN"_s);
        row("C", u"en"_s);
        row("nonsense ko", u"en"_s);
    }

    void choosesFromPreferences()
    {
        QFETCH(const QString, expected);
        QCOMPARE(bestLanguage(QString::fromLatin1(QTest::currentDataTag()).split(u' ')), expected);
    }

    void offersExactlyTheLanguagesThatAreBuiltIn()
    {
        QStringList offered;
        for (const Language& language : languages())
            offered.append(u"assay_%1.qm"_s.arg(language.code));
        offered.sort();
        QCOMPARE(QDir(u":/translations"_s).entryList({u"assay_*"_s}), offered);
    }

    void choosesPluralForms()
    {
        QCOMPARE(formatRows(1), u"1 row"_s);
        QCOMPARE(formatRows(0), u"0 rows"_s);
        QCOMPARE(formatRows(5'000'000'000), u"5000000000 rows"_s);
        installLanguage(u"fr"_s);
        QCOMPARE(formatRows(0), u"0 ligne"_s);
        QCOMPARE(formatRows(2), u"2 lignes"_s);
        installLanguage(u"ja"_s);
        QCOMPARE(formatRows(2), u"2 行"_s);
    }

    void leavesNumberFormatsToTheLocale()
    {
        QLocale::setDefault(QLocale(u"en_US"_s));
        installLanguage(u"de"_s);
        QCOMPARE(formatRows(12'000), u"12,000 Zeilen"_s);
    }

    void translatesQtsOwnText()
    {
        for (const Language& language : languages()) {
            installLanguage(language.code);
            const QString cancel = QCoreApplication::translate("QPlatformTheme", "Cancel");
            QVERIFY2((cancel == u"Cancel") == (language.code == u"en"), qPrintable(language.code));
        }
    }

    void prefersTheVariableToTheSetting()
    {
        Settings(Paths::fromEnvironment()).setLanguage(u"es"_s);
        qputenv("ASSAY_LANGUAGE", "de");
        installUserLanguage();
        QCOMPARE(installedLanguage().englishName, u"German"_s);
        qunsetenv("ASSAY_LANGUAGE");
        installUserLanguage();
        QCOMPARE(installedLanguage().englishName, u"Spanish"_s);
        QCOMPARE(formatRows(2), u"2 filas"_s);
    }
};

ASSAY_SUITE(LanguageTest)
#include "tst_language.moc"
