#pragma once

#include "core/result.h"

#include <QFile>

#include <memory>

namespace assay {

/// Opens a regular file for reading. Anything else is BadInput at once: a FIFO does not block it.
/// So is a link within a folder that was given to guardFolder().
Result<std::unique_ptr<QFile>> openSourceFile(const QString& path);

/// The same for the entry `name` of an open folder, which must not be a link. Messages call it
/// `subject`.
Result<std::unique_ptr<QFile>> openFileAt(
    int folder, const QByteArray& name, const QString& subject);

/// In words, why a path could not be opened without following links. `cause` is an errno.
tl::unexpected<Error> unopenedPath(const QString& subject, int cause);

tl::unexpected<Error> unreadableSource(const QString& path, const QString& cause);

/// What the callback of a cancelled import or page receives.
tl::unexpected<Error> cancelledJob();

} // namespace assay
