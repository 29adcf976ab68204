#include "store/table_library.h"

#include "core/background.h"
#include "core/paths.h"
#include "store/files.h"
#include "store/persistent_workspace.h"
#include "store/privacy.h"
#include "store/project.h"
#include "store/table_copies.h"
#include "store/table_profiler.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace assay {

TableLibrary::TableLibrary(Project& project, DataService& service, QObject* parent)
    : QObject(parent)
    , m_project(project)
    , m_store(project.tables())
    , m_service(service)
    , m_privacy(std::make_unique<Privacy>(project))
    , m_copies(std::make_unique<TableCopies>(project, service))
    , m_queue(m_store, service, *m_privacy)
    , m_profiler(std::make_unique<TableProfiler>(m_store, service))
{
    connect(&m_queue, &ImportQueue::pendingChanged, this, &TableLibrary::pendingChanged);
    connect(&m_queue, &ImportQueue::pendingChanged, this, &TableLibrary::removeUnusedPastes,
        Qt::QueuedConnection);
    connect(&m_queue, &ImportQueue::kept, this, &TableLibrary::onKept);
    connect(&m_queue, &ImportQueue::failed, this, &TableLibrary::failed);
    connect(m_profiler.get(), &TableProfiler::settled, this, &TableLibrary::changed);
    connect(m_profiler.get(), &TableProfiler::progressed, this, &TableLibrary::profilingProgressed);
    connect(m_profiler.get(), &TableProfiler::finished, this, &TableLibrary::profilingFinished);
    connect(m_privacy.get(), &Privacy::columnsChanged, this, &TableLibrary::changed);
    connect(m_copies.get(), &TableCopies::settled, this, &TableLibrary::changed);
    connect(this, &TableLibrary::changed, m_copies.get(), &TableCopies::update);
    PersistentWorkspace(project, *m_privacy).guardFolders();
    m_copies->update();
}

TableLibrary::~TableLibrary()
{
    *m_closing = true;
    for (const QString& paste : std::as_const(m_pastes))
        QFile::remove(paste);
}

void TableLibrary::setThrowAway()
{
    m_durable = false;
    m_store.stopSyncing();
}

QList<Table> TableLibrary::tables() const
{
    return m_store.all();
}

std::optional<Table> TableLibrary::table(const QString& name) const
{
    const Table* found = m_store.find(name);
    return found ? std::optional(*found) : std::nullopt;
}

QList<Table> TableLibrary::tablesFrom(const Source& source) const
{
    QList<Table> found = tables();
    found.removeIf([&](const Table& each) { return !source.isSameAs(Source::of(each)); });
    return found;
}

QString TableLibrary::tablePath(const Table& table) const
{
    return m_store.arrowPath(table.fileId);
}

void TableLibrary::checkSources()
{
    // One at a time, or they would pile up behind a network folder that hangs.
    if (++m_checksWanted > 1)
        return;
    inDetachedThread(
        this,
        [tables = m_store.all(), closing = m_closing] {
            QList<SourceCheck> checks;
            for (const Table& each : tables)
                checks.append(checkSource(each, *closing));
            return checks;
        },
        [this](const QList<SourceCheck>& checks) {
            for (const SourceCheck& check : checks)
                noteSource(check);
            if (std::exchange(m_checksWanted, 0) > 1)
                return checkSources();
            emit sourcesChecked();
        });
}

void TableLibrary::noteSource(const SourceCheck& check)
{
    const QList<Table> all = tables();
    const auto checked = std::ranges::find(all, check.fileId, &Table::fileId);
    if (checked == all.end())
        return;
    if (check.stamp.modified.isValid()) {
        // Only spares hashing a touched file at every check, so a failure does no harm.
        Table touched = *checked;
        applyStamp(touched, check.stamp);
        std::ignore = m_store.save(touched);
    }
    if (check.state != sourceState(checked->name)) {
        m_sourceStates.insert(check.fileId, check.state);
        emit changed();
    }
}

SourceState TableLibrary::sourceState(const QString& name) const
{
    return m_sourceStates.value(fileIdOf(name), SourceState::Unchanged);
}

void TableLibrary::profileTables()
{
    m_profiler->start();
}

bool TableLibrary::isProfiling() const
{
    return m_profiler->isBusy();
}

std::optional<double> TableLibrary::profileProgress(const QString& name) const
{
    return m_profiler->progressOf(fileIdOf(name));
}

