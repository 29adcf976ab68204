#include "store/table_library.h"

#include "core/background.h"
#include "core/paths.h"
#include "data/source_file.h"
#include "store/files.h"
#include "store/project.h"
#include "store/table_import.h"

#include <QDir>
#include <QElapsedTimer>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct SourceCheck {
    Table table;
    SourceState state = SourceState::Unchanged;
    QDateTime modified;
};

SourceCheck checkSource(const Table& table, const std::atomic_bool& stop)
{
    const QFileInfo source(table.sourcePath);
    if (!source.isFile())
        return {table, SourceState::Missing};
    if (source.size() != table.sourceSize)
        return {table, SourceState::Changed};
    if (source.lastModified() == table.sourceModified)
        return {table, SourceState::Unchanged, table.sourceModified};
    const auto fingerprint = takeFingerprint(table.sourcePath, {}, stop);
    if (!fingerprint)
        return {table, SourceState::Missing};
    const bool same = fingerprint->sha256 == table.sha256;
    return {table, same ? SourceState::Unchanged : SourceState::Changed, fingerprint->modified};
}

Table withFirstRows(Table table, int count)
{
    while (table.rows.size() > std::max(count, 0))
        table.rows.removeLast();
    return table;
}

tl::unexpected<Error> noSuchTable(const QString& name)
{
    return badInput(TableLibrary::tr("There is no table named “%1”.").arg(name));
}

} // namespace

struct TableLibrary::Entry {
    PendingImport state;
    ImportRequest request;
    std::unique_ptr<TableImport> running;
    QElapsedTimer clock; ///< From the first progress, so that starting the sandbox is left out.
    double clockedFrom = 0;
};

TableLibrary::TableLibrary(Project& project, DataService& service, QObject* parent)
    : QObject(parent)
    , m_store(project.tables())
    , m_service(service)
{
}

