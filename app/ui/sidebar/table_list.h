#pragma once

#include "ui/project_actions.h"
#include "ui/sidebar/entry_list.h"

namespace assay {

/// The project's tables, and the files on their way to becoming one. An entry's key is the name.
class TableList : public EntryList {
    Q_OBJECT

public:
    TableList(Workbench& workbench, ProjectActions& actions);

signals:
    void refreshed();

private:
    void followProject();
    void refresh();
    Entry entryFor(const Table& table, SourceState source) const;
    Entry entryFor(const PendingImport& import) const;
    void showMenu(const QString& name, const QPoint& position);

    Workbench& m_workbench;
    ProjectActions& m_actions;
};

} // namespace assay
