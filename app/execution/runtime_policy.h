#pragma once

#include "execution/runtime.h"

#include <QJsonObject>

namespace assay {

/// The fields of the launcher's policy that depend on the machine. `entry` follows run.py.
QJsonObject runtimePolicy(
    const Runtime& runtime, const QStringList& entry = {}, const QStringList& readOnlyDirs = {});

} // namespace assay
