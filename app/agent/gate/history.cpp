#include "agent/gate/history.h"

#include "agent/event_kinds.h"
#include "agent/gate/briefing.h"
#include "agent/gate/step_report.h"
#include "claude/usage.h"
#include "core/text.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Cautious figures: numbers and code take more tokens than prose.
constexpr qint64 charactersPerToken = 3;
constexpr qint64 tokensPerImage = 2500;

QJsonObject textBlock(const QString& text)
{
    return {{u"type"_s, u"text"_s}, {u"text"_s, wellFormed(text)}};
}

/// The API would refuse half a surrogate pair in every later request, even one that it sent.
QJsonValue wellFormedJson(const QJsonValue& value)
{
    if (value.isString())
        return wellFormed(value.toString());
    if (value.isArray()) {
        QJsonArray array;
        for (const QJsonValue element : value.toArray())
            array.append(wellFormedJson(element));
        return array;
    }
    if (!value.isObject())
        return value;
    QJsonObject object;
    for (const QString& key : value.toObject().keys())
        object[wellFormed(key)] = wellFormedJson(value[key]);
    return object;
}

bool isThinking(const QJsonValue& block)
{
    return block[u"type"] == u"thinking"_s || block[u"type"] == u"redacted_thinking"_s;
}

/// Whether a later event removed this reply's thinking, after the API refused its signature.
bool lostItsThinking(const Event& reply, const QList<const Event*>& drops)
{
    return std::ranges::any_of(drops, [&](const Event* drop) {
        return reply.id >= drop->data[u"from"].toInteger() && reply.id < drop->id;
    });
}

QStringList userTexts(const Event& event)
{
    if (event.kind != kinds::question && event.kind != kinds::resumed
        && event.kind != kinds::briefing && event.kind != kinds::planReminder)
        return {};
    QStringList texts{event.data[u"briefing"].toString(),
        event.data[u"attachment"][u"text"].toString(), event.data[u"text"].toString()};
    texts.removeIf([](const QString& text) { return text.trimmed().isEmpty(); });
    return texts;
}

/// The ids of calls of server tools that have no result.
struct OpenSearches {
    QSet<QString> awaited;
    QSet<QString> abandoned; ///< The user has spoken since, and the API refuses such a history.

    void follow(const QJsonArray& content)
    {
        for (const QJsonValue block : content) {
            if (block[u"type"] == u"server_tool_use"_s)
                awaited.insert(block[u"id"].toString());
            awaited.remove(block[u"tool_use_id"].toString());
        }
    }

    void follow(const Event& event)
    {
        follow(event.data[u"content"].toArray());
        if (!awaited.isEmpty() && !userTexts(event).isEmpty())
            abandoned += std::exchange(awaited, {});
    }
};

} // namespace

bool History::endsWithReply() const
{
    return !messages.isEmpty() && messages.last()[u"role"] == u"assistant"_s;
}

HistoryBuilder::HistoryBuilder(const BlobStore& blobs)
    : m_blobs(blobs)
{
}

History HistoryBuilder::build(const QList<Event>& path, bool withImages)
{
    m_history = {};
    m_withImages = withImages;
    const auto context
        = std::ranges::find(path.rbegin(), path.rend(), kinds::context, &Event::kind);
    if (context == path.rend())
        return {};
    m_history.system = context->data[u"system"].toString();
    m_history.tools = context->data[u"tools"].toArray();
    count(m_history.system.size()
        + QJsonDocument(m_history.tools).toJson(QJsonDocument::Compact).size());
    addUserText(
        *context, {context->data[u"preface"].toString(), context->data[u"summary"].toString()});

    QList<const Event*> drops;
    OpenSearches searches;
    for (auto event = context.base(); event != path.end(); ++event) {
        if (event->kind == kinds::thinkingDropped)
            drops.append(&*event);
        searches.follow(*event);
    }
    m_abandonedSearches = searches.abandoned;
    m_history.awaitsSearch = !searches.awaited.isEmpty();
    for (auto event = context.base(); event != path.end(); ++event) {
        const QString callId = event->data[u"call_id"].toString();
        if (event->kind == kinds::reply)
            addReply(*event, !lostItsThinking(*event, drops));
        else if (event->kind == kinds::stepStarted || event->kind == kinds::actionStarted)
            m_startedCalls.insert(callId);
        else if (event->kind == kinds::step || event->kind == kinds::toolResult)
            m_reports.insert(callId, event->data[u"report"].toObject());
        else if (const QStringList texts = userTexts(*event); !texts.isEmpty())
            addUserText(*event, texts);
    }
    answerCalls();
    return std::exchange(m_history, {});
}

