#pragma once

#include "store/import_queue.h"
#include "store/source_check.h"

#include <QHash>
#include <QObject>

#include <atomic>
#include <memory>
#include <optional>

namespace assay {

class Privacy;
class Project;
class TableCopies;
class TableProfiler;

/// A project's tables, and the imports that make them. Destroy it before the project and the
/// service.
class TableLibrary : public QObject {
    Q_OBJECT

public:
    TableLibrary(Project& project, DataService& service, QObject* parent = nullptr);
    ~TableLibrary() override;

    Project& project() const { return m_project; }
    DataService& service() const { return m_service; }
    Privacy& privacy() const { return *m_privacy; }
    TableCopies& copies() const { return *m_copies; }
    /// For a project that is thrown away: nothing waits for the disk, and no source is copied.
    void setThrowAway();

    /// In the order of their first import.
    QList<Table> tables() const;
    std::optional<Table> table(const QString& name) const;
    /// A workbook may have given several.
    QList<Table> tablesFrom(const Source& source) const;
    /// Those among which chooseParts() chooses: in a zip, the sheets of the table's own workbook.
    QList<Table> siblingsOf(const Table& table) const;
    /// Its Arrow file, for the data service.
    QString tablePath(const Table& table) const;

    /// Returns an id, for which exactly one of imported() and failed() follows, never within this
    /// call. The same source again reports the existing table, and refreshes it if the content or
    /// the options differ; with no options, the table's own are kept. Another source with the same
    /// name gets `_2`, and a chosen sheet or member is added to the name.
    qint64 importSource(const Source& source, const ImportOptions& options = {},
        int previewRows = defaultPreviewRows);
    /// A file or a folder.
    qint64 importFile(const QString& path, const ImportOptions& options = {},
        int previewRows = defaultPreviewRows);
    /// For a file that code may have written in the privacy era `era`. Its table never looks at the
    /// file again, and is hidden whole like one saved from a step's result.
    qint64 importSnapshot(const QString& path, int era, const ImportOptions& options = {});
    /// The project keeps the text as the table's source.
    Result<qint64> importText(const QString& text);
    /// Adds the table that the service writes for `request`, given `readPath` and a new file. The
    /// name is made plain and unique. For a step's result, `resultEra` is its privacy era.
    qint64 deriveTable(const QString& name, const QJsonObject& request, const QString& readPath,
        const QString& derivation = {}, int resultEra = 0);

    /// Imports a table's source again with its options, keeping the column descriptions.
    Result<qint64> refresh(const QString& name);
    /// How the table or pending import of this name is read. Nothing for a saved view.
    std::optional<ImportRequest> requestFor(const QString& name) const;
    /// Reads a table or a pending import anew with these options in place of its own. When the
    /// original is gone, the project's copy is read.
    Result<qint64> reread(const QString& name, const ImportOptions& options);
    /// Leaves one table for each of these parts of the table's source, and none for the others.
    Result<> chooseParts(const QString& name, const QStringList& parts);

    QList<PendingImport> pending() const;
    std::optional<PendingImport> pendingImport(const QString& name) const;
    /// Ends a waiting or running import and drops it from pending(). failed() reports Cancelled.
    void cancel(qint64 id);
    /// Drops a failed import from pending().
    void dismiss(qint64 id);

    /// Compares every source with its table in the background; changed() tells of a new state.
    void checkSources();
    SourceState sourceState(const QString& name) const;

    /// Computes the profile of each table that has none; changed() tells of each outcome.
    void profileTables();
    bool isProfiling() const;
    /// From 0 to 1; nothing unless that table is being profiled.
    std::optional<double> profileProgress(const QString& name) const;
    /// It then has a profileError(), until profileTables() is called again.
    void cancelProfile(const QString& name);
    std::optional<Error> profileError(const QString& name) const;

    /// Returns the new name, which is `wanted` made plain.
    Result<QString> rename(const QString& name, const QString& wanted);
    /// The source file is left alone.
    Result<> remove(const QString& name);
    Result<> setColumnDescription(
        const QString& name, const QString& column, const QString& description);

    /// Refuses a table's source, and any place within the project.
    Result<> checkExportTarget(const QString& path) const;

    /// Makes `dir`, one of Project::runDir(), hold exactly one <name>.arrow for each table. One
    /// with hidden columns is there as its copy without them, once that is complete.
    Result<> linkInto(const QString& dir) const;

signals:
    /// tables(), a sourceState(), a profileError() or what linkInto() gives is different.
    void changed();
    /// Comes before the changed() that goes with it.
    void renamed(const QString& name, const QString& newName);
    /// pending() is different, if only in its progress.
    void pendingChanged();
    /// An import has joined pending().
    void importStarted(const QString& name);
    void imported(const assay::Table& table, qint64 id);
    void failed(const assay::Error& error, qint64 id);
    /// Something that the user asked of the tables in a pane could not be done.
    void problem(const assay::Error& error);
    /// Every checkSources() has finished.
    void sourcesChecked();
    void profilingProgressed();
    /// isProfiling() has become false.
    void profilingFinished();

private:
    static tl::unexpected<Error> noSuchTable(const QString& name);
    qint64 enqueue(const QString& name, ImportRequest request);
    bool isTaken(const QString& name) const;
    QString freeName(const QString& wanted) const;
    Result<qint64> enqueueAgain(const QString& name, const ImportRequest& request);
    Result<> pinPart(const Table& table);
    void onKept(const Table& table, const Table& before, qint64 id);
    void noteSource(const SourceCheck& check);
    void removeUnusedPastes();
    QString fileIdOf(const QString& name) const;

    Project& m_project;
    TableStore& m_store;
    DataService& m_service;
    std::unique_ptr<Privacy> m_privacy;
    std::unique_ptr<TableCopies> m_copies;
    ImportQueue m_queue;
    std::unique_ptr<TableProfiler> m_profiler;
    bool m_durable = true;
    int m_checksWanted = 0; ///< Counting the checkSources() that runs.
    QStringList m_pastes; ///< Files of pasted text that no table has a copy of yet.
    QHash<QString, SourceState> m_sourceStates; ///< By fileId.
    std::shared_ptr<std::atomic_bool> m_closing = std::make_shared<std::atomic_bool>(false);
};

} // namespace assay
