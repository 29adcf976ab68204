#include "data/data_service.h"

#include "data/export_messages.h"
#include "data/messages.h"
#include "data/source_file.h"
#include "data/spill_folder.h"
#include "data/staged_file.h"
#include "data/table_message.h"
#include "execution/sandbox_process.h"

#include <QFileInfo>
#include <QPointer>
#include <QTimer>

#include <limits>
#include <map>
#include <sys/resource.h>

using namespace Qt::StringLiterals;

namespace assay {

struct ServiceJob {
    QString subject; ///< What messages name.
    QPointer<QObject> context;
    Callback<QJsonObject> reply;
    DataService::Progress progress;
    DataService::Update update;
    qsizetype maxRows = std::numeric_limits<qsizetype>::max();
    QStringList created; ///< Removed unless the job succeeds.
    QList<std::shared_ptr<StagedFile>> staged; ///< An export's files, committed if it succeeds.
    QJsonArray rows;
    QMetaObject::Connection contextWatch;
};

namespace {

constexpr qint64 serviceMemoryBytes = qint64{2} << 30;

struct ServiceFiles {
    QList<NamedFile> attached;
    QStringList read;
    QStringList created;
    QStringList replaced;
};

/// macOS starts programs with room for 256, too few for a folder of files. Children inherit it.
void allowManyOpenFiles()
{
    constexpr rlim_t wanted = 2048;
    rlimit limit = {};
    if (::getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted)
        return;
    limit.rlim_cur = std::min(wanted, limit.rlim_max);
    ::setrlimit(RLIMIT_NOFILE, &limit);
}

QJsonObject readMessage(const QString& type, const ReadRequest& request)
{
    return {{u"type"_s, type}, {u"options"_s, optionsToJson(request.options)},
        {u"rows"_s, std::max(request.rows, 0)}, {u"durable"_s, request.durable}};
}

} // namespace

class DataService::Private : public QObject {
public:
    Private(const Runtime& runtime, const QString& cacheDir)
        : m_spill(cacheDir)
        , m_process(runtime)
    {
        connect(&m_process, &SandboxProcess::frameReceived, this, &Private::onFrame);
        connect(&m_process, &SandboxProcess::ended, this, &Private::onEnded);
    }

    ~Private() override
    {
        m_process.disconnect(this);
        for (const auto& [id, job] : m_jobs)
            removeCreated(job);
    }

    void ensureRunning()
    {
        if (m_process.isRunning())
            return;
        allowManyOpenFiles();
        m_process.start({.entry = u"data"_s,
            .workspaceDir = m_spill.renew(),
            .limits = {.memoryBytes = serviceMemoryBytes}});
    }

    JobId add(ServiceJob job)
    {
        const JobId id = ++m_lastId;
        job.contextWatch
            = connect(job.context, &QObject::destroyed, this, [this, id] { cancel(id); });
        m_jobs.emplace(id, std::move(job));
        return id;
    }

    JobId start(ServiceJob job, const QJsonObject& request, const ServiceFiles& files)
    {
        const JobId id = add(std::move(job));
        if (const auto sent = send(id, request, files); !sent) {
            sendCancel(id);
            finish(id, errorOf(sent));
        }
        return id;
    }

    void holdOpen(const QString& path)
    {
        // Attached to a job that never comes.
        if (const auto file = openSourceFile(path)) {
            m_process.send({{u"type"_s, u"attach"_s}, {u"id"_s, 0}, {u"name"_s, QString()}},
                {(*file)->handle()});
        }
    }

    void cancel(JobId id)
    {
        if (!m_jobs.contains(id))
            return;
        sendCancel(id);
        finish(id, cancelledJob());
    }

