#include "agent/step_runner.h"

#include "agent/event_kinds.h"
#include "agent/fingerprint.h"
#include "agent/gate/step_report.h"
#include "agent/staleness.h"
#include "core/background.h"
#include "execution/package_name.h"
#include "execution/tool_run.h"
#include "store/privacy.h"

#include <span>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// How to get a step's variables back, if it left any.
std::optional<ReplayStep> replayOf(const Item& item, const FilesGrant& files)
{
    const Step& step = item.step;
    const StepResult& result = step.record.result;
    if (step.revisionId == 0 || step.record.profileId.isEmpty() || result.variablesLost
        || step.isCommand())
        return {};
    ReplayStep replay{.revisionId = step.revisionId, .request = step.request()};
    replay.request.skipped = result.persistentStatements;
    replay.request.isReplay = true;
    // In a large folder all statements are blamed for one's write.
    const qsizetype skipped = result.persistentStatements.size();
    replay.skipsTooMuch
        = skipped == result.statements && skipped > std::max<qint64>(1, result.fileCount);
    // A write that was refused could now succeed, and one that is skipped raises nothing.
    const bool mayGoFurther = result.status == StepResult::Status::Error
        && (files.writable || !result.persistentStatements.isEmpty());
    // Such as by a dropped connection.
    const bool wasCut = result.status == StepResult::Status::Error && result.error.name.isEmpty();
    // An exception comes again at the same place. A stop, a limit or a missing package need not.
    const bool wasStopped = mayGoFurther || wasCut || result.status == StepResult::Status::Cancelled
        || result.limit != Limit::None || !PackageName::forFailedImport(result.error).isEmpty();
    if (wasStopped && result.statements == 0)
        return {};
    if (wasStopped)
        replay.request.statements = result.statements;
    else if (!item.stale && result.persistentStatements.isEmpty())
        replay.fingerprint = step.record.fingerprint;
    return replay;
}

} // namespace

QString stepLabel(const Step& step)
{
    if (!step.title.trimmed().isEmpty())
        return step.title.simplified();
    if (step.isCommand())
        return step.language == u"node" ? StepRunner::tr("Node.js") : StepRunner::tr("Command");
    if (!step.callId.isEmpty() || step.state == Step::State::Writing)
        return StepRunner::tr("Python");
    return step.language == u"sql" ? StepRunner::tr("Your SQL") : StepRunner::tr("Your Python");
}

struct StepRunner::Prepared {
    SavedOutputs outputs;
    QString fingerprint;
    StepReport report;
};

StepRunner::StepRunner(Journal& journal, Transcript& transcript, KernelSession& kernel,
    const BlobStore& blobs, const ResultShelf& results, const TableLibrary& tables)
    : m_journal(journal)
    , m_transcript(transcript)
    , m_kernel(kernel)
    , m_blobs(blobs)
    , m_results(results)
    , m_tables(tables)
{
    connect(&kernel, &KernelSession::replaying, this, [this](int current, int total) {
        m_replayed = current;
        emit activityChanged({Activity::Kind::Replaying, current, total});
    });
    connect(&kernel, &KernelSession::started, this,
        [this] { emit activityChanged({Activity::Kind::Running}); });
    connect(&kernel, &KernelSession::protectionChanged, this, [this] {
        if (const QString backend = m_kernel.protection().backend; !backend.isEmpty())
            m_backend = backend;
    });
    // If these two cannot be saved, neither can the step's result, and that failure is reported.
    connect(&kernel, &KernelSession::replayDiffered, this, [this](const QStringList& labels) {
        m_journal.append(kinds::replayDiffered, {{u"steps"_s, QJsonArray::fromStringList(labels)}});
    });
    connect(&kernel, &KernelSession::variablesLost, this, [this](const QString& message) {
        m_journal.append(kinds::variablesLost, {{u"text"_s, message}});
    });
    connect(&kernel, &KernelSession::output, this, &StepRunner::showOutput);
    connect(&kernel, &KernelSession::finished, this, &StepRunner::onFinished);
}

void StepRunner::interrupt()
{
    if (m_command)
        m_command->interrupt();
    else
        m_kernel.interrupt();
}

void StepRunner::showOutput(const Output& output)
{
    m_transcript.changeStep(m_transcript.rowOfStep(m_before.id), [&](Step& step) {
        StepResult merged{.outputs = std::move(step.liveOutputs)};
        merged.append(output);
        step.liveOutputs = std::move(merged.outputs);
    });
}

void StepRunner::runNew(const Step& draft, Done done)
{
    m_done = std::move(done);
    m_isRerun = false;
    m_before = {};
    const auto id = m_journal.append(kinds::stepStarted,
        {{u"call_id"_s, draft.callId}, {u"title"_s, draft.title}, {u"language"_s, draft.language},
            {u"code"_s, draft.record.code}, {u"built_in"_s, draft.builtIn}},
        draft.title + u'\n' + draft.record.code);
    if (id)
        launch(
            m_transcript.rowOfStep(*id), draft.record.code, usualResultBytes(m_kernel.profile()));
    else
        QTimer::singleShot(0, this, [this, error = id.error()] { abandon(error); });
}

