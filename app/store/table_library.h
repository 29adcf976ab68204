#pragma once

#include "core/result.h"
#include "data/table.h"

#include <QHash>
#include <QObject>

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

namespace assay {

class DataService;
class Project;
class TableImport;
class TableStore;

/// An import that is waiting, running, or has failed and was not dismissed yet.
struct PendingImport {
    qint64 id = 0;
    QString name; ///< Of the table it makes or refreshes. While it waits, it may yet gain `_2`.
    QString sourcePath;
    double progress = 0; ///< From 0 to 1.
    std::optional<double> secondsLeft; ///< Absent until it can be estimated.
    std::optional<Error> error;
};

enum class SourceState { Unchanged, Changed, Missing };

/// A project's tables, and the imports that make them. Destroy it before the project and the
/// service.
class TableLibrary : public QObject {
    Q_OBJECT

public:
    TableLibrary(Project& project, DataService& service, QObject* parent = nullptr);
    ~TableLibrary() override;

    /// In the order of their first import.
    QList<Table> tables() const;
    std::optional<Table> table(const QString& name) const;
    /// Its Arrow file, for DataService::fetchPage().
    QString tablePath(const Table& table) const;

    /// Returns an id, for which exactly one of imported() and failed() follows, never within this
    /// call. The same file again reports the existing table, and refreshes it if the content or the
    /// options differ. Another file with the same stem gets `_2`.
    qint64 importFile(const QString& path, const ImportOptions& options = {},
        int previewRows = defaultPreviewRows);
    /// Imports a table's source again with its options, keeping the column descriptions.
    Result<qint64> refresh(const QString& name);
    QList<PendingImport> pending() const;
    /// Ends a waiting or running import and drops it from pending(). failed() reports Cancelled.
    void cancel(qint64 id);
    /// Drops a failed import from pending().
    void dismiss(qint64 id);

    /// Compares every source with its table in the background; changed() tells of a new state.
    void checkSources();
    SourceState sourceState(const QString& name) const;

    /// The source file is left alone.
    Result<> remove(const QString& name);
    Result<> setColumnDescription(
        const QString& name, const QString& column, const QString& description);

    /// Makes `dir`, one of Project::runDir(), hold exactly one <name>.arrow for each table.
    Result<> linkInto(const QString& dir) const;

signals:
    /// tables() or a sourceState() is different.
    void changed();
    /// pending() is different, if only in its progress.
    void pendingChanged();
    void imported(const assay::Table& table, qint64 id);
    void failed(const assay::Error& error, qint64 id);
    /// A checkSources() has finished.
    void sourcesChecked();

private:
    struct Entry;

    QString nameFor(const QString& sourcePath) const;
    void noteSource(const Table& checked, SourceState state, const QDateTime& modified);
    void startNext();
    void reportProgress(qint64 id, double fraction);
    void finish(qint64 id);
    Result<Table> keep(const QString& name, Table table);
    std::vector<Entry>::iterator findEntry(qint64 id);

    TableStore& m_store;
    DataService& m_service;
    std::vector<Entry> m_entries;
    QHash<QString, SourceState> m_sourceStates; ///< By fileId.
    qint64 m_lastId = 0;
    std::shared_ptr<std::atomic_bool> m_closing = std::make_shared<std::atomic_bool>(false);
};

} // namespace assay
