#pragma once

#include "execution/kernel.h"

// What a kernel's step and a tool's call have in common.

namespace assay {

/// At the first use of an image, Podman may copy all of it.
inline std::chrono::minutes warmUpPatience(const Backend& backend)
{
    return std::chrono::minutes(backend.kind() == Backend::Kind::Container ? 11 : 2);
}

SandboxSpec sandboxSpecOf(const QString& entry, const KernelOptions& options);
QJsonObject configureFrameOf(const KernelOptions& options);
/// For a sandbox that ended before it ran anything.
Error whyNotStarted(const SandboxEnd& end);

/// The first limit that is hit is the one reported.
void noteLimit(StepResult& result, Limit limit);
/// Appends an output and adds its cost to `spent`, or notes the output limit and returns false.
bool admitOutput(const Output& output, const Profile& profile, qint64& spent, StepResult& result);
/// Takes in a `done` frame with its status.
void readOutcome(const QJsonObject& frame, bool wasCancelled, StepResult& result);
void noteUse(StepResult& result, const QElapsedTimer& clock, qint64 peakBytes);
/// After a limit, sets the status and puts the limit's name and value before the message.
void explainLimit(StepResult& result, const Profile& profile, const Limits& enforced);

} // namespace assay