    void finish(JobId id, Result<QJsonObject> outcome)
    {
        const auto node = m_jobs.extract(id);
        const ServiceJob& job = node.mapped();
        disconnect(job.contextWatch);
        for (const auto& file : job.staged) {
            if (const Result<> committed = outcome ? file->commit() : Result<>(); !committed)
                outcome = errorOf(committed);
        }
        if (!outcome)
            removeCreated(job);
        if (job.context)
            QTimer::singleShot(0, job.context, [reply = job.reply, outcome] { reply(outcome); });
    }

private:
    static void removeCreated(const ServiceJob& job)
    {
        for (const QString& path : job.created)
            QFile::remove(path);
    }

    void sendCancel(JobId id) { m_process.send({{u"type"_s, u"cancel"_s}, {u"id"_s, id}}); }

    Result<> sendFrame(JobId id, QJsonObject frame, const QList<int>& descriptors)
    {
        ensureRunning();
        frame.insert(u"id", id);
        if (!m_process.send(frame, descriptors))
            return failure(DataService::tr("The request could not be sent to the data service."));
        return {};
    }

    Result<> send(JobId id, const QJsonObject& request, const ServiceFiles& files)
    {
        for (const NamedFile& file : files.attached) {
            auto sent = openSourceFile(file.path).and_then([&](const auto& opened) {
                return sendFrame(
                    id, {{u"type"_s, u"attach"_s}, {u"name"_s, file.name}}, {opened->handle()});
            });
            if (!sent)
                return sent;
        }
        std::vector<std::unique_ptr<QFile>> open;
        QList<int> descriptors;
        for (const QString& path : files.read) {
            auto opened = openSourceFile(path);
            if (!opened)
                return errorOf(opened);
            descriptors.append(open.emplace_back(*std::move(opened))->handle());
        }
        for (const QString& path : files.created) {
            QFile& file = *open.emplace_back(std::make_unique<QFile>(path));
            // Read-only from the start: only this descriptor ever writes it.
            if (!file.open(QIODevice::ReadWrite | QIODevice::NewOnly, QFile::ReadOwner)) {
                return failure(
                    DataService::tr("%1 could not be written: %2.").arg(path, file.errorString()));
            }
            m_jobs.at(id).created.append(path);
            descriptors.append(file.handle());
        }
        for (const QString& path : files.replaced) {
            const auto staged = StagedFile::create(path);
            if (!staged)
                return errorOf(staged);
            m_jobs.at(id).staged.append(*staged);
            descriptors.append((*staged)->descriptor());
        }
        return sendFrame(id, request, descriptors);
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
        } else if (type == u"update" || type == u"first_rows") {
            if (const Update update = job.update)
                update(frame);
        } else if (type == u"rows") {
            for (const QJsonValue row : frame.value(u"rows").toArray()) {
                if (job.rows.size() < job.maxRows)
                    job.rows.append(row);
            }
        } else if (type == u"failed") {
            const auto describe = job.staged.isEmpty() ? serviceError : exportError;
            finish(id,
                tl::unexpected(describe(frame.value(u"code").toString(),
                    frame.value(u"args").toObject(), job.subject)));
        } else {
            if (!job.rows.isEmpty() || !frame.contains(u"rows"))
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
                const QString words = job.staged.isEmpty()
                    ? DataService::tr("The data service stopped while reading %1. %2")
                    : DataService::tr("The data service stopped while writing %1. %2");
                error = {words.arg(job.subject, end.error.message),
                    end.log.contains(u"ModuleNotFoundError") || end.log.contains(u"ImportError")
                        ? Runtime::repairAdvice()
                        : DataService::tr("Try again.")};
            }
            finish(id, tl::unexpected(error));
        }
    }

    SpillFolder m_spill;
    SandboxProcess m_process;
    std::map<JobId, ServiceJob> m_jobs;
    JobId m_lastId = 0;
};

DataService::DataService(const Runtime& runtime, const QString& cacheDir, QObject* parent)
    : QObject(parent)
    , m_private(std::make_unique<Private>(runtime, cacheDir))
{
}

DataService::~DataService() = default;

