#pragma once

namespace assay {

class SettingsDialog;
class Workbench;

/// Adds the pages that follow the open project.
void addSandboxPages(SettingsDialog& dialog, Workbench& workbench);

} // namespace assay
