#include "agent/turn.h"

#include "agent/event_kinds.h"
#include "agent/gate/compaction.h"
#include "agent/gate/gate.h"
#include "agent/streaming_rows.h"
#include "agent/tool_declarations.h"
#include "claude/cost.h"
#include "core/background.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

using Outcome = TurnEnd::Outcome;

constexpr int maxPauses = 5;
constexpr qsizetype longestRecord = 400'000;
constexpr qsizetype shortestRecord = 2000;

QString textOf(const QJsonArray& content)
{
    QStringList texts;
    for (const QJsonValue block : content) {
        if (block[u"type"] == u"text"_s)
            texts.append(block[u"text"].toString());
    }
    return texts.join(u'\n');
}

/// Its words, and the path, pattern or address of each call.
QString searchTextOf(const QJsonArray& content)
{
    QString text = textOf(content);
    for (const QJsonValue block : content) {
        if (const auto action = Action::fromCall(block.toObject()))
            text += u'\n' + action->subject();
    }
    return text;
}

bool isTooLong(const ApiError& error)
{
    using enum ApiError::Kind;
    return error.kind == PromptTooLong || error.kind == RequestTooLarge
        || error.kind == ImageRejected;
}

QString refusalDetail(const QJsonObject& details)
{
    QStringList parts{details[u"category"].toString(), details[u"explanation"].toString()};
    parts.removeAll(QString());
    return parts.join(u": ");
}

} // namespace

Turn::Turn(const Desk& desk, bool needsApproval, QObject* parent)
    : QObject(parent)
    , m_desk(desk)
    , m_calls(desk, needsApproval)
{
    connect(&m_calls, &ToolCalls::answered, this, &Turn::advance);
    connect(&m_calls, &ToolCalls::stopped, this, &Turn::end);
    connect(&m_calls, &ToolCalls::awaitingApproval, this,
        [this] { emit activityChanged({Activity::Kind::AwaitingApproval}); });
    connect(&m_calls, &ToolCalls::working, this,
        [this] { emit activityChanged({Activity::Kind::Running}); });
}

void Turn::start()
{
    emit activityChanged({Activity::Kind::WaitingForClaude});
    m_desk.services.models.resolve(
        wantedModel(m_desk.services.settings), this, [this](const Result<ModelInfo>& model) {
            if (!model)
                return end({Outcome::Failed, model.error().text(), true});
            m_model = *model;
            advance();
        });
}

void Turn::cancel()
{
    if (m_calls.cancel())
        return;
    if (m_stream) {
        Reply partial = m_stream->partial();
        closeStream();
        auditSearches(partial);
        if (m_recordLength > 0)
            partial.content = {};
        keep(partial, false);
    }
    end({Outcome::Cancelled});
}

void Turn::retryNow()
{
    if (m_stream)
        m_stream->retryNow();
}

void Turn::advance()
{
    if (m_ended)
        return;
    // Reading and encoding dozens of charts takes too long for this thread.
    inBackground(
        this,
        [path = m_desk.journal.path(), blobs = m_desk.project.blobs(),
            seesImages = m_model.supports(u"image_input"_s)] {
            return HistoryBuilder(blobs).build(path, seesImages);
        },
        [this](const History& history) { advanceFrom(history); });
}

void Turn::advanceFrom(const History& history)
{
    if (m_ended)
        return;
    // Signatures cover the tools, so another list needs another history.
    if (needsCompaction(history, m_model.maxInputTokens)
        || declaresWebSearch(history.tools) != m_desk.services.settings.webSearch())
        return compact();

    // A paused reply must be sent back with nothing after it.
    const QJsonObject news = m_desk.briefing();
    if (!history.endsWithReply() && !history.awaitsSearch
        && !news[u"briefing"].toString().isEmpty()) {
        if (save(kinds::briefing, news))
            advance();
        return;
    }

    m_sentEventIds = history.eventIds;
    m_recordLength = 0;
    emit activityChanged({Activity::Kind::WaitingForClaude});
    if (!send({m_model, m_desk.services.settings.effort(), history.system, history.tools,
            history.messages}))
        return;
    connect(m_stream, &ReplyStream::blockStarted, this,
        [this] { emit activityChanged({Activity::Kind::Streaming}); });
    connect(m_stream, &ReplyStream::finished, this, &Turn::onReply);
    showWhileStreaming(*m_stream, m_desk.transcript);
}

