#pragma once

#include "execution/container.h"
#include "execution/protection.h"

#include <QObject>

namespace assay {

/// Runs one step in a container of these settings, with none of the user's data. `done` gets what
/// was enforced. Destroying `context` ends the trial.
void tryContainer(const ContainerSettings& settings, const Runtime& runtime, QObject* context,
    Callback<Protection> done);

/// Has the engine build Assay's Containerfile, for which it downloads a base image and packages.
/// `progress` gets the last line printed. Destroying `context` cancels the build.
void buildContainerImage(const ContainerSettings& settings, const Runtime& runtime,
    QObject* context, std::function<void(const QString&)> progress, Callback<> done);

} // namespace assay
