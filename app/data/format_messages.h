#pragma once

#include "core/result.h"

#include <QJsonObject>

#include <optional>

namespace assay {

// Words for what the service says of encodings, workbooks, JSON, databases, archives and folders.
// Nothing for a code that is not theirs. docs/formats.md lists them.

std::optional<QString> formatNotice(const QString& kind, const QJsonObject& args);

std::optional<Error> formatRefusal(
    const QString& code, const QJsonObject& args, const QString& path);

} // namespace assay