void DataService::warmUp()
{
    m_private->ensureRunning();
}

DataService::JobId DataService::request(const QJsonObject& request, const QStringList& readPaths,
    const QStringList& createPaths, QObject* context, Progress progress, Callback<QJsonObject> done,
    Update update)
{
    return m_private->start(
        {readPaths.value(0), context, std::move(done), std::move(progress), std::move(update)},
        request, {.read = readPaths, .created = createPaths});
}

DataService::JobId DataService::exportFiles(const QJsonObject& request,
    const QStringList& readPaths, const QStringList& targets, QObject* context, Progress progress,
    Callback<QJsonObject> done)
{
    // Attached one by one, since a frame carries only a few descriptors.
    ServiceFiles files{.replaced = targets};
    for (const QString& path : readPaths)
        files.attached.append({QString(), path});
    return m_private->start(
        {targets.value(targets.size() - 1), context, std::move(done), std::move(progress)}, request,
        files);
}

DataService::JobId DataService::importFiles(const ReadRequest& request, const QString& target,
    QObject* context, Progress progress, FirstRows firstRows, Callback<Table> done)
{
    auto reply = [options = request.options, target, done = std::move(done)](
                     const Result<QJsonObject>& message) {
        const auto table = message.and_then(
            [&](const QJsonObject& json) { return tableInMessage(json, options); });
        if (message && !table)
            QFile::remove(target);
        done(table);
    };
    auto update = [firstRows = std::move(firstRows)](const QJsonObject& message) {
        if (const auto start = tableInMessage(message); start && firstRows)
            firstRows(*start);
    };
    return m_private->start(
        {request.subject, context, reply, std::move(progress), update, request.rows},
        readMessage(u"import"_s, request), {.attached = request.files, .created = {target}});
}

DataService::JobId DataService::importFile(const QString& source, const QString& target,
    const ImportOptions& options, int previewRows, QObject* context, Progress progress,
    Callback<Table> done)
{
    return importFiles({source, {{QFileInfo(source).fileName(), source}}, options, previewRows},
        target, context, std::move(progress), {}, std::move(done));
}

DataService::JobId DataService::preview(
    const ReadRequest& request, QObject* context, Callback<Preview> done)
{
    auto reply
        = [options = request.options, done = std::move(done)](const Result<QJsonObject>& message) {
              done(message.and_then([&](const QJsonObject& json) {
                  return tableInMessage(json, options).map([&](const Table& table) {
                      return Preview{table, json[u"partial"].toBool(),
                          json[u"head"].toVariant().toStringList()};
                  });
              }));
          };
    return m_private->start({request.subject, context, reply, {}, {}, request.rows},
        readMessage(u"preview"_s, request), {.attached = request.files});
}

DataService::JobId DataService::fetchPage(
    const QString& tablePath, const PageRequest& request, QObject* context, Callback<Page> done)
{
    auto reply = [request, done = std::move(done)](const Result<QJsonObject>& message) {
        done(message.map([&](const QJsonObject& json) {
            return Page{request.firstRow, request.firstColumn, json[u"rows"].toArray()};
        }));
    };
    const ServiceJob job{tablePath, context, reply, {}, {}, request.rowCount};
    if (request.firstRow < 0
        || std::min({request.rowCount, request.firstColumn, request.columnCount}) < 0) {
        const JobId id = m_private->add(job);
        m_private->finish(id, badInput(tr("A page cannot have a negative position or size.")));
        return id;
    }
    return m_private->start(job,
        {{u"type"_s, u"page"_s}, {u"first_row"_s, request.firstRow}, {u"rows"_s, request.rowCount},
            {u"first_column"_s, request.firstColumn}, {u"columns"_s, request.columnCount}},
        {.read = {tablePath}});
}

void DataService::holdOpen(const QString& path)
{
    m_private->holdOpen(path);
}

void DataService::cancel(JobId id)
{
    m_private->cancel(id);
}

} // namespace assay
