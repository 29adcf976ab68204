#pragma once

#include "execution/backend.h"

namespace assay {

/// What Settings::container() stores.
struct ContainerSettings {
    QString engine; ///< "podman", "docker", or empty for the first that is installed.
    QString image = QStringLiteral("assay-runtime");
    QStringList options; ///< For the engine, each as --name=value.

    static ContainerSettings fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
    /// Refuses a malformed image name, and any option that could change what a container may do.
    Result<> validate() const;

    bool operator==(const ContainerSettings&) const = default;

    Q_DECLARE_TR_FUNCTIONS(ContainerSettings)
};

/// An installed Podman or Docker, and how to call it.
struct ContainerEngine {
    QString id; ///< "podman" or "docker".
    QString program;
    QStringList options; ///< Before the subcommand.
    QStringList runOptions;

    /// Runs nothing.
    static Result<ContainerEngine> find(const ContainerSettings& settings);
    /// "Podman" or "Docker".
    static QString nameOf(const QString& id);
    /// The variables by which an engine finds its configuration and its service.
    static QStringList environment();
};

Result<Launch> launchInContainer(const Backend& backend, const Runtime& runtime, Launch launch);

} // namespace assay