TableLibrary::~TableLibrary()
{
    *m_closing = true;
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

QString TableLibrary::tablePath(const Table& table) const
{
    return m_store.arrowPath(table.fileId);
}

qint64 TableLibrary::importFile(const QString& path, const ImportOptions& options, int previewRows)
{
    const QString sourcePath = QFileInfo(path).absoluteFilePath();
    std::erase_if(m_entries, [&](const Entry& entry) {
        return entry.state.error && entry.state.sourcePath == sourcePath;
    });
    const qint64 id = ++m_lastId;
    m_entries.push_back(
        {{id, nameFor(sourcePath), sourcePath}, {sourcePath, options, previewRows}});
    startNext();
    emit pendingChanged();
    return id;
}

Result<qint64> TableLibrary::refresh(const QString& name)
{
    const auto found = table(name);
    if (!found)
        return noSuchTable(name);
    return importFile(found->sourcePath, found->options);
}

QList<PendingImport> TableLibrary::pending() const
{
    QList<PendingImport> list;
    for (const Entry& entry : m_entries)
        list.append(entry.state);
    return list;
}

void TableLibrary::cancel(qint64 id)
{
    const auto entry = findEntry(id);
    if (entry == m_entries.end() || entry->state.error)
        return;
    m_entries.erase(entry);
    QTimer::singleShot(0, this, [this, id] { emit failed(cancelledJob().value(), id); });
    startNext();
    emit pendingChanged();
}

void TableLibrary::dismiss(qint64 id)
{
    const auto entry = findEntry(id);
    if (entry == m_entries.end() || !entry->state.error)
        return;
    m_entries.erase(entry);
    emit pendingChanged();
}

void TableLibrary::checkSources()
{
    inBackground(
        this,
        [tables = m_store.all(), closing = m_closing] {
            QList<SourceCheck> checks;
            for (const Table& each : tables)
                checks.append(checkSource(each, *closing));
            return checks;
        },
        [this](const QList<SourceCheck>& checks) {
            for (const SourceCheck& check : checks)
                noteSource(check.table, check.state, check.modified);
            emit sourcesChecked();
        });
}

void TableLibrary::noteSource(const Table& checked, SourceState state, const QDateTime& modified)
{
    auto current = table(checked.name);
    if (!current || current->fileId != checked.fileId)
        return;
    if (state == SourceState::Unchanged && current->sourceModified != modified) {
        // Only spares hashing a touched file at every check, so a failure does no harm.
        current->sourceModified = modified;
        std::ignore = m_store.save(*current);
    }
    if (state != sourceState(checked.name)) {
        m_sourceStates.insert(checked.fileId, state);
        emit changed();
    }
}

SourceState TableLibrary::sourceState(const QString& name) const
{
    const Table* found = m_store.find(name);
    return m_sourceStates.value(found ? found->fileId : QString(), SourceState::Unchanged);
}

Result<> TableLibrary::remove(const QString& name)
{
    const auto found = table(name);
    if (!found)
        return noSuchTable(name);
    if (auto removed = m_store.remove(found->name); !removed)
        return removed;
    for (const PendingImport& refreshing : pending()) {
        if (refreshing.sourcePath == found->sourcePath)
            cancel(refreshing.id);
    }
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

Result<> TableLibrary::linkInto(const QString& dir) const
{
    if (auto made = makePrivateDir(dir); !made)
        return made;
    const QDir folder(dir);
    QStringList unwanted = folder.entryList(QDir::Files | QDir::Hidden | QDir::System);
    Result<> outcome;
    for (const Table& each : m_store.all()) {
        const QString fileName = each.name + u".arrow"_s;
        if (auto linked = linkOrCopy(tablePath(each), folder.filePath(fileName)); linked)
            unwanted.removeOne(fileName);
        else
            outcome = linked;
    }
    for (const QString& fileName : std::as_const(unwanted))
        QFile::remove(folder.filePath(fileName));
    return outcome;
}

QString TableLibrary::nameFor(const QString& sourcePath) const
{
    const auto& tables = m_store.all();
    if (const auto same = std::ranges::find(tables, sourcePath, &Table::sourcePath);
        same != tables.end())
        return same->name;
    const QString stem = tableNameFor(sourcePath);
    const QString canonical = QFileInfo(sourcePath).canonicalFilePath();
    const auto isTakenByAnother = [&](const QString& name) {
        const Table* holder = m_store.find(name);
        return holder
            && (canonical.isEmpty()
                || QFileInfo(holder->sourcePath).canonicalFilePath() != canonical);
    };
    QString name = stem;
    for (int number = 2; isTakenByAnother(name); ++number)
        name = stem + u'_' + QString::number(number);
    return name;
}

void TableLibrary::startNext()
{
    // One at a time and in order, so each import's name takes account of those before it.
    const auto entry
        = std::ranges::find_if(m_entries, [](const Entry& each) { return !each.state.error; });
    if (entry == m_entries.end() || entry->running)
        return;
    const qint64 id = entry->state.id;
    entry->state.name = nameFor(entry->state.sourcePath);
    entry->running = std::make_unique<TableImport>(
        m_store, m_service, entry->request, table(entry->state.name));
    connect(
        entry->running.get(), &TableImport::progressed, this,
        [this, id](double fraction) { reportProgress(id, fraction); }, Qt::QueuedConnection);
    connect(
        entry->running.get(), &TableImport::finished, this, [this, id] { finish(id); },
        Qt::QueuedConnection);
}

void TableLibrary::reportProgress(qint64 id, double fraction)
{
    const auto entry = findEntry(id);
    if (entry == m_entries.end() || entry->state.error)
        return;
    if (!entry->clock.isValid() || fraction < entry->state.progress) {
        entry->clock.start();
        entry->clockedFrom = fraction;
        entry->state.secondsLeft.reset();
    }
    entry->state.progress = fraction;
    const double seconds = static_cast<double>(entry->clock.elapsed()) / 1000;
    if (seconds >= 0.5 && fraction > entry->clockedFrom)
        entry->state.secondsLeft = seconds * (1 - fraction) / (fraction - entry->clockedFrom);
    emit pendingChanged();
}

void TableLibrary::finish(qint64 id)
{
    const auto entry = findEntry(id);
    if (entry == m_entries.end())
        return;
    const QString name = entry->state.name;
    const int previewRows = entry->request.previewRows;
    const auto before = table(name);
    const SourceState stateBefore = sourceState(name);
    const auto kept
        = entry->running->outcome().and_then([&](const Table& read) { return keep(name, read); });
    if (kept) {
        m_entries.erase(entry);
    } else {
        entry->running.reset();
        entry->state.error = kept.error();
        entry->state.secondsLeft.reset();
    }
    startNext();
    emit pendingChanged();
    if (!kept) {
        emit failed(kept.error(), id);
        return;
    }
    if (before != table(name) || stateBefore != SourceState::Unchanged)
        emit changed();
    emit imported(withFirstRows(*kept, previewRows), id);
}

Result<Table> TableLibrary::keep(const QString& name, Table table)
{
    table.name = name;
    if (const Table* earlier = m_store.find(name)) {
        QHash<QString, QString> descriptions;
        for (const Column& column : earlier->columns)
            descriptions.insert(column.name, column.description);
        for (Column& column : table.columns)
            column.description = descriptions.value(column.name);
    }
    if (const auto saved = m_store.save(withFirstRows(table, defaultPreviewRows)); !saved)
        return errorOf(saved);
    m_sourceStates.remove(table.fileId);
    return table;
}

std::vector<TableLibrary::Entry>::iterator TableLibrary::findEntry(qint64 id)
{
    return std::ranges::find(m_entries, id, [](const Entry& entry) { return entry.state.id; });
}

} // namespace assay