void StepRunner::rerun(qint64 stepId, const QString& code, Done done)
{
    m_done = std::move(done);
    m_isRerun = true;
    launch(m_transcript.rowOfStep(stepId), code, usualResultBytes(m_kernel.profile()));
}

void StepRunner::rerunInFull(qint64 stepId, const QString& code, Done done)
{
    m_done = std::move(done);
    m_isRerun = true;
    launch(m_transcript.rowOfStep(stepId), code, mostResultBytes(m_kernel.profile()));
}

void StepRunner::showVariable(const QString& name, const ResultShelf& shelf, Done done)
{
    m_done = std::move(done);
    m_variableShelf = shelf;
    m_before = {};
    m_request = {
        .code = name, .language = u"variable"_s, .keepBytes = mostResultBytes(m_kernel.profile())};
    m_kernel.run(prepareReplay(m_transcript.rowOfLatestRun() + 1, m_transcript.variablesLostAt()),
        m_request);
}

QString StepRunner::sendableLabel(const Step& step) const
{
    return predates(step.id, m_tables.privacy().settings().era) ? tr("Step %1").arg(step.number)
                                                                : stepLabel(step);
}

QList<ReplayStep> StepRunner::prepareReplay(int rows, qint64 lostAt)
{
    const QList<Table> tables = m_tables.tables();
    const int hidingEra = m_tables.privacy().settings().hidingEra;
    m_replayed = 0;
    emit launching();
    QList<ReplayStep> earlier;
    for (const Item& item : std::span(m_transcript.items().constData(), size_t(rows))) {
        auto replay
            = item.step.revisionId > lostAt ? replayOf(item, m_kernel.files()) : std::nullopt;
        // Code from before a hiding may spell out the very values that are hidden.
        if (!replay || predates(replay->revisionId, hidingEra))
            continue;
        replay->label = sendableLabel(item.step);
        replay->request.renamed = renamedSince(item.step.record, tables);
        earlier.append(*std::move(replay));
    }

    // Variables made from a table's old rows are not what replay would give.
    const QJsonObject versions = versionsOf(tables);
    if (std::ranges::any_of(earlier, [&](const ReplayStep& step) {
            const StepRecord inKernel{
                .code = step.request.code, .tableVersions = m_versionsInKernel};
            return !changedInputs(inKernel, versions).isEmpty();
        }))
        m_kernel.retire();
    m_versionsInKernel = versions;
    return earlier;
}

void StepRunner::launch(int row, const QString& code, qint64 keepBytes)
{
    m_before = m_transcript.items()[row].step;
    m_replayed = 0;
    const qint64 lostAt
        = m_isRerun ? m_transcript.resetBefore(m_before.id) : m_transcript.variablesLostAt();
    QList<ReplayStep> earlier
        = m_before.isCommand() ? QList<ReplayStep>() : prepareReplay(row, lostAt);
    m_request = m_before.request();
    m_request.code = code;
    m_request.keepBytes = keepBytes;
    m_request.renamed = renamedSince(m_before.record, m_tables.tables());
    // Only the former names that this step knows, since for any other they may be variables.
    m_tableVersions = {};
    const QJsonObject versions = versionsOf(m_tables.tables());
    for (const QString& name : versions.keys()) {
        if (m_tables.table(name) || m_request.renamed.contains(name))
            m_tableVersions[name] = versions.value(name);
    }
    m_transcript.changeStep(row, [&](Step& step) {
        step.state = Step::State::Running;
        step.record.code = code;
        step.liveOutputs.clear();
    });
    if (m_before.isCommand())
        launchCommand();
    else
        m_kernel.run(std::move(earlier), m_request);
}

void StepRunner::launchCommand()
{
    const QString tool = m_request.language == u"node" ? u"node"_s : u"command"_s;
    const auto run = m_kernel.startTool(
        {tool, {{codeFieldOf(m_request.language), m_request.code}}}, m_disclosure().ownKey, this);
    if (!run) {
        return QTimer::singleShot(0, this, [this, error = run.error()] {
            onFinished({.status = StepResult::Status::Error, .message = error.text()}, false);
        });
    }
    m_command = *run;
    connect(m_command, &ToolRun::output, this, &StepRunner::showOutput);
    connect(m_command, &ToolRun::finished, this, [this](const StepResult& result) {
        const Protection protection = m_command->protection();
        std::exchange(m_command, nullptr)->deleteLater();
        m_backend = protection.backend;
        onFinished(result, protection.isActive());
    });
    emit activityChanged({Activity::Kind::Running});
}

