#include "store/table_copies.h"

#include "data/hidden_columns.h"
#include "data/view.h"
#include "store/files.h"
#include "store/project.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QString copyKey(const Table& table)
{
    QString key = table.fileId;
    for (const int position : visibleColumns(table))
        key += u' ' + QString::number(position);
    return key;
}

} // namespace

TableCopies::TableCopies(Project& project, DataService& service)
    : m_project(project)
    , m_service(service)
{
}

void TableCopies::update()
{
    QStringList unwanted = m_copies.keys();
    for (const Table& table : m_project.tables().all()) {
        if (!hasHiddenColumns(table) || visibleColumns(table).isEmpty())
            continue;
        if (const QString key = copyKey(table); !unwanted.removeOne(key))
            start(table, key);
    }
    for (const QString& key : std::as_const(unwanted)) {
        const Copy copy = m_copies.take(key);
        m_service.cancel(copy.job);
        removeWithoutWaiting(copy.path);
    }
}

void TableCopies::retry()
{
    m_copies.removeIf([](QHash<QString, Copy>::iterator copy) { return copy->error.has_value(); });
    update();
}

QString TableCopies::fileFor(const Table& table) const
{
    if (!hasHiddenColumns(table))
        return m_project.tables().arrowPath(table.fileId);
    const Copy copy = m_copies.value(copyKey(table));
    return copy.complete ? copy.path : QString();
}

bool TableCopies::isBusy() const
{
    return std::any_of(m_copies.begin(), m_copies.end(),
        [](const Copy& copy) { return !copy.complete && !copy.error; });
}

std::optional<Error> TableCopies::error() const
{
    for (const Copy& copy : m_copies) {
        if (copy.error)
            return copy.error;
    }
    return {};
}

void TableCopies::start(const Table& table, const QString& key)
{
    const auto worded = [name = table.name](const Error& cause) {
        return Error{
            tr("“%1” could not be copied without its hidden columns. %2").arg(name, cause.message),
            cause.remedy};
    };
    const auto dir = m_project.runDir(u"copies"_s);
    if (!dir) {
        m_copies[key].error = worded(dir.error());
        return;
    }
    const QString path = u"%1/%2.arrow"_s.arg(*dir, QString::number(++m_started));
    const DataService::JobId job = m_service.request(
        {{u"type"_s, u"copy"_s}, {u"columns"_s, columnsToJson(visibleColumns(table))}},
        {m_project.tables().arrowPath(table.fileId)}, {path}, this, {},
        [this, key, path, worded](const Result<QJsonObject>& reply) {
            if (const auto copy = m_copies.find(key);
                copy != m_copies.end() && copy->path == path) {
                copy->complete = reply.has_value();
                if (!reply)
                    copy->error = worded(reply.error());
            }
            emit settled();
        });
    m_copies.insert(key, {path, job});
}

} // namespace assay
