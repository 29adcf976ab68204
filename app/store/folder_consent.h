#pragma once

#include "core/result.h"

#include <QJsonObject>

namespace assay {

/// A project can come from anyone, so the folder that it names counts only if this user chose it.
/// Both take the project's `workspace` value, and keep a mark for it in the settings folder.
Result<> recordFolderConsent(const QJsonObject& choice);
bool hasFolderConsent(const QJsonObject& choice);

} // namespace assay
