#include "agent/reply_items.h"

#include "agent/gate/history.h"
#include "agent/tool_declarations.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

std::optional<Item> itemForBlock(const QJsonObject& block)
{
    const QString type = block[u"type"].toString();
    if (type == u"text")
        return Item{.kind = Item::Kind::Answer};
    if (const QString thought = block[u"thinking"].toString(); !thought.trimmed().isEmpty())
        return Item{.kind = Item::Kind::Thinking, .text = thought};
    if (const auto action = Action::fromCall(block))
        return Item{.kind = Item::Kind::Action, .action = *action};
    if (type == u"tool_use" && block[u"name"] == tools::installPackages)
        return Item{.kind = Item::Kind::Install, .install = Install::fromCall(block)};
    const QString language = stepLanguageOf(block);
    if (type != u"tool_use" || language.isEmpty())
        return {};
    const QJsonObject input = block[u"input"].toObject();
    return Item{.kind = Item::Kind::Step,
        .step = {.callId = block[u"id"].toString(),
            .title = input[u"title"].toString(),
            .language = language,
            .record = {.code = input[codeFieldOf(language)].toString()}}};
}

} // namespace

QList<Item> itemsOfReply(const QJsonArray& content)
{
    // Citations cut a sentence into several blocks.
    const bool cites = std::any_of(content.begin(), content.end(),
        [](const QJsonValue& block) { return block[u"citations"].isArray(); });
    QList<Item> items;
    for (const QJsonValue block : content) {
        const auto item = itemForBlock(block.toObject());
        if (!item)
            continue;
        const bool isText = item->kind == Item::Kind::Answer;
        if (!isText || !cites || items.isEmpty() || items.last().kind != Item::Kind::Answer)
            items.append(*item);
        if (isText)
            items.last().text += withCitationMarks(block.toObject(), items.last().sources);
    }
    // What comes before a call or a search is a remark on the way.
    bool concludes = !holdsCall(content);
    for (qsizetype row = items.size() - 1; row >= 0; --row) {
        concludes = concludes && items[row].kind != Item::Kind::Action;
        items[row].concludes = concludes;
    }
    return items;
}

} // namespace assay
