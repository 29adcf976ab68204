#pragma once

#include <QJsonArray>
#include <QString>

namespace assay {

namespace tools {
inline constexpr QLatin1StringView runPython("run_python");
inline constexpr QLatin1StringView findColumns("find_columns");
inline constexpr QLatin1StringView proposeNote("propose_note");
inline constexpr QLatin1StringView installPackages("install_packages");
} // namespace tools

/// What a new API history starts with. Each conversation stores its own copy of both, because
/// thinking signatures cover them, so neither may hold a fact that changes.
QString systemPrompt();
QJsonArray toolDeclarations();

/// The system prompt for summarising a conversation that has grown too long.
QString summaryPrompt();

} // namespace assay
