#pragma once

#include "data/source.h"

#include <atomic>
#include <optional>

namespace assay {

class TableStore;

/// A table that the data service makes from another.
struct Derivation {
    QJsonObject request;
    QString readPath;
    QString description;
    QString family; ///< These two of the table that is read, if it is one of the project's.
    QStringList hiddenColumns;
    int era = 0; ///< The privacy era in which its rows were computed.
};

struct ImportRequest {
    Source source;
    ImportOptions options;
    int previewRows = defaultPreviewRows;
    /// False spares a project that is thrown away the waits for the disk and the source's copy.
    bool durable = true;
    /// For Origin::Derived. With a file as the source, its description makes the table a snapshot.
    Derivation derivation;

    /// The file is read once, and the table then counts as saved from a step's result.
    bool isSnapshot() const
    {
        return source.origin == Origin::File && !derivation.description.isEmpty();
    }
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
    void firstRowsRead(const assay::Table& start);
    /// Sent once. Connect it queued to destroy the import in answer.
    void finished();

private:
    void begin();
    void derive();
    void compareWithEarlier();
    bool earlierMayHold() const;
    void hashSource(const QString& copyPath, const std::function<void(const QString&)>& then);
    void readSource();
    void takeTable(const Result<Table>& table);
    void finishIfComplete();
    Table described(Table table) const;
    void finish(const Result<Table>& outcome);

    TableStore& m_store;
    DataService& m_service;
    ImportRequest m_request;
    std::optional<Table> m_earlier;
    SourceListing m_listing;
    QString m_fileId;
    DataService::JobId m_job = 0;
    std::optional<Table> m_table;
    QString m_sha256;
    Result<Table> m_outcome;
    std::shared_ptr<std::atomic_bool> m_stop = std::make_shared<std::atomic_bool>(false);
};

} // namespace assay
