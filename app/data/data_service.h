#pragma once

#include "core/result.h"
#include "data/table.h"

#include <QObject>

#include <memory>

namespace assay {

struct Runtime;

/// A block of a table. Both ranges are clipped to the table, so a count may be too large.
struct PageRequest {
    qint64 firstRow = 0;
    int rowCount = 0;
    int firstColumn = 0;
    int columnCount = 0;
};

struct Page {
    qint64 firstRow = 0;
    int firstColumn = 0;
    /// Each an array of JSON values, one per column asked for. Text is cut at 1,000 characters.
    QJsonArray rows;
};

struct NamedFile {
    QString name; ///< What the table's source column and its notices call it.
    QString path;

    bool operator==(const NamedFile&) const = default;
};

/// One or more files to be read as one table.
struct ReadRequest {
    QString subject; ///< What error messages name.
    QList<NamedFile> files;
    ImportOptions options;
    int rows = defaultPreviewRows;
    bool durable = true; ///< False for a table that need not survive a power cut.
};

/// How the start of a source reads.
struct Preview {
    Table table;
    bool partial = false; ///< There is more, so counts and types may yet change.
    QStringList head; ///< The first lines of a text file, as they are.
};

/// Reads files in a sandbox that sees nothing but the descriptors it is handed and a spill folder.
/// It starts when first needed, and again after a crash.
class DataService : public QObject {
    Q_OBJECT

public:
    using JobId = qint64;
    /// From 0 to 1. It may step back, when a late value makes the reader start over.
    using Progress = std::function<void(double fraction)>;
    /// Receives the `update` and `first_rows` messages that come before a job's last.
    using Update = std::function<void(const QJsonObject& message)>;
    /// The table has only its columns' names and types, and `rows`.
    using FirstRows = std::function<void(const Table& start)>;

    /// The spill folder is made in `cacheDir`, or with none in the system's temporary folder.
    explicit DataService(
        const Runtime& runtime, const QString& cacheDir = {}, QObject* parent = nullptr);
    ~DataService() override;

    /// Starts the sandbox in the background, so that the first job does not wait for it.
    void warmUp();

    /// Sends any request of docs/data-service.md, with read-only descriptors for `readPaths` and
    /// then the new files `createPaths`, which are removed unless the job succeeds. `done` gets the
    /// last message, with the job's `rows` messages gathered into its `rows`.
    JobId request(const QJsonObject& request, const QStringList& readPaths,
        const QStringList& createPaths, QObject* context, Progress progress,
        Callback<QJsonObject> done, Update update = {});

    /// Sends an `export.` request with `readPaths` attached. Each of `targets` is written under
    /// another name, and replaced only once the job has succeeded.
    JobId exportFiles(const QJsonObject& request, const QStringList& readPaths,
        const QStringList& targets, QObject* context, Progress progress,
        Callback<QJsonObject> done);

    /// Writes the files to the new Arrow file `target`, which is removed unless the job succeeds.
    /// The table tells of the content and the options, not of its name or source. Imports run one
    /// at a time, in order.
    JobId importFiles(const ReadRequest& request, const QString& target, QObject* context,
        Progress progress, FirstRows firstRows, Callback<Table> done);
    JobId importFile(const QString& source, const QString& target, const ImportOptions& options,
        int previewRows, QObject* context, Progress progress, Callback<Table> done);

    /// Reads only the start, and writes nothing. Answered during an import too.
    JobId preview(const ReadRequest& request, QObject* context, Callback<Preview> done);

    /// Answered during an import too.
    JobId fetchPage(const QString& tablePath, const PageRequest& request, QObject* context,
        Callback<Page> done);

    /// The service keeps the file open until it ends. Removing the file is then quick, because its
    /// blocks are freed only as the service goes.
    void holdOpen(const QString& path);

    /// The job's callback gets Error::Kind::Cancelled. Does nothing for a finished job.
    /// Destroying a job's context cancels it too.
    void cancel(JobId id);

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace assay
