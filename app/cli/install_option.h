#pragma once

#include "store/package_library.h"

#include <QCommandLineParser>

namespace assay::cli {

void declareInstallOption(QCommandLineParser& parser);

/// Installs what --install names, which is the only approval that the command line has. Unless it
/// fails at once it leads to `done`, also without the option.
Result<> installFromOption(const QCommandLineParser& parser, PackageLibrary& library,
    const Profile& profile, qint64 conversationId, QObject* context, Callback<> done);

} // namespace assay::cli