bool Turn::send(const Request& request)
{
    // Whoever heard of the activity may have stopped the turn.
    if (m_ended)
        return false;
    const auto stream = sendToModel(
        m_desk, request, m_recordLength > 0 ? Purpose::Summary : Purpose::Answer, this);
    if (!stream) {
        end({Outcome::SpendingCap, stream.error().text(), true});
        return false;
    }
    m_stream = *stream;
    connect(m_stream, &ReplyStream::failed, this, &Turn::onFailure);
    connect(m_stream, &ReplyStream::retryScheduled, this,
        [this](const ApiError& error, int attempt, int maxAttempts, int delayMs) {
            auditSearches(m_stream->partial());
            if (saveBill(m_stream->partial())) {
                emit activityChanged({Activity::Kind::Retrying, attempt, maxAttempts,
                    error.toError().message, QDeadlineTimer(delayMs)});
            }
        });
    connect(m_stream, &ReplyStream::throttled, this, [this](int delayMs) {
        emit activityChanged(
            {.kind = Activity::Kind::Throttled, .countdown = QDeadlineTimer(delayMs)});
    });
    return true;
}

void Turn::onReply(const Reply& reply)
{
    closeStream();
    auditSearches(reply);
    const QString& reason = reply.stopReason;
    const bool overflowed = reason == u"model_context_window_exceeded";
    if (reason == u"refusal" || reason == u"schema_enforcement_failed"
        || (overflowed && !m_justCompacted)) {
        m_desk.transcript.dropStreaming();
        if (!saveBill(reply))
            return;
        if (overflowed)
            return compact();
        return end(reason == u"refusal"
                ? TurnEnd{Outcome::Refused, refusalDetail(reply.stopDetails)}
                : TurnEnd{
                      Outcome::Failed, tr("Claude's reply was malformed, so it was set aside.")});
    }

    m_justCompacted = false;
    m_thinkingDrops = 0;
    const bool hasCalls = reason == u"tool_use" && holdsCall(reply.content);
    const bool paused = reason == u"pause_turn" && ++m_pauses <= maxPauses;
    if (!keep(reply, hasCalls || paused))
        return;

    if (hasCalls)
        m_calls.run(reply);
    else if (paused)
        advance();
    else if (reason == u"max_tokens" || overflowed)
        end({Outcome::Cut});
    else if (reason == u"end_turn" || reason == u"stop_sequence" || reason == u"tool_use")
        conclude(reply);
    else
        end({Outcome::Failed, tr("Claude stopped early, giving the reason “%1”.").arg(reason)});
}

void Turn::conclude(const Reply& reply)
{
    const QString reminder = planReminder(m_desk.journal.path());
    if (reminder.isEmpty())
        end({textOf(reply.content).trimmed().isEmpty() ? Outcome::Empty : Outcome::Done});
    else if (save(kinds::planReminder, {{u"text"_s, reminder}}))
        advance();
}

void Turn::onFailure(const ApiError& error)
{
    const Reply partial = m_stream->partial();
    closeStream();
    auditSearches(partial);
    m_desk.transcript.dropStreaming();
    if (!saveBill(partial))
        return;
    if (isTooLong(error))
        onTooLong(error);
    else if (error.kind == ApiError::Kind::ThinkingSignature && m_thinkingDrops < 2)
        dropThinking(error);
    else
        fail(error);
}

void Turn::onTooLong(const ApiError& error)
{
    if (error.kind == ApiError::Kind::PromptTooLong && error.limit > 0)
        m_model.maxInputTokens = std::min(m_model.maxInputTokens, error.limit);
    const bool canShrink = m_recordLength > 0 ? m_recordLength > shortestRecord : !m_justCompacted;
    if (canShrink && m_sentEventIds.size() > 1)
        compact();
    else
        fail(error);
}

