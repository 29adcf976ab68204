#pragma once

#include <QFormLayout>

namespace assay {

/// The layout of a new page, which is its parentWidget().
QFormLayout* makeSettingsForm();

/// Returns the column that holds the field and its note.
QBoxLayout* addSetting(QFormLayout& form, const QString& title, QLatin1StringView id,
    QWidget* field, const QString& note = {});

QWidget* scrollingPage(QWidget* content);

} // namespace assay
