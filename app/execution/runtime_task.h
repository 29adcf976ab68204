#pragma once

#include "core/result.h"

#include <QJsonObject>
#include <QObject>

namespace assay {

/// Runs one of run.py's housekeeping entries outside the sandbox. They open no connection, and see
/// no project. `done` gets the JSON on the last line printed. The task ends with `context`.
void runRuntimeTask(const QString& python, const QString& pythonDir, const QStringList& arguments,
    QObject* context, Callback<QJsonObject> done);

} // namespace assay
