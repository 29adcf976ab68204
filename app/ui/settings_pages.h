#pragma once

namespace assay {

class SettingsDialog;
class Workbench;

/// Adds the pages that need the runtime or follow the open project.
void addSandboxPages(SettingsDialog& dialog, Workbench& workbench);
/// Turns to the one of those that sets up servers and the container.
void showBackendsPage(SettingsDialog& dialog);

} // namespace assay
