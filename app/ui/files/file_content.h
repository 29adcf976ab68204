#pragma once

#include "ui/files/workspace_file.h"

#include <QImage>

namespace assay {

/// As much of an untrusted file as a preview shows: a picture, text, or else a description.
struct FileContent {
    QImage picture;
    std::optional<QString> text;
    QString kind; ///< "PDF document".
    QString note; ///< What is left out, or why there is no preview.

    /// It reads and decodes, so call it off the UI thread.
    static Result<FileContent> read(const WorkspaceFile& file);

    Q_DECLARE_TR_FUNCTIONS(FileContent)
};

/// Both judge by the name alone.
bool isPreviewedAsTable(const QString& path);
bool hasPictureSuffix(const QString& path);

} // namespace assay
