#pragma once

#include "core/result.h"

#include <QJsonObject>
#include <QStringList>

namespace assay {

/// By kind, what a format could not hold as it was: a sentence with %1 for the count.
QJsonObject exportChangeWords();
/// One sentence for each kind of change in the last message of an export.
QStringList exportChanges(const QJsonObject& message);

/// Why the data service could not write `path`.
Error exportError(const QString& code, const QJsonObject& args, const QString& path);

} // namespace assay
