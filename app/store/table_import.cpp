#include "store/table_import.h"

#include "core/background.h"
#include "store/table_store.h"

#include <QFileInfo>
#include <QTimer>

namespace assay {

TableImport::TableImport(
    TableStore& store, DataService& service, ImportRequest request, std::optional<Table> earlier)
    : m_store(store)
    , m_service(service)
    , m_request(std::move(request))
    , m_earlier(std::move(earlier))
{
    QTimer::singleShot(0, this, &TableImport::begin);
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
    if (!earlierMayHold()) {
        readSource();
        return;
    }
    hashSource({}, [this](const Fingerprint& fingerprint) {
        if (fingerprint.sha256 != m_earlier->sha256) {
            readSource();
            return;
        }
        m_earlier->sourceModified = fingerprint.modified;
        finish(*m_earlier);
    });
}

bool TableImport::earlierMayHold() const
{
    return m_earlier && m_earlier->options == m_request.options
        && m_earlier->sourceSize == QFileInfo(m_request.sourcePath).size()
        && m_earlier->rows.size() >= std::min<qint64>(m_request.previewRows, m_earlier->rowCount)
        && QFileInfo::exists(m_store.arrowPath(m_earlier->fileId));
}

void TableImport::hashSource(
    const QString& copyPath, const std::function<void(const Fingerprint&)>& then)
{
    inBackground(
        this,
        [path = m_request.sourcePath, copyPath, stop = m_stop] {
            return takeFingerprint(path, copyPath, *stop);
        },
        [this, then](const Result<Fingerprint>& fingerprint) {
            if (fingerprint)
                then(*fingerprint);
            else
                finish(errorOf(fingerprint));
        });
}

void TableImport::readSource()
{
    const auto fileId = m_store.newFileId();
    if (!fileId) {
        finish(errorOf(fileId));
        return;
    }
    m_fileId = *fileId;
    m_job = m_service.importFile(
        m_request.sourcePath, m_store.arrowPath(m_fileId), m_request.options,
        std::max(m_request.previewRows, defaultPreviewRows), this,
        [this](double fraction) { emit progressed(fraction); },
        [this](const Result<Table>& table) {
            if (!table) {
                finish(table);
                return;
            }
            m_table = *table;
            const QFileInfo source(m_request.sourcePath);
            m_table->sourcePath = m_request.sourcePath;
            m_table->sourceSize = source.size();
            m_table->sourceModified = source.lastModified();
            finishIfComplete();
        });
    hashSource(m_store.sourceCopyPath(m_fileId), [this](const Fingerprint& fingerprint) {
        m_fingerprint = fingerprint;
        finishIfComplete();
    });
}

void TableImport::finishIfComplete()
{
    if (!m_table || !m_fingerprint)
        return;
    // The hash describes the table only if the file held still for both readings.
    if (m_table->sourceSize != m_fingerprint->size
        || m_table->sourceModified != m_fingerprint->modified) {
        finish(failure(tr("%1 changed while it was being read.").arg(m_request.sourcePath),
            tr("Add it again once it is complete.")));
        return;
    }
    m_table->fileId = m_fileId;
    m_table->sha256 = m_fingerprint->sha256;
    finish(*m_table);
}

void TableImport::finish(const Result<Table>& outcome)
{
    if (m_stop->exchange(true))
        return;
    m_outcome = outcome;
    emit finished();
}

} // namespace assay
