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

/// Reads files in a sandbox that sees nothing but the descriptors it is handed.
/// It starts when first needed, and again after a crash.
class DataService : public QObject {
    Q_OBJECT

public:
    using JobId = qint64;
    /// From 0 to 1. It may step back, when a late value makes the reader start over.
    using Progress = std::function<void(double fraction)>;

    explicit DataService(const Runtime& runtime, QObject* parent = nullptr);
    ~DataService() override;

    /// Starts the sandbox in the background, so that the first job does not wait for it.
    void warmUp();

    /// Writes `source` to the new Arrow file `target`, which is removed unless the job succeeds.
    /// The table comes without `fileId` and `sha256`. Imports run one at a time, in order.
    JobId importFile(const QString& source, const QString& target, const ImportOptions& options,
        int previewRows, QObject* context, Progress progress, Callback<Table> done);

    /// Answered during an import too.
    JobId fetchPage(const QString& tablePath, const PageRequest& request, QObject* context,
        Callback<Page> done);

    /// The job's callback gets Error::Kind::Cancelled. Does nothing for a finished job.
    /// Destroying a job's context cancels it too.
    void cancel(JobId id);

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace assay
