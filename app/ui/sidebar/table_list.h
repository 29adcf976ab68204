#pragma once

#include "ui/sidebar/entry_list.h"
#include "ui/table_actions.h"

namespace assay {

/// The project's tables, and the files on their way to becoming one. An entry's key is the name.
class TableList : public EntryList {
    Q_OBJECT

public:
    TableList(Workbench& workbench, TableActions& actions);

signals:
    void refreshed();

private:
    void followProject();
    void refresh();
    Entry entryFor(const Table& table, SourceState source) const;
    Entry entryFor(const PendingImport& import) const;
    void showMenu(const QString& name, const QPoint& position);

    Workbench& m_workbench;
    TableActions& m_actions;
};

} // namespace assay
