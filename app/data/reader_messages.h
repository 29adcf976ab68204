#pragma once

#include "core/result.h"

#include <QJsonObject>

#include <optional>

namespace assay {

/// Words for the native reader's codes. Each gives nothing for a code that is not the reader's.
std::optional<QString> readerNotice(const QString& kind, const QJsonObject& args);
std::optional<Error> readerRefusal(
    const QString& code, const QJsonObject& args, const QString& path);

/// Why a line was set aside, in a word or two.
QString skipReason(const QString& reason);

} // namespace assay