void HistoryBuilder::addUserText(const Event& event, const QStringList& texts)
{
    answerCalls();
    QJsonArray content;
    for (const QString& text : texts) {
        if (!text.trimmed().isEmpty())
            content.append(textBlock(text));
        count(text.size());
    }
    addMessage(u"user"_s, content, event.id);
}

void HistoryBuilder::addReply(const Event& event, bool withThinking)
{
    answerCalls();
    QJsonArray content;
    for (const QJsonValue block : event.data[u"content"].toArray()) {
        if (m_abandonedSearches.contains(block[u"id"].toString()))
            withThinking = false; // What follows was signed with the call in place.
        else if (withThinking || !isThinking(block))
            content.append(block);
        if (block[u"type"] == u"tool_use"_s)
            m_openCalls.append(block[u"id"].toString());
    }
    while (!content.isEmpty() && isThinking(content.last()))
        content.removeLast();
    addMessage(u"assistant"_s, content, event.id);
    ++m_history.replies;

    const qint64 estimateBefore = m_history.tokens;
    count(QJsonDocument(content).toJson(QJsonDocument::Compact).size());
    const Usage usage = Usage::fromJson(event.data[u"usage"].toObject());
    // Some compatible servers report no usage, or only part of it. After a web search it is a sum
    // of several requests.
    if (usage.webSearches == 0 && usage.promptTokens() > estimateBefore / 4)
        m_history.tokens = usage.promptTokens() + usage.outputTokens;
}

void HistoryBuilder::answerCalls()
{
    QJsonArray results;
    for (const QString& callId : std::exchange(m_openCalls, {}))
        results.append(resultBlock(callId));
    addMessage(u"user"_s, results, m_history.eventIds.value(m_history.eventIds.size() - 1));
    m_startedCalls.clear();
    m_reports.clear();
}

QJsonObject HistoryBuilder::resultBlock(const QString& callId)
{
    StepReport report = StepReport::fromJson(m_reports.value(callId));
    if (!m_reports.contains(callId)) {
        report.isError = true;
        report.text = m_startedCalls.contains(callId)
            ? u"This step started but was interrupted before it gave a result. It may have written "
              "files; its variables were not kept."_s
            : u"This call was not run, because the turn was stopped first."_s;
    }
    QJsonArray content{textBlock(withoutOwnTags(report.text))};
    count(report.text.size());
    for (const QString& hash : m_withImages ? report.images : QStringList())
        content.append(imageBlock(hash));

    QJsonObject block{
        {u"type"_s, u"tool_result"_s}, {u"tool_use_id"_s, callId}, {u"content"_s, content}};
    // The API takes only text in an error result. The text tells of the error either way.
    if (report.isError && content.size() == 1)
        block[u"is_error"] = true;
    return block;
}

QJsonObject HistoryBuilder::imageBlock(const QString& hash)
{
    const QString encoded
        = QString::fromLatin1(m_blobs.get(hash).value_or(QByteArray()).toBase64());
    if (encoded.isEmpty())
        return textBlock(u"[This chart's file is damaged.]"_s);
    ++m_history.images;
    m_history.bytes += encoded.size();
    m_history.tokens += tokensPerImage;
    return {{u"type"_s, u"image"_s},
        {u"source"_s,
            QJsonObject{{u"type"_s, u"base64"_s}, {u"media_type"_s, u"image/png"_s},
                {u"data"_s, encoded}}}};
}

void HistoryBuilder::addMessage(const QString& role, const QJsonArray& content, qint64 eventId)
{
    if (content.isEmpty())
        return;
    m_history.messages.append(QJsonObject{{u"role"_s, role}, {u"content"_s, content}});
    m_history.eventIds.append(eventId);
}

void HistoryBuilder::count(qsizetype characters)
{
    m_history.bytes += characters;
    m_history.tokens += characters / charactersPerToken;
}

bool holdsCall(const QJsonArray& content)
{
    return std::any_of(content.begin(), content.end(),
        [](const QJsonValue& block) { return block[u"type"] == u"tool_use"_s; });
}

QJsonArray storableContent(const QJsonArray& content, bool withCalls)
{
    OpenSearches searches;
    searches.follow(content);
    QJsonArray kept;
    for (const QJsonValue block : content) {
        const QString type = block[u"type"].toString();
        const bool unsignedThought
            = type == u"thinking" && block[u"signature"].toString().isEmpty();
        // Signatures cover all that precedes them, so only the end of a reply may be cut off.
        if (!withCalls
            && (type == u"tool_use" || searches.awaited.contains(block[u"id"].toString())))
            break;
        if (!unsignedThought && (type != u"text" || !block[u"text"].toString().trimmed().isEmpty()))
            kept.append(wellFormedJson(block));
    }
    while (!kept.isEmpty() && isThinking(kept.last()))
        kept.removeLast();
    return kept;
}

} // namespace assay
