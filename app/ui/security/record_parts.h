#pragma once

#include "core/result.h"

class QLineEdit;
class QWidget;

namespace assay {

class Banner;

/// A search field, whose placeholder is also its accessible name.
QLineEdit* makeRecordSearch(const QString& prompt);

/// Focuses the search field, also on Ctrl+F, and keeps Enter there from pressing a button.
void prepareRecordDialog(QWidget& dialog, QLineEdit& search);

/// Asks for a file's name, writes `content` there off this thread, and tells how that went in
/// `outcome`, which is hidden until then.
void saveRecordAs(Banner& outcome, const QString& title, const QString& fileName,
    std::function<QByteArray()> content);

} // namespace assay
