#pragma once

#include <QJsonObject>

namespace assay {

enum class Limit { None, Time, Memory, Processes, Disk, Output, Cpu };

/// "time", "memory", "processes", "disk", "output" or "cpu"; empty for None.
QString limitName(Limit limit);
Limit limitNamed(const QString& name);

/// What the launcher enforces from outside. Zero means no limit.
struct Limits {
    double seconds = 0; ///< From beginStep() to endStep().
    qint64 memoryBytes = 0; ///< Above the use at markReady().
    int processes = 1; ///< 1 forbids child processes. Threads always work.
    qint64 diskBytes = 0; ///< The workspace, and any one file that the sandbox writes.
    double idleCpuSeconds = 0; ///< Processor time between steps.
    double cpuSeconds = 0; ///< Processor time within a step.
    qint64 files = 0; ///< In the workspace. Here zero means 20,000.

    QJsonObject toJson() const;
    static Limits fromJson(const QJsonObject& json);
};

/// What a sandbox uses at one moment, measured as its limits are.
struct SandboxUsage {
    qint64 memoryBytes = 0;
    qint64 diskBytes = 0;
    double cpuSeconds = 0; ///< Since it started.
    double ageSeconds = 0;
};

} // namespace assay
