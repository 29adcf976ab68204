#include "ui/sidebar/table_list.h"

#include "core/text.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace assay {

TableList::TableList(Workbench& workbench, TableActions& actions)
    : EntryList(tr("Tables"))
    , m_workbench(workbench)
    , m_actions(actions)
{
    setObjectName("tables");
    connect(this, &EntryList::chosen, this,
        [this](const QVariant& name) { emit m_workbench.tableWanted(name.toString()); });
    connect(this, &EntryList::menuWanted, this,
        [this](const QVariant& name, const QPoint& at) { showMenu(name.toString(), at); });
    connect(&workbench, &Workbench::tableWanted, this,
        [this](const QString& name) { setActiveKey(name); });
    connect(&workbench, &Workbench::projectChanged, this, &TableList::followProject);
    followProject();
}

void TableList::followProject()
{
    if (OpenProject* project = m_workbench.project()) {
        connect(&project->tables(), &TableLibrary::changed, this, &TableList::refresh);
        connect(&project->tables(), &TableLibrary::pendingChanged, this, &TableList::refresh);
        connect(&project->tables(), &TableLibrary::renamed, this,
            [this](const QString& name, const QString& newName) {
                if (activeKey() == name)
                    setActiveKey(newName);
            });
    }
    refresh();
}

void TableList::refresh()
{
    QList<Entry> listed;
    if (OpenProject* project = m_workbench.project()) {
        const TableLibrary& library = project->tables();
        for (const Table& table : library.tables())
            listed.append(entryFor(table, library.sourceState(table.name)));
        for (const PendingImport& import : library.pending()) {
            const auto refreshing = std::ranges::find(listed, import.name, &Entry::title);
            if (refreshing == listed.end())
                listed.append(entryFor(import));
            else
                *refreshing = entryFor(import);
        }
    }
    setEntries(listed);
    if (std::ranges::find(listed, activeKey(), &Entry::key) == listed.end())
        setActiveKey(listed.value(0).key);
    emit refreshed();
}

Entry TableList::entryFor(const Table& table, SourceState source) const
{
    if (source == SourceState::Changed)
        return {.key = table.name,
            .title = table.name,
            .detail
            = Source::of(table).isSet() ? tr("The files have changed") : tr("The file has changed"),
            .warns = true};
    const auto columns = static_cast<int>(table.columns.size());
    const auto notices = static_cast<int>(table.notices.size());
    QStringList facts{formatRows(table.rowCount), tr("%Ln column(s)", nullptr, columns)};
    if (notices > 0)
        facts.append(tr("%n notice(s)", nullptr, notices));
    return {table.name, table.name, facts.join(u" · ")};
}

Entry TableList::entryFor(const PendingImport& import) const
{
    if (import.error)
        return {.key = import.name,
            .title = import.name,
            .detail = tr("Could not be read"),
            .warns = true};
    return {import.name, import.name, import.progressText(), import.progress};
}

void TableList::showMenu(const QString& name, const QPoint& position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_actions.fillTableMenu(*menu, name);
    menu->popup(position);
}

} // namespace assay
