#pragma once

#include "ui/workbench.h"

class QMenu;
class QMimeData;
class QWidget;

namespace assay {

/// The files and folders in a drag or on the clipboard.
QStringList localFiles(const QMimeData& data);

/// The commands that add tables or act on one. The menu bar and the sidebar both offer them.
class TableActions : public QObject {
    Q_OBJECT

public:
    TableActions(Workbench& workbench, QWidget* window);

    void chooseFiles();
    void chooseFolder();
    /// Takes copied cells, and copied files too.
    void pasteTable();

    /// Replaces the menu's entries with the commands on this table or pending import.
    void fillTableMenu(QMenu& menu, const QString& name);
    void showOptions(const QString& name);

private:
    void addTableCommands(QMenu& menu, TableLibrary* library, const Table& table);

    Workbench& m_workbench;
    QWidget* m_window;
};

} // namespace assay