void StepRunner::onVariableShown(const StepResult& result, bool reachedSandbox)
{
    if (reachedSandbox)
        m_kernel.confirm(0);
    inBackground(
        this,
        [result, shelf = *std::exchange(m_variableShelf, {}), room = m_request.keepBytes] {
            StepResult collected = result;
            shelf.collect(collected.outputs, room);
            return collected;
        },
        [this](const StepResult& collected) { std::exchange(m_done, {})(collected); });
}

void StepRunner::onFinished(const StepResult& result, bool reachedSandbox)
{
    // Showing a variable is none of the user's code, but the replay before it is.
    if (m_replayed > 0 || (reachedSandbox && !m_variableShelf))
        emit ran({.id = m_before.id,
                     .language = m_before.language,
                     .record = {m_request.code, {}, result}},
            m_replayed);
    if (m_variableShelf)
        return onVariableShown(result, reachedSandbox);
    const bool wantsCharts = !m_isRerun && !m_before.callId.isEmpty();
    // Writing and scaling pictures takes too long for this thread.
    inBackground(
        this,
        [result, request = m_request, blobs = m_blobs, shelf = m_results, wantsCharts,
            disclosure = m_disclosure()]() -> Result<Prepared> {
            QList<Output> collected = result.outputs;
            shelf.collect(collected, request.keepBytes);
            const auto outputs = saveOutputs(collected, blobs);
            if (!outputs)
                return errorOf(outputs);
            return reportStep(result, request.code, disclosure, wantsCharts ? &blobs : nullptr)
                .map([&](const StepReport& report) {
                    return Prepared{*outputs, fingerprintOf(request, result), report};
                });
        },
        [this, result, reachedSandbox](
            const Result<Prepared>& prepared) { record(result, reachedSandbox, prepared); });
}

void StepRunner::record(
    const StepResult& result, bool reachedSandbox, const Result<Prepared>& prepared)
{
    if (!prepared)
        return abandon(prepared.error());
    const bool edited = m_request.code != m_before.record.code;
    const bool cancelled = result.status == StepResult::Status::Cancelled;
    // With no edit to keep, a run that came to nothing must not replace the step's result.
    if (m_isRerun && !edited && (cancelled || !reachedSandbox)) {
        return abandon(
            {result.message, {}, cancelled ? Error::Kind::Cancelled : Error::Kind::Failed});
    }
    StepReport report = prepared->report;
    if (cancelled && !reachedSandbox)
        report.text = u"The user stopped this step before it began."_s;
    // The cause names the user's folders and servers.
    else if (!reachedSandbox)
        report.text = u"This step was not run: no sandbox could start."_s;
    else if (result.wasDisconnected)
        report.text = u"The connection to the server was lost, and this step did not finish."_s;

    const StepRecord run{m_request.code, reachedSandbox ? m_kernel.profile().id : QString(), result,
        prepared->outputs.json, prepared->fingerprint, m_tableVersions};
    QJsonObject data{
        {u"step"_s, m_before.id}, {u"record"_s, run.toJson()}, {u"report"_s, report.toJson()}};
    const Disclosure disclosure = m_disclosure();
    const bool byClaude = !m_isRerun && !m_before.callId.isEmpty();
    if (predates(m_before.id, disclosure.era)) {
        data[u"withheld"] = true;
        data[u"report"] = StepReport{u"The result is withheld."_s}.toJson();
    } else if (disclosure.schemaOnly && !byClaude) {
        data[u"withheld"] = true;
    }
    if (m_isRerun) {
        data[u"edited"] = edited;
        data[u"changed"] = edited || run.fingerprint != m_before.record.fingerprint
            || !changedInputs(m_before.record, m_tableVersions).isEmpty();
    } else {
        data[u"call_id"] = m_before.callId;
    }
    const auto id = m_journal.append(m_isRerun ? kinds::stepRevised : kinds::step, data,
        edited ? run.code : QString(), prepared->outputs.blobs + report.images);
    if (!id)
        return abandon(id.error());

    if (reachedSandbox && !m_before.isCommand()) {
        const Item& saved = m_transcript.items()[m_transcript.rowOfStep(m_before.id)];
        m_kernel.confirm(replayOf(saved, m_kernel.files()) ? *id : 0);
    }
    std::exchange(m_done, {})(result);
}

bool StepRunner::predates(qint64 eventId, int era) const
{
    const Event* event = m_journal.find(eventId);
    return !event || eraOf(*event) < era;
}

void StepRunner::abandon(const Error& error)
{
    m_transcript.changeStep(m_transcript.rowOfStep(m_before.id), [&](Step& step) {
        if (m_isRerun)
            step = m_before;
        else
            step.state = Step::State::Interrupted;
    });
    std::exchange(m_done, {})(tl::unexpected(error));
}

} // namespace assay
