#pragma once

#include "execution/runtime.h"

#include <QList>
#include <QObject>

#include <functional>

namespace assay {

struct Check {
    QString name; ///< A stable code, listed in docs/sandbox.md.
    bool ok = false;
    QString detail; ///< Translated.
};

/// Tries the runtime and a real sandbox, given what Runtime::locate() returned. Calls `done` once,
/// later, unless `context` is destroyed first.
void runDoctor(const Result<Runtime>& runtime, QObject* context,
    std::function<void(const QList<Check>&)> done);

} // namespace assay
