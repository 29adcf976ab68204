#pragma once

class QDialog;
class QMenuBar;
class QWidget;

namespace assay {

struct Services;

/// Both delete themselves when closed.
QDialog* makeAboutDialog(const Services& services, QWidget* parent);
/// Lists the shortcuts that the menus really have, and the keys that no menu shows.
QDialog* makeShortcutsDialog(const QMenuBar& menus, QWidget* parent);

} // namespace assay
