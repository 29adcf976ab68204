#pragma once

#include "core/result.h"

#include <QFile>

#include <memory>

namespace assay {

/// Opens a regular file for reading. Anything else is BadInput at once: a FIFO does not block it.
Result<std::unique_ptr<QFile>> openSourceFile(const QString& path);

tl::unexpected<Error> unreadableSource(const QString& path, const QString& cause);

/// What the callback of a cancelled import or page receives.
tl::unexpected<Error> cancelledJob();

} // namespace assay