void TableLibrary::cancelProfile(const QString& name)
{
    m_profiler->cancel(fileIdOf(name));
}

std::optional<Error> TableLibrary::profileError(const QString& name) const
{
    return m_profiler->errorFor(fileIdOf(name));
}

Result<QString> TableLibrary::rename(const QString& name, const QString& wanted)
{
    auto found = table(name);
    if (!found)
        return noSuchTable(name);
    const QString newName = plainName(wanted.trimmed(), u"_"_s);
    if (newName == name)
        return name;
    if (newName == u"_")
        return badInput(tr("A table's name needs a letter or a digit."));
    if (isTaken(newName))
        return badInput(tr("There is already a table named “%1”.").arg(newName));
    found->name = newName;
    found->formerNames.removeAll(newName);
    found->formerNames.append(name);
    if (const auto saved = m_store.rename(name, *found); !saved)
        return errorOf(saved);
    m_queue.rename(name, newName);
    emit renamed(name, newName);
    emit changed();
    return newName;
}

Result<> TableLibrary::remove(const QString& name)
{
    const auto found = table(name);
    if (!found)
        return noSuchTable(name);
    auto removed
        = m_privacy->remember(*found).and_then([&] { return m_store.remove(found->name); });
    if (!removed)
        return removed;
    for (const PendingImport& refreshing : pending()) {
        if (refreshing.name == found->name)
            m_queue.drop(refreshing.id);
    }
    m_profiler->dropObsolete();
    emit changed();
    return {};
}

Result<> TableLibrary::setColumnDescription(
    const QString& name, const QString& column, const QString& description)
{
    auto found = table(name);
    if (!found)
        return noSuchTable(name);
    const auto described = std::ranges::find(found->columns, column, &Column::name);
    if (described == found->columns.end())
        return badInput(tr("The table “%1” has no column “%2”.").arg(name, column));
    described->description = description;
    return m_store.save(*found).map([this] { emit changed(); });
}

Result<> TableLibrary::checkExportTarget(const QString& path) const
{
    const QFileInfo target(path);
    const QString folder
        = (target.exists() ? target.canonicalPath() : target.dir().canonicalPath()) + u'/';
    if (folder.startsWith(QFileInfo(m_project.dir()).canonicalFilePath() + u'/'))
        return badInput(tr("%1 is inside the project.").arg(path), tr("Choose another folder."));
    for (const Table& table : tables()) {
        const auto holds = [&](const QString& source) {
            return QFileInfo(source) == target
                || (table.origin == Origin::Folder
                    && folder.startsWith(QFileInfo(source).canonicalFilePath() + u'/'));
        };
        if (target.exists()
            && std::ranges::any_of(table.sourceFiles + QStringList{table.sourcePath}, holds)) {
            return badInput(tr("%1 is the source of the table “%2”, so it is not replaced.")
                                .arg(path, table.name),
                tr("Choose another name."));
        }
    }
    return {};
}

Result<> TableLibrary::linkInto(const QString& dir) const
{
    if (auto made = makePrivateDir(dir); !made)
        return made;
    const QDir folder(dir);
    QStringList unwanted = folder.entryList(QDir::Files | QDir::Hidden | QDir::System);
    Result<> outcome;
    for (const Table& each : m_store.all()) {
        const QString fileName = each.name + u".arrow"_s;
        const QString file = m_copies->fileFor(each);
        if (file.isEmpty())
            continue;
        if (auto linked = linkOrCopy(file, folder.filePath(fileName)); linked)
            unwanted.removeOne(fileName);
        else
            outcome = linked;
    }
    for (const QString& fileName : std::as_const(unwanted))
        QFile::remove(folder.filePath(fileName));
    return outcome;
}

void TableLibrary::onKept(const Table& table, const Table& before, qint64 id)
{
    const SourceState stateBefore = m_sourceStates.take(before.fileId);
    m_profiler->dropObsolete();
    if (before != this->table(table.name) || stateBefore != SourceState::Unchanged)
        emit changed();
    emit imported(table, id);
    // It may have been read from the project's copy.
    if (stateBefore == SourceState::Missing)
        checkSources();
}

QString TableLibrary::fileIdOf(const QString& name) const
{
    const Table* found = m_store.find(name);
    return found ? found->fileId : QString();
}

tl::unexpected<Error> TableLibrary::noSuchTable(const QString& name)
{
    return badInput(tr("There is no table named “%1”.").arg(name));
}

} // namespace assay
