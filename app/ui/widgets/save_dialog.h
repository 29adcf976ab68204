#pragma once

#include <QFileDialog>

namespace assay {

/// Opens in the user's documents, without blocking, and deletes itself. A name that is typed with
/// no ending gets that of `fileName`.
QFileDialog* openSaveDialog(
    QWidget* parent, const QString& title, const QString& fileName, const QString& filter = {});

} // namespace assay
