#include "agent/gate/compaction.h"

#include "agent/event_kinds.h"
#include "agent/gate/briefing.h"
#include "agent/gate/secrets.h"
#include "agent/prompt.h"
#include "agent/tool_declarations.h"
#include "agent/tools/action.h"
#include "core/text.h"

#include <QJsonDocument>

#include <numeric>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Even where more fits, every request would pay for it and answer more slowly.
constexpr qint64 mostHistoryTokens = 400'000;
/// Under the API's smallest limits: 100 images, and 32 MB on some platforms.
constexpr int mostHistoryImages = 80;
constexpr qint64 mostHistoryBytes = 20'000'000;

struct RecordEntry {
    QLatin1StringView tag;
    QString text;
    bool isDetail = false; ///< Code and output, which give way before what was said.
};

QString compactText(const QJsonArray& json)
{
    return maskSecrets(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

QList<RecordEntry> entriesOf(const Event& event)
{
    const QJsonObject& data = event.data;
    if (event.data.contains(u"summary"))
        return {{"earlier_notes"_L1, data[u"summary"].toString()}};
    if (event.data.contains(u"attachment")) {
        return {{"app"_L1, data[u"attachment"][u"text"].toString(), true},
            {"user"_L1, data[u"text"].toString()}};
    }
    if (event.kind == kinds::question)
        return {{"user"_L1, data[u"text"].toString()}};
    if (event.kind == kinds::variablesLost)
        return {{"app"_L1, u"All Python variables were lost here."_s}};
    if (event.kind == kinds::workspaceReset)
        return {{"app"_L1, u"The temporary workspace and all variables were reset here."_s}};
    if (event.data.contains(u"plan"))
        return {{"plan"_L1, compactText(data[u"plan"].toArray()), true}};
    if (event.kind == kinds::toolResult && data.contains(u"action"))
        return {{"output"_L1, data[u"report"][u"text"].toString(), true}};
    if (data[u"withheld"].toBool())
        return {};
    if (event.kind == kinds::step || event.kind == kinds::stepRevised) {
        return {{event.kind == kinds::step ? "code"_L1 : "earlier_code_run_again"_L1,
                    maskSecrets(data[u"record"][u"code"].toString()), true},
            {"output"_L1, data[u"report"][u"text"].toString(), true}};
    }
    QList<RecordEntry> said;
    for (const QJsonValue block : data[u"content"].toArray()) {
        if (block[u"type"] == u"text"_s)
            said.append({"analyst"_L1, block[u"text"].toString()});
        else if (Action::fromCall(block.toObject()))
            said.append({"tool_call"_L1, compactText({block[u"name"], block[u"input"]}), true});
    }
    return said;
}

/// Each in a tag that its text cannot close, so that no output passes for the user's words.
QStringList taggedEntries(
    const QList<RecordEntry>& entries, qsizetype speechLength, qsizetype detailLength)
{
    QStringList tagged;
    for (const RecordEntry& entry : entries) {
        const QString text
            = withoutMiddle(entry.text, entry.isDetail ? detailLength : speechLength);
        tagged.append(u"<assay_%1>\n%2\n</assay_%1>\n"_s.arg(entry.tag, withoutOwnTags(text)));
    }
    return tagged;
}

qsizetype totalLength(const QStringList& texts)
{
    return std::transform_reduce(
        texts.begin(), texts.end(), qsizetype(0), std::plus(), std::mem_fn(&QString::size));
}

QString writeRecord(const QList<RecordEntry>& entries, qsizetype characters)
{
    const qsizetype speechLength = std::min<qsizetype>(characters / 3, 20'000);
    qsizetype detailLength = 4000;
    QStringList tagged = taggedEntries(entries, speechLength, detailLength);
    while (totalLength(tagged) > characters && detailLength > 125)
        tagged = taggedEntries(entries, speechLength, detailLength /= 2);

    qsizetype excess = totalLength(tagged) - characters;
    qsizetype gap = -1;
    while (excess > 0 && tagged.size() > 2) {
        gap = tagged.size() / 2;
        excess -= tagged.takeAt(gap).size();
    }
    if (gap >= 0)
        tagged.insert(gap, u"[Part of the record is left out here.]\n"_s);
    return tagged.join(QString());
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
    const int era = path.isEmpty() ? 0 : eraOf(std::ranges::max(path, {}, eraOf));
    for (const Event& event : path) {
        if (eraOf(event) < era)
            continue;
        if (event.data.contains(u"summary"))
            entries.clear();
        entries += entriesOf(event);
    }
    const QString text = u"<assay_record>\n%1</assay_record>\nWrite the hand-over notes."_s.arg(
        wellFormed(writeRecord(entries, characters)));
    return {.model = model,
        .system = summaryPrompt(),
        .messages = {QJsonObject{{u"role"_s, u"user"_s}, {u"content"_s, text}}}};
}

QJsonObject firstContext(bool withWebSearch)
{
    return {{u"system"_s, systemPrompt()}, {u"tools"_s, toolDeclarations(withWebSearch)}};
}

QJsonObject contextAfterTightening(bool withWebSearch)
{
    QJsonObject context = firstContext(withWebSearch);
    context[u"preface"]
        = u"<assay_context>\nThe user tightened their privacy settings, so the earlier part of this conversation is withheld from you. They can still see it. If they refer to it, ask them to repeat what you need.\n</assay_context>"_s;
    return context;
}

QJsonObject contextAfter(
    const QList<Event>& path, const QString& summary, qsizetype characters, bool withWebSearch)
{
    const auto question
        = std::ranges::find(path.rbegin(), path.rend(), kinds::question, &Event::kind);
    const QJsonObject asked = question == path.rend() ? QJsonObject() : question->data;
    const QString latest
        = u"%1\n%2"_s.arg(asked[u"attachment"][u"text"].toString(), asked[u"text"].toString())
              .trimmed();
    QJsonObject context = firstContext(withWebSearch);
    context[u"summary"]
        = u"<assay_summary>\nThe conversation so far, as you summarised it:\n%1\n</assay_summary>\n"
          "The user's latest message follows. If you had begun work on it, carry on from there.\n\n%2"_s
              .arg(withoutOwnTags(withoutMiddle(summary, characters / 2)),
                  withoutMiddle(latest, characters / 2));
    return context;
}

} // namespace assay
