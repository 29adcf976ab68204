#pragma once

#include <QJsonArray>
#include <QString>

namespace assay {

namespace tools {
inline constexpr QLatin1StringView runPython("run_python");
inline constexpr QLatin1StringView findColumns("find_columns");
inline constexpr QLatin1StringView proposeNote("propose_note");
inline constexpr QLatin1StringView installPackages("install_packages");
inline constexpr QLatin1StringView runCommand("run_command");
inline constexpr QLatin1StringView commandStatus("command_status");
inline constexpr QLatin1StringView stopCommand("stop_command");
inline constexpr QLatin1StringView runNode("run_node");
inline constexpr QLatin1StringView readFile("read_file");
inline constexpr QLatin1StringView writeFile("write_file");
inline constexpr QLatin1StringView editFile("edit_file");
inline constexpr QLatin1StringView listFiles("list_files");
inline constexpr QLatin1StringView globFiles("glob_files");
inline constexpr QLatin1StringView grepFiles("grep_files");
inline constexpr QLatin1StringView git("git");
inline constexpr QLatin1StringView describeWorkspace("describe_workspace");
inline constexpr QLatin1StringView updatePlan("update_plan");
inline constexpr QLatin1StringView downloadFile("download_file");
inline constexpr QLatin1StringView cloneRepository("clone_repository");
/// The API runs this one.
inline constexpr QLatin1StringView webSearch("web_search");
} // namespace tools

/// Stored with each API history, like the system prompt. A tool that is turned off is declared all
/// the same, and refused when it is called. Only web search cannot be refused, so it is left out.
QJsonArray toolDeclarations(bool withWebSearch = false);
bool declaresWebSearch(const QJsonArray& declarations);

} // namespace assay
