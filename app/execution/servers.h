#pragma once

#include "execution/backend.h"

namespace assay {

/// A Linux host with Assay installed. A field that is empty, or 0, is left to ssh's configuration.
struct Server {
    QString name;
    QString host; ///< Or an alias in ssh's configuration.
    QString user;
    int port = 0;
    QString identity; ///< A private key's file.
    QString config; ///< A file that ssh reads in place of the user's and the system's.
    QString assay; ///< The program's path there.
    QString hostKey; ///< "TYPE BASE64", which the user confirmed. Without it, known_hosts decides.

    static Server fromJson(const QString& name, const QJsonObject& json);
    QJsonObject toJson() const;

    /// No field that passes can become an option of ssh, or text for a shell.
    Result<> validate() const;
    Backend backend() const;
    /// Such as "ada@build:2222".
    QString address() const;
    /// All that the Python package assay_remote needs to know.
    QJsonObject describe(const Runtime& runtime) const;

    Q_DECLARE_TR_FUNCTIONS(Server)
};

QStringList serverNames(const Settings& settings);
/// Empty when the user has added none of this name.
QJsonObject serverNamed(const QString& name, const Settings& settings);
/// Replaces one of the same name.
Result<> saveServer(const Server& server, Settings& settings);
void dropServer(const QString& name, Settings& settings);

Result<Launch> launchOnServer(const Backend& backend, const Runtime& runtime, Launch launch);
/// The program and arguments that `assay serve` turns into.
QStringList hostCommand(const Runtime& runtime, const QString& cacheDir);

} // namespace assay
