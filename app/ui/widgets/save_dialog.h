#pragma once

#include "core/result.h"

#include <QFileDialog>

namespace assay {

/// A window that knows of files which nothing within it may save over.
class SaveGuard {
public:
    virtual ~SaveGuard() = default;
    virtual Result<> checkSaveTarget(const QString& path) = 0;
};

/// Asks the nearest SaveGuard above `saver`.
Result<> checkSaveTarget(QWidget& saver, const QString& path);

/// Opens in the user's documents, without blocking, and deletes itself. A name that is typed with
/// no ending gets that of `fileName`.
QFileDialog* openSaveDialog(
    QWidget* parent, const QString& title, const QString& fileName, const QString& filter = {});

} // namespace assay
