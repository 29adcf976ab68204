#include "store/import_queue.h"

#include "core/text.h"
#include "data/source_file.h"
#include "store/privacy.h"
#include "store/table_store.h"

#include <QElapsedTimer>
#include <QHash>
#include <QLocale>
#include <QTimer>

#include <cmath>

namespace assay {
namespace {

Table withFirstRows(Table table, int count)
{
    while (table.rows.size() > std::max(count, 0))
        table.rows.removeLast();
    return table;
}

/// What the user gave a table outlives a new reading of its source.
void inheritFrom(const Table& earlier, Table& table)
{
    QHash<QString, QString> descriptions;
    for (const Column& column : earlier.columns)
        descriptions.insert(column.name, column.description);
    for (Column& column : table.columns)
        column.description = descriptions.value(column.name);
    table.formerNames = earlier.formerNames;
    if (table.fileId == earlier.fileId)
        table.profile = earlier.profile;
}

} // namespace

QString PendingImport::progressText() const
{
    const QString percent = QLocale().toString(qRound(progress * 100));
    return secondsLeft ? ImportQueue::tr("Reading… %1%, %2 left")
                             .arg(percent, formatSeconds(std::ceil(*secondsLeft)))
                       : ImportQueue::tr("Reading… %1%").arg(percent);
}

struct ImportQueue::Entry {
    PendingImport state;
    std::unique_ptr<TableImport> running;
    QElapsedTimer clock; ///< From the first progress, so that starting the sandbox is left out.
    double clockedFrom = 0;
};

ImportQueue::ImportQueue(TableStore& store, DataService& service, const Privacy& privacy)
    : m_store(store)
    , m_service(service)
    , m_privacy(privacy)
{
}

ImportQueue::~ImportQueue() = default;

qint64 ImportQueue::add(const QString& name, const ImportRequest& request)
{
    std::erase_if(m_entries,
        [&](const Entry& entry) { return entry.state.error && entry.state.name == name; });
    const qint64 id = ++m_lastId;
    m_entries.push_back({{id, name, request}});
    startNext();
    emit pendingChanged();
    return id;
}

QList<PendingImport> ImportQueue::pending() const
{
    QList<PendingImport> list;
    for (const Entry& entry : m_entries)
        list.append(entry.state);
    return list;
}

void ImportQueue::drop(qint64 id)
{
    const auto entry = findEntry(id);
    if (entry == m_entries.end())
        return;
    if (!entry->state.error)
        QTimer::singleShot(0, this, [this, id] { emit failed(cancelledJob().value(), id); });
    m_entries.erase(entry);
    startNext();
    emit pendingChanged();
}

void ImportQueue::rename(const QString& name, const QString& newName)
{
    std::erase_if(m_entries,
        [&](const Entry& entry) { return entry.state.error && entry.state.name == newName; });
    for (Entry& entry : m_entries) {
        if (entry.state.name == name)
            entry.state.name = newName;
    }
}

void ImportQueue::startNext()
{
    const auto entry
        = std::ranges::find_if(m_entries, [](const Entry& each) { return !each.state.error; });
    if (entry == m_entries.end() || entry->running)
        return;
    const qint64 id = entry->state.id;
    const Table* earlier = m_store.find(entry->state.name);
    // The copy that was named belongs to the table as it was, and goes when that is replaced.
    if (Source& source = entry->state.request.source; earlier && !source.storedCopy.isEmpty())
        source.storedCopy = m_store.sourceCopyPath(earlier->fileId);
    entry->running = std::make_unique<TableImport>(
        m_store, m_service, entry->state.request, earlier ? std::optional(*earlier) : std::nullopt);
    const TableImport* running = entry->running.get();
    connect(
        running, &TableImport::progressed, this,
        [this, id](double fraction) { reportProgress(id, fraction); }, Qt::QueuedConnection);
    connect(
        running, &TableImport::firstRowsRead, this,
        [this, id](const Table& start) {
            if (const auto reading = findEntry(id); reading != m_entries.end()) {
                reading->state.firstRows = start;
                emit pendingChanged();
            }
        },
        Qt::QueuedConnection);
    connect(
        running, &TableImport::finished, this, [this, id] { finish(id); }, Qt::QueuedConnection);
}

void ImportQueue::reportProgress(qint64 id, double fraction)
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

void ImportQueue::finish(qint64 id)
{
    const auto entry = findEntry(id);
    if (entry == m_entries.end())
        return;
    const QString name = entry->state.name;
    const int previewRows = entry->state.request.previewRows;
    const Table* earlier = m_store.find(name);
    const Table before = earlier ? *earlier : Table();
    const auto table = entry->running->outcome().and_then(
        [&](const Table& read) { return keep(entry->state, read); });
    if (table) {
        m_entries.erase(entry);
    } else {
        entry->running.reset();
        entry->state.error = table.error();
        entry->state.secondsLeft.reset();
        entry->state.firstRows.reset();
    }
    startNext();
    emit pendingChanged();
    if (table)
        emit kept(withFirstRows(*table, previewRows), before, id);
    else
        emit failed(table.error(), id);
}

Result<Table> ImportQueue::keep(const PendingImport& import, Table table)
{
    table.name = import.name;
    if (const Table* earlier = m_store.find(table.name))
        inheritFrom(*earlier, table);
    m_privacy.inherit(table, import.request.derivation);
    return m_store.save(withFirstRows(table, defaultPreviewRows)).map([&] { return table; });
}

std::vector<ImportQueue::Entry>::iterator ImportQueue::findEntry(qint64 id)
{
    return std::ranges::find(m_entries, id, [](const Entry& entry) { return entry.state.id; });
}

} // namespace assay
