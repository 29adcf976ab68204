#include "data/data_service.h"

#include "data/messages.h"
#include "data/source_file.h"
#include "execution/sandbox_process.h"

#include <QFileInfo>
#include <QPointer>
#include <QTimer>

#include <map>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qint64 serviceMemoryBytes = qint64{2} << 30;

/// Receives a job's last message, with its `rows` gathered into it.
using ServiceReply = Callback<QJsonObject>;

struct ServiceJob {
    QString path; ///< What messages name.
    QString target; ///< Removed unless the job succeeds.
    qsizetype maxRows = 0;
    QPointer<QObject> context;
    DataService::Progress progress;
    ServiceReply reply;
    QJsonArray rows;
    QMetaObject::Connection contextWatch;
};

/// Whether each row has a value for each column, which the table's users rely on.
bool isRectangular(const Table& table)
{
    const qsizetype width = table.columns.size();
    return width > 0 && table.lastRow.size() == (table.rowCount > 0 ? width : 0)
        && std::all_of(table.rows.begin(), table.rows.end(),
            [&](const QJsonValue& row) { return row.toArray().size() == width; });
}

} // namespace

class DataService::Private : public QObject {
public:
    explicit Private(const Runtime& runtime)
        : m_process(runtime)
    {
        connect(&m_process, &SandboxProcess::frameReceived, this, &Private::onFrame);
        connect(&m_process, &SandboxProcess::ended, this, &Private::onEnded);
    }

    ~Private() override
    {
        m_process.disconnect(this);
        for (const auto& [id, job] : m_jobs)
            removeTarget(job);
    }

    void ensureRunning()
    {
        if (!m_process.isRunning())
            m_process.start({.entry = u"data"_s, .limits = {.memoryBytes = serviceMemoryBytes}});
    }

    JobId add(ServiceJob job)
    {
        const JobId id = ++m_lastId;
        job.contextWatch
            = connect(job.context, &QObject::destroyed, this, [this, id] { cancel(id); });
        m_jobs.emplace(id, std::move(job));
        return id;
    }

    void send(JobId id, QJsonObject request, const QList<int>& descriptors)
    {
        ensureRunning();
        request.insert(u"id", id);
        if (!m_process.send(request, descriptors))
            finish(
                id, failure(DataService::tr("The request could not be sent to the data service.")));
    }

    void cancel(JobId id)
    {
        if (!m_jobs.contains(id))
            return;
        m_process.send({{u"type"_s, u"cancel"_s}, {u"id"_s, id}});
        finish(id, cancelledJob());
    }

    void finish(JobId id, const Result<QJsonObject>& outcome)
    {
        const auto node = m_jobs.extract(id);
        const ServiceJob& job = node.mapped();
        disconnect(job.contextWatch);
        if (!outcome)
            removeTarget(job);
        if (job.context)
            QTimer::singleShot(0, job.context, [reply = job.reply, outcome] { reply(outcome); });
    }

private:
    static void removeTarget(const ServiceJob& job)
    {
        if (!job.target.isEmpty())
            QFile::remove(job.target);
    }

    void onFrame(QJsonObject frame)
    {
        const QString type = frame.value(u"type").toString();
        if (type == u"ready")
            m_process.markReady();
        const JobId id = frame.value(u"id").toInteger();
        const auto found = m_jobs.find(id);
        if (found == m_jobs.end())
            return;
        ServiceJob& job = found->second;
        if (type == u"progress") {
            // A copy, because it may cancel the job that holds it.
            if (const Progress progress = job.progress)
                progress(std::clamp(frame.value(u"fraction").toDouble(), 0.0, 1.0));
        } else if (type == u"rows") {
            for (const QJsonValue row : frame.value(u"rows").toArray()) {
                if (job.rows.size() < job.maxRows)
                    job.rows.append(row);
            }
        } else if (type == u"failed") {
            finish(id,
                tl::unexpected(serviceError(
                    frame.value(u"code").toString(), frame.value(u"args").toObject(), job.path)));
        } else {
            frame.insert(u"rows", job.rows);
            finish(id, frame);
        }
    }

