#include "ui/sidebar/table_list.h"

#include "core/text.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace assay {

TableList::TableList(Workbench& workbench, ProjectActions& actions)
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
            .detail = tr("The file has changed"),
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
    const QString percent = locale().toString(qRound(import.progress * 100));
    return {import.name, import.name,
        import.secondsLeft ? tr("Reading… %1%, %2 left")
                                 .arg(percent, formatSeconds(std::ceil(*import.secondsLeft)))
                           : tr("Reading… %1%").arg(percent),
        import.progress};
}

void TableList::showMenu(const QString& name, const QPoint& position)
{
    TableLibrary* library = &m_workbench.project()->tables();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QList<PendingImport> pending = library->pending();
    if (const auto import = std::ranges::find(pending, name, &PendingImport::name);
        import == pending.end()) {
        menu->addAction(tr("Read the file again"), library,
            [this, library, name] { m_workbench.check(library->refresh(name)); });
        menu->addAction(tr("Remove…"), library, [this, name] { m_actions.removeTable(name); });
    } else if (import->error) {
        menu->addAction(
            tr("Dismiss"), library, [library, id = import->id] { library->dismiss(id); });
    } else {
        menu->addAction(
            tr("Cancel reading"), library, [library, id = import->id] { library->cancel(id); });
    }
    menu->popup(position);
}

} // namespace assay
