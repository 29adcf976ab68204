#include "core/language.h"

#include "core/settings.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Holds the installed translators, as a child of the application.
constexpr QLatin1StringView catalogsName = "assayCatalogs"_L1;

QObject* installedCatalogs()
{
    return QCoreApplication::instance()->findChild<QObject*>(
        catalogsName, Qt::FindDirectChildrenOnly);
}

bool isSameWrittenLanguage(const QLocale& one, const QLocale& other)
{
    return one.language() == other.language() && one.script() == other.script();
}

} // namespace

QList<Language> languages()
{
    return {{u"en"_s, u"English"_s, u"English"_s}, {u"de"_s, u"Deutsch"_s, u"German"_s},
        {u"es"_s, u"Español"_s, u"Spanish"_s}, {u"fr"_s, u"Français"_s, u"French"_s},
        {u"ja"_s, u"日本語"_s, u"Japanese"_s},
        {u"zh_CN"_s, u"简体中文"_s, u"Simplified Chinese"_s}};
}

QString bestLanguage(const QStringList& preferences)
{
    QList<QLocale::Language> inOtherScript;
    for (const QString& name : preferences) {
        const QLocale wanted(name);
        // Some versions of Qt list a bare "zh", which means Simplified, after "zh-TW".
        if (name.size() == 2 && inOtherScript.contains(wanted.language()))
            continue;
        for (const Language& language : languages()) {
            if (isSameWrittenLanguage(wanted, QLocale(language.code)))
                return language.code;
        }
        inOtherScript.append(wanted.language());
    }
    return u"en"_s;
}

void installLanguage(const QString& code)
{
    // A translator removes itself from the application when it is destroyed.
    delete installedCatalogs();
    auto* catalogs = new QObject(QCoreApplication::instance());
    catalogs->setObjectName(catalogsName);
    catalogs->setProperty("code", code);
    for (const QString& catalog : {u"qtbase"_s, u"assay"_s}) {
        auto* translator = new QTranslator(catalogs);
        if (translator->load(u":/translations/%1_%2.qm"_s.arg(catalog, code)))
            QCoreApplication::installTranslator(translator);
    }
}

void installUserLanguage()
{
    QStringList preferences{
        qEnvironmentVariable("ASSAY_LANGUAGE"), Settings(Paths::fromEnvironment()).language()};
    preferences.removeAll(QString());
    installLanguage(bestLanguage(preferences + QLocale::system().uiLanguages()));
}

Language installedLanguage()
{
    const QObject* catalogs = installedCatalogs();
    const QString code = catalogs ? catalogs->property("code").toString() : QString();
    const QList<Language> all = languages();
    const auto found = std::ranges::find(all, code, &Language::code);
    return found == all.end() ? all.first() : *found;
}

} // namespace assay
