#pragma once

#include "execution/backend.h"

namespace assay {

/// Empty when the user has added none of this name.
QJsonObject serverNamed(const QString& name, const Settings& settings);

Result<Launch> launchOnServer(const Backend& backend, const Runtime& runtime, Launch launch);

} // namespace assay
