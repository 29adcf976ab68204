#include "store/table_profiler.h"

#include "store/table_store.h"

using namespace Qt::StringLiterals;

namespace assay {

TableProfiler::TableProfiler(TableStore& store, DataService& service)
    : m_store(store)
    , m_service(service)
{
}

void TableProfiler::start()
{
    for (const Table& table : m_store.all()) {
        if (!table.profile.isEmpty() || m_jobs.contains(table.fileId))
            continue;
        m_errors.remove(table.fileId);
        const QString fileId = table.fileId;
        m_jobs[fileId].id = m_service.request(
            {{u"type"_s, u"explore.profile"_s}}, {m_store.arrowPath(fileId)}, {}, this,
            [this, fileId](double fraction) {
                m_jobs[fileId].progress = fraction;
                emit progressed();
            },
            [this, fileId](const Result<QJsonObject>& reply) { keep(fileId, reply); });
        emit progressed();
    }
}

std::optional<double> TableProfiler::progressOf(const QString& fileId) const
{
    return m_jobs.contains(fileId) ? std::optional(m_jobs.value(fileId).progress) : std::nullopt;
}

void TableProfiler::cancel(const QString& fileId)
{
    if (m_jobs.contains(fileId))
        m_service.cancel(m_jobs.value(fileId).id);
}

void TableProfiler::dropObsolete()
{
    const QList<Table>& tables = m_store.all();
    for (const auto& [fileId, job] : std::as_const(m_jobs).asKeyValueRange()) {
        if (std::ranges::find(tables, fileId, &Table::fileId) == tables.end())
            m_service.cancel(job.id);
    }
}

std::optional<Error> TableProfiler::errorFor(const QString& fileId) const
{
    return m_errors.contains(fileId) ? std::optional(m_errors.value(fileId)) : std::nullopt;
}

void TableProfiler::keep(const QString& fileId, const Result<QJsonObject>& reply)
{
    m_jobs.remove(fileId);
    const QList<Table>& tables = m_store.all();
    if (const auto found = std::ranges::find(tables, fileId, &Table::fileId);
        found != tables.end()) {
        const auto saved = reply.and_then([&](const QJsonObject& message) {
            Table profiled = *found;
            profiled.profile = message[u"profile"].toObject();
            return m_store.save(profiled);
        });
        if (!saved)
            m_errors.insert(fileId, saved.error());
        emit settled();
    }
    if (!isBusy())
        emit finished();
}

} // namespace assay
