#include "agent/gate/compaction.h"

#include "agent/event_kinds.h"
#include "agent/gate/briefing.h"
#include "agent/prompt.h"
#include "core/text.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Even where more fits, every request would pay for it and answer more slowly.
constexpr qint64 mostHistoryTokens = 400'000;
/// Under the API's smallest limits: 100 images, and 32 MB on some platforms.
constexpr int mostHistoryImages = 80;
constexpr qint64 mostHistoryBytes = 20'000'000;

struct RecordEntry {
    QString text;
    bool isDetail = false; ///< Code and output, which give way before what was said.
};

QList<RecordEntry> entriesOf(const Event& event)
{
    const QJsonObject& data = event.data;
    if (event.kind == kinds::context)
        return {{data[u"summary"].toString()}};
    if (event.kind == kinds::question)
        return {{u"USER: "_s + data[u"text"].toString()}};
    if (event.kind == kinds::variablesLost)
        return {{u"APP: all Python variables were lost here."_s}};
    if (event.kind == kinds::step || event.kind == kinds::stepRevised) {
        return {{(event.kind == kinds::step ? u"CODE:\n"_s : u"AN EARLIER STEP, RUN AGAIN:\n"_s)
                        + data[u"record"][u"code"].toString(),
                    true},
            {u"OUTPUT:\n"_s + data[u"report"][u"text"].toString(), true}};
    }
    QList<RecordEntry> said;
    for (const QJsonValue block : data[u"content"].toArray()) {
        if (block[u"type"] == u"text"_s)
            said.append({u"ANALYST: "_s + block[u"text"].toString()});
    }
    return said;
}

QString writeRecord(const QList<RecordEntry>& entries, qsizetype detailLength)
{
    QString record;
    for (const RecordEntry& entry : entries)
        record += withoutMiddle(entry.text, entry.isDetail ? detailLength : 20'000) + u"\n\n"_s;
    return record;
}

} // namespace

bool needsCompaction(const History& history, qint64 contextTokens)
{
    return history.replies > 0
        && (history.tokens > std::min(contextTokens * 3 / 4, mostHistoryTokens)
            || history.images > mostHistoryImages || history.bytes > mostHistoryBytes);
}

Request summaryRequest(const QList<Event>& path, const ModelInfo& model, qsizetype characters)
{
    QList<RecordEntry> entries;
    for (const Event& event : path) {
        if (event.data.contains(u"summary"))
            entries.clear();
        entries += entriesOf(event);
    }
    qsizetype detailLength = 4000;
    QString record = writeRecord(entries, detailLength);
    while (record.size() > characters && detailLength > 125)
        record = writeRecord(entries, detailLength /= 2);

    const QString text = u"<assay_record>\n%1\n</assay_record>\nWrite the hand-over notes."_s.arg(
        withoutOwnTags(withoutMiddle(record.trimmed(), characters)));
    return {.model = model,
        .system = summaryPrompt(),
        .messages = {QJsonObject{{u"role"_s, u"user"_s}, {u"content"_s, text}}}};
}

QJsonObject firstContext()
{
    return {{u"system"_s, systemPrompt()}, {u"tools"_s, toolDeclarations()}};
}

QJsonObject contextAfter(const QList<Event>& path, const QString& summary, qsizetype characters)
{
    const auto question
        = std::ranges::find(path.rbegin(), path.rend(), kinds::question, &Event::kind);
    const QString latest = question == path.rend() ? QString() : question->data[u"text"].toString();
    QJsonObject context = firstContext();
    context[u"summary"]
        = u"<assay_summary>\nThe conversation so far, as you summarised it:\n%1\n</assay_summary>\n"
          "The user's latest message follows. If you had begun work on it, carry on from there.\n\n%2"_s
              .arg(withoutOwnTags(withoutMiddle(summary, characters / 2)),
                  withoutMiddle(latest, characters / 2));
    return context;
}

} // namespace assay
