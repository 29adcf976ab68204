#pragma once

#include "core/result.h"

#include <QJsonObject>

namespace assay {

/// Puts the code and arguments of the service's `failed` message into words.
Error serviceError(const QString& code, const QJsonObject& args, const QString& path);

} // namespace assay
