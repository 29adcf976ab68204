#pragma once

#include <QStringList>

namespace assay {

/// A language of the interface.
struct Language {
    QString code; ///< As in translations/assay_CODE.ts.
    QString ownName;
    QString englishName;
};

/// English first.
QList<Language> languages();

/// The code of the first of these locale names ("de-AT", "zh_CN") that Assay speaks, or "en".
QString bestLanguage(const QStringList& preferences);

/// From now on tr() answers in this language, for Assay's text and for Qt's. Text that is already
/// on screen stays as it is, and formats of numbers and dates keep following the system.
/// Needs the application object.
void installLanguage(const QString& code);

/// Installs what ASSAY_LANGUAGE, the language setting or the system asks for, in that order.
void installUserLanguage();

Language installedLanguage();

} // namespace assay
