#pragma once

#include "agent/open_project.h"

namespace assay {

QString logDir(const Paths& paths);

/// Logs, in codes and counts, what happens in a project for as long as it is open.
void logActivityOf(OpenProject& project);

/// The name and version of each main part.
QList<std::pair<QString, QString>> componentVersions(const Services& services);

/// For a bug report, so in English: versions, kinds of setting and recent activity. It holds no
/// data, name, path, address or key. The conversation may be null.
QString diagnosticsText(const Services& services, Conversation* conversation);

} // namespace assay
