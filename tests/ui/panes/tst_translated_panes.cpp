#include "claude/client.h"
#include "claude/models.h"
#include "core/key_store.h"
#include "core/language.h"
#include "core/settings.h"
#include "support/suite.h"
#include "ui/settings/settings_dialog.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QTemporaryDir>
#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

class TranslatedPanesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { installLanguage(u"en"_s); }

    void showsAndStoresTheLanguage_data()
    {
        QTest::addColumn<QString>("ownName");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("button");
        QTest::newRow("en") << u"English"_s << u"Language"_s << u"Save and test"_s;
        QTest::newRow("de") << u"Deutsch"_s << u"Sprache"_s << u"Speichern und testen"_s;
        QTest::newRow("es") << u"Español"_s << u"Idioma"_s << u"Guardar y probar"_s;
        QTest::newRow("fr") << u"Français"_s << u"Langue"_s << u"Enregistrer et tester"_s;
        QTest::newRow("ja") << u"日本語"_s << u"言語"_s << u"保存してテスト"_s;
        QTest::newRow("zh_CN") << u"简体中文"_s << u"语言"_s << u"保存并测试"_s;
    }

    void showsAndStoresTheLanguage()
    {
        const QString code = QString::fromLatin1(QTest::currentDataTag());
        installLanguage(code);
        const QTemporaryDir home;
        Settings settings(Paths::under(home.path()));
        KeyStore keys(Paths::under(home.path()));
        Client client;
        ModelCatalog models(client);
        const SettingsDialog dialog(settings, keys, models);

        auto* choice = dialog.findChild<QComboBox*>(u"language"_s);
        QTEST(choice->accessibleName(), "field");
        QTEST(dialog.findChild<QAbstractButton*>(u"submitKey"_s)->text(), "button");
        QCOMPARE(choice->currentIndex(), 0);

        QFETCH(const QString, ownName);
        choice->setCurrentText(ownName);
        QCOMPARE(settings.language(), code);
        choice->setCurrentIndex(0);
        QCOMPARE(settings.language(), QString());
    }
};

ASSAY_SUITE(TranslatedPanesTest)
#include "tst_translated_panes.moc"
