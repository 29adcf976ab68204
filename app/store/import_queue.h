#pragma once

#include "store/table_import.h"

#include <memory>
#include <vector>

namespace assay {

class Privacy;

/// An import that is waiting, running, or has failed and was not dismissed yet.
struct PendingImport {
    qint64 id = 0;
    QString name; ///< Of the table it makes or refreshes.
    ImportRequest request;
    double progress = 0; ///< From 0 to 1.
    std::optional<double> secondsLeft; ///< Absent until it can be estimated.
    std::optional<Table> firstRows; ///< Only columns and rows, whose types may yet widen.
    std::optional<Error> error;

    /// "Reading… 62%, 3 s left".
    QString progressText() const;
};

/// Runs imports one at a time and in order, and saves the tables that they give.
class ImportQueue : public QObject {
    Q_OBJECT

public:
    ImportQueue(TableStore& store, DataService& service, const Privacy& privacy);
    ~ImportQueue() override;

    /// It takes the place of a failed import of that name.
    qint64 add(const QString& name, const ImportRequest& request);
    QList<PendingImport> pending() const;
    /// Drops an import. For one that had not failed, failed() then reports Cancelled.
    void drop(qint64 id);
    void rename(const QString& name, const QString& newName);

signals:
    void pendingChanged();
    /// The store has the table. `before` is the one it had by that name, or an empty one.
    void kept(const assay::Table& table, const assay::Table& before, qint64 id);
    void failed(const assay::Error& error, qint64 id);

private:
    struct Entry;

    void startNext();
    void reportProgress(qint64 id, double fraction);
    void finish(qint64 id);
    Result<Table> keep(const PendingImport& import, Table table);
    std::vector<Entry>::iterator findEntry(qint64 id);

    TableStore& m_store;
    DataService& m_service;
    const Privacy& m_privacy;
    std::vector<Entry> m_entries;
    qint64 m_lastId = 0;
};

} // namespace assay
