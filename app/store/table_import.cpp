#include "store/table_import.h"

#include "core/background.h"
#include "core/hashing.h"
#include "data/table_message.h"
#include "store/files.h"
#include "store/fingerprint.h"
#include "store/source_check.h"
#include "store/table_store.h"

#include <QFileInfo>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int leftOutNamed = 5;

} // namespace

TableImport::TableImport(
    TableStore& store, DataService& service, ImportRequest request, std::optional<Table> earlier)
    : m_store(store)
    , m_service(service)
    , m_request(std::move(request))
    , m_earlier(std::move(earlier))
{
    m_request.previewRows = std::max(m_request.previewRows, defaultPreviewRows);
    begin();
}

TableImport::~TableImport()
{
    *m_stop = true;
    m_service.cancel(m_job);
    const auto& tables = m_store.all();
    if (!m_fileId.isEmpty() && std::ranges::find(tables, m_fileId, &Table::fileId) == tables.end())
        m_store.removeFiles(m_fileId);
}

void TableImport::begin()
{
    const auto fileId = m_store.newFileId();
    if (!fileId) {
        QTimer::singleShot(0, this, [this, fileId] { finish(errorOf(fileId)); });
        return;
    }
    m_fileId = *fileId;
    if (m_request.source.origin == Origin::Derived) {
        derive();
        return;
    }
    inBackground(
        this, [source = m_request.source] { return listSource(source); },
        [this](const Result<SourceListing>& listing) {
            if (!listing)
                return finish(errorOf(listing));
            m_listing = *listing;
            earlierMayHold() ? compareWithEarlier() : readSource();
        });
}

void TableImport::derive()
{
    QJsonObject request = m_request.derivation.request;
    request.insert(u"rows", m_request.previewRows);
    // Nothing reads a saved view again, so its file's id stands for its content.
    m_sha256 = sha256(m_fileId.toLatin1());
    m_job = m_service.request(
        request, {m_request.derivation.readPath}, {m_store.arrowPath(m_fileId)}, this,
        [this](double fraction) { emit progressed(fraction); },
        [this](const Result<QJsonObject>& message) {
            takeTable(
                message.and_then([](const QJsonObject& json) { return tableInMessage(json); }));
        });
}

bool TableImport::earlierMayHold() const
{
    // One without a format is from a reader that guessed less.
    return m_earlier && !m_earlier->format.isEmpty() && m_earlier->options == m_request.options
        && m_earlier->sourceSize == m_listing.stamp.size
        && m_earlier->rows.size() >= std::min<qint64>(m_request.previewRows, m_earlier->rowCount)
        && QFileInfo::exists(m_store.arrowPath(m_earlier->fileId));
}

void TableImport::compareWithEarlier()
{
    hashSource({}, [this](const QString& hash) {
        if (hash != m_earlier->sha256)
            return readSource();
        applyStamp(*m_earlier, m_listing.stamp);
        finish(*m_earlier);
    });
}

void TableImport::hashSource(
    const QString& copyPath, const std::function<void(const QString&)>& then)
{
    inBackground(
        this,
        [source = m_request.source, files = m_listing.files, copyPath, stop = m_stop] {
            return takeFingerprint(source, files, copyPath, *stop);
        },
        [this, then](const Result<QString>& hash) { hash ? then(*hash) : finish(errorOf(hash)); });
}

void TableImport::readSource()
{
    m_job = m_service.importFiles(
        {m_request.source.subject(), m_listing.files, m_request.options, m_request.previewRows,
            m_request.durable},
        m_store.arrowPath(m_fileId), this, [this](double fraction) { emit progressed(fraction); },
        [this](const Table& start) { emit firstRowsRead(start); },
        [this](const Result<Table>& table) { takeTable(table); });
    hashSource(m_request.durable ? m_store.sourceCopyPath(m_fileId) : QString(),
        [this](const QString& hash) {
            m_sha256 = hash;
            finishIfComplete();
        });
}

void TableImport::takeTable(const Result<Table>& table)
{
    if (!table)
        return finish(table);
    m_table = *table;
    finishIfComplete();
}

void TableImport::finishIfComplete()
{
    if (!m_table || m_sha256.isEmpty())
        return;
    inBackground(
        this,
        [files = m_listing.files, stored = m_store.arrowPath(m_fileId),
            durable = m_request.durable] {
            // The record must not reach the disk before what it names.
            if (durable) {
                syncPath(stored);
                syncPath(QFileInfo(stored).path());
            }
            return stampOf(files);
        },
        [this](const SourceStamp& stamp) {
            // The hash describes the table only if the files held still for both readings.
            if (m_listing.files.isEmpty() || stamp == m_listing.stamp)
                return finish(described(*m_table));
            finish(
                failure(tr("%1 changed while it was being read.").arg(m_request.source.subject()),
                    tr("Add it again once it is complete.")));
        });
}

Table TableImport::described(Table table) const
{
    table.fileId = m_fileId;
    table.sha256 = m_sha256;
    table.origin = m_request.isSnapshot() ? Origin::Derived : m_request.source.origin;
    table.sourcePath = m_request.source.path;
    table.sourceFiles = m_request.source.files;
    table.derivation = m_request.derivation.description;
    applyStamp(table, m_listing.stamp);
    if (const QStringList& leftOut = m_listing.leftOut; !leftOut.isEmpty()) {
        table.notices.append({u"files_left_out"_s,
            {{u"names"_s, QJsonArray::fromStringList(leftOut.mid(0, leftOutNamed))},
                {u"count"_s, leftOut.size()}}});
    }
    return table;
}

void TableImport::finish(const Result<Table>& outcome)
{
    if (m_stop->exchange(true))
        return;
    m_outcome = outcome;
    emit finished();
}

} // namespace assay
