#pragma once

#include "data/data_service.h"
#include "store/fingerprint.h"

#include <optional>

namespace assay {

class TableStore;

struct ImportRequest {
    QString sourcePath;
    ImportOptions options;
    int previewRows = defaultPreviewRows;
};

/// Turns one source into a table's files: the data service reads it while a thread hashes and
/// copies it. It writes no record.
class TableImport : public QObject {
    Q_OBJECT

public:
    /// `earlier` is the table that this source gave before. It is the outcome when it still holds.
    TableImport(TableStore& store, DataService& service, ImportRequest request,
        std::optional<Table> earlier);
    /// Stops the work, and removes its files unless the store has a table with them by now.
    ~TableImport() override;

    /// Once finished() has been sent.
    Result<Table> outcome() const { return m_outcome; }

signals:
    void progressed(double fraction);
    /// Sent once. Connect it queued to destroy the import in answer.
    void finished();

private:
    void begin();
    bool earlierMayHold() const;
    void hashSource(const QString& copyPath, const std::function<void(const Fingerprint&)>& then);
    void readSource();
    void finishIfComplete();
    void finish(const Result<Table>& outcome);

    TableStore& m_store;
    DataService& m_service;
    ImportRequest m_request;
    std::optional<Table> m_earlier;
    QString m_fileId;
    DataService::JobId m_job = 0;
    std::optional<Table> m_table;
    Result<Table> m_outcome;
    std::optional<Fingerprint> m_fingerprint;
    std::shared_ptr<std::atomic_bool> m_stop = std::make_shared<std::atomic_bool>(false);
};

} // namespace assay