void Turn::dropThinking(const ApiError& error)
{
    // The server counts merged messages, so the place it names is a guess. The second try drops
    // all.
    const qint64 from = m_thinkingDrops++ == 0 ? m_sentEventIds.value(error.messageIndex) : 0;
    if (save(kinds::thinkingDropped, {{u"from"_s, from}}))
        advance();
}

void Turn::compact()
{
    const qsizetype fitting = std::min<qsizetype>(m_model.maxInputTokens * 3LL / 2, longestRecord);
    m_recordLength = m_recordLength > 0 ? std::min(m_recordLength / 2, fitting) : fitting;
    m_sentEventIds
        = HistoryBuilder(m_desk.project.blobs()).build(m_desk.journal.path(), false).eventIds;
    emit activityChanged({Activity::Kind::Summarising});
    if (send(summaryRequest(m_desk.journal.path(), m_model, m_recordLength)))
        connect(m_stream, &ReplyStream::finished, this, &Turn::onSummary);
}

void Turn::onSummary(const Reply& reply)
{
    closeStream();
    if (!saveBill(reply))
        return;
    const QString summary = textOf(reply.content).trimmed();
    if (summary.isEmpty() || reply.stopReason == u"refusal")
        return end({Outcome::Failed,
            tr("The conversation is too long to go on, and Claude gave no summary of it.")});
    m_justCompacted = true;
    if (save(kinds::context,
            contextAfter(m_desk.journal.path(), summary, m_recordLength / 2,
                m_desk.services.settings.webSearch())))
        advance();
}

bool Turn::keep(const Reply& reply, bool withCalls)
{
    const QJsonArray content = storableContent(reply.content, withCalls);
    if (content.isEmpty()) {
        m_desk.transcript.dropStreaming();
        return saveBill(reply);
    }
    QJsonObject data = billOf(reply);
    data[u"content"] = content;
    data[u"stop_reason"] = reply.stopReason;
    return save(kinds::reply, data, searchTextOf(content));
}

bool Turn::save(const QString& kind, const QJsonObject& data, const QString& searchText)
{
    const auto saved = m_desk.journal.append(kind, data, searchText);
    if (!saved)
        end({Outcome::Failed, saved.error().text()});
    return saved.has_value();
}

QJsonObject Turn::billOf(const Reply& reply) const
{
    const QString model = reply.model.isEmpty() ? m_model.id : reply.model;
    const auto cost = costOf(model, reply.usage);
    return {{u"model"_s, model}, {u"usage"_s, reply.usage.toJson()},
        {u"cost"_s, cost ? *cost : QJsonValue()}};
}

bool Turn::saveBill(const Reply& reply)
{
    return reply.usage == Usage() || save(kinds::spent, billOf(reply));
}

void Turn::auditSearches(const Reply& reply)
{
    // The usage of a reply that broke off does not count them yet.
    const qint64 begun = std::count_if(reply.content.begin(), reply.content.end(),
        [](const QJsonValue& block) { return block[u"type"] == u"server_tool_use"_s; });
    if (const qint64 count = std::max(begun, reply.usage.webSearches); count > 0) {
        m_desk.audit(AuditKind::Tool,
            {{u"tool"_s, tools::webSearch}, {u"status"_s, u"ok"_s}, {u"count"_s, count}});
    }
}

void Turn::closeStream()
{
    if (!m_stream)
        return;
    m_stream->cancel();
    m_stream->deleteLater();
    m_stream = nullptr;
}

void Turn::end(const TurnEnd& how)
{
    if (std::exchange(m_ended, true))
        return;
    closeStream();
    m_desk.transcript.dropStreaming();
    emit ended(how);
}

void Turn::fail(const ApiError& error)
{
    using enum ApiError::Kind;
    const QList settingsCanFix{Configuration, Authentication, WorkspaceRequired, Permission,
        ModelNotFound, NotFound, Redirect};
    end({Outcome::Failed, error.toError().text(), settingsCanFix.contains(error.kind)});
}

} // namespace assay
