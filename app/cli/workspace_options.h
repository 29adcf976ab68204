#pragma once

#include "agent/conversation.h"

#include <QCommandLineParser>

namespace assay::cli {

/// --backend, --files and --allow-writes.
void declareWorkspaceOptions(QCommandLineParser& parser);
/// The back end is the conversation's, and the other two are kept in its project.
Result<> applyWorkspaceOptions(const QCommandLineParser& parser, Conversation& conversation);

} // namespace assay::cli