    void onEnded(const SandboxEnd& end)
    {
        while (!m_jobs.empty()) {
            const auto& [id, job] = *m_jobs.begin();
            Error error = end.error;
            if (end.reason != SandboxEnd::Reason::StartFailed) {
                error = {DataService::tr("The data service stopped while reading %1. %2")
                             .arg(job.path, end.error.message),
                    DataService::tr("Try again.")};
            }
            finish(id, tl::unexpected(error));
        }
    }

    SandboxProcess m_process;
    std::map<JobId, ServiceJob> m_jobs;
    JobId m_lastId = 0;
};

DataService::DataService(const Runtime& runtime, QObject* parent)
    : QObject(parent)
    , m_private(std::make_unique<Private>(runtime))
{
}

DataService::~DataService() = default;

void DataService::warmUp()
{
    m_private->ensureRunning();
}

DataService::JobId DataService::importFile(const QString& source, const QString& target,
    const ImportOptions& options, int previewRows, QObject* context, Progress progress,
    Callback<Table> done)
{
    const auto input = openSourceFile(source);
    QFile output(target);
    // Read-only from the start: only this descriptor ever writes it.
    const bool created
        = input && output.open(QIODevice::ReadWrite | QIODevice::NewOnly, QFile::ReadOwner);
    Table known{.name = tableNameFor(source),
        .sourcePath = QFileInfo(source).absoluteFilePath(),
        .options = options};
    if (input) {
        known.sourceSize = (*input)->size();
        known.sourceModified = (*input)->fileTime(QFileDevice::FileModificationTime);
    }
    auto reply = [known, target, done = std::move(done)](const Result<QJsonObject>& message) {
        done(message.and_then([&](const QJsonObject& json) -> Result<Table> {
            Table read = Table::fromJson(json);
            if (!isRectangular(read)) {
                QFile::remove(target);
                return failure(tr("The data service gave a malformed table."));
            }
            return Table{known.name, {}, known.sourcePath, {}, known.sourceSize,
                known.sourceModified, known.options, read.rowCount, read.columns, read.rows,
                read.lastRow, read.notices};
        }));
    };
    const int rows = std::max(previewRows, 0);
    const JobId id = m_private->add(
        {source, created ? target : QString(), rows, context, std::move(progress), reply});
    if (!input) {
        m_private->finish(id, errorOf(input));
    } else if (!created) {
        m_private->finish(
            id, failure(tr("%1 could not be written: %2.").arg(target, output.errorString())));
    } else {
        m_private->send(id,
            {{u"type"_s, u"import"_s}, {u"options"_s, known.toJson().value(u"options")},
                {u"rows"_s, rows}},
            {(*input)->handle(), output.handle()});
    }
    return id;
}

DataService::JobId DataService::fetchPage(
    const QString& tablePath, const PageRequest& request, QObject* context, Callback<Page> done)
{
    auto reply = [request, done = std::move(done)](const Result<QJsonObject>& message) {
        done(message.map([&](const QJsonObject& json) {
            return Page{request.firstRow, request.firstColumn, json[u"rows"].toArray()};
        }));
    };
    const JobId id = m_private->add({tablePath, {}, request.rowCount, context, {}, reply});
    const auto table = openSourceFile(tablePath);
    if (!table) {
        m_private->finish(id, errorOf(table));
    } else if (request.firstRow < 0
        || std::min({request.rowCount, request.firstColumn, request.columnCount}) < 0) {
        m_private->finish(id, badInput(tr("A page cannot have a negative position or size.")));
    } else {
        m_private->send(id,
            {{u"type"_s, u"page"_s}, {u"first_row"_s, request.firstRow},
                {u"rows"_s, request.rowCount}, {u"first_column"_s, request.firstColumn},
                {u"columns"_s, request.columnCount}},
            {(*table)->handle()});
    }
    return id;
}

void DataService::cancel(JobId id)
{
    m_private->cancel(id);
}

} // namespace assay
