#include "report/pins.h"

#include "agent/item.h"
#include "store/project.h"

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int reportVersion = 1;

/// The last three are also what the log calls those outputs.
constexpr std::array pinKindNames{"text"_L1, "answer"_L1, "table"_L1, "chart"_L1, "image"_L1};

QLatin1StringView pinKindName(PinTarget::Kind kind)
{
    return pinKindNames.at(static_cast<size_t>(kind));
}

PinTarget::Kind pinKindNamed(const QString& name)
{
    const auto found = std::ranges::find(pinKindNames, name);
    return found == pinKindNames.end() ? PinTarget::Kind::Text
                                       : static_cast<PinTarget::Kind>(found - pinKindNames.begin());
}

QList<int> outputsOfKind(const Step& step, PinTarget::Kind kind)
{
    QList<int> indexes;
    for (int index = 0; index < step.record.outputs.size(); ++index) {
        if (step.record.outputs.at(index)[u"kind"].toString() == pinKindName(kind))
            indexes.append(index);
    }
    return indexes;
}

QJsonObject pinToJson(const Pin& pin)
{
    QJsonObject json{{u"id"_s, pin.id}, {u"kind"_s, pinKindName(pin.target.kind)},
        {u"conversation"_s, pin.conversationId}, {u"event"_s, pin.target.eventId},
        {u"ordinal"_s, pin.target.ordinal}, {u"title"_s, pin.title}};
    if (pin.text)
        json.insert(u"text", *pin.text);
    return json;
}

Pin pinFromJson(const QJsonValue& json)
{
    Pin pin{json[u"id"].toInteger(), json[u"conversation"].toInteger(),
        {pinKindNamed(json[u"kind"].toString()), json[u"event"].toInteger(),
            json[u"ordinal"].toInt()},
        json[u"title"].toString()};
    if (json[u"text"].isString())
        pin.text = json[u"text"].toString();
    return pin;
}

QJsonObject reportToJson(const Report& report)
{
    QJsonArray pins;
    for (const Pin& pin : report.pins)
        pins.append(pinToJson(pin));
    return {{u"version"_s, reportVersion}, {u"title"_s, report.title},
        {u"last_id"_s, report.lastId}, {u"pins"_s, pins}};
}

} // namespace

PinTarget PinTarget::answer(qint64 eventId)
{
    return {Kind::Answer, eventId};
}

PinTarget PinTarget::output(const Step& step, qsizetype index)
{
    const Kind kind = pinKindNamed(step.record.outputs.at(index)[u"kind"].toString());
    return {kind, step.id, int(outputsOfKind(step, kind).indexOf(int(index)))};
}

int PinTarget::indexIn(const Step& step) const
{
    return outputsOfKind(step, kind).value(ordinal, -1);
}

qsizetype Report::indexOf(qint64 pinId) const
{
    const auto found = std::ranges::find(pins, pinId, &Pin::id);
    return found == pins.end() ? -1 : found - pins.begin();
}

qsizetype Report::indexOf(const PinTarget& target) const
{
    const auto found = std::ranges::find(pins, target, &Pin::target);
    return found == pins.end() ? -1 : found - pins.begin();
}

PinBoard::PinBoard(Project& project)
    : m_project(project)
{
}

Result<Report> PinBoard::read() const
{
    const QJsonValue stored = m_project.value(key);
    if (stored[u"version"].toInt() > reportVersion) {
        return failure(tr("This project's report was made by a later version of Assay."),
            tr("Update Assay to use it."));
    }
    Report report{.title = stored[u"title"].toString(), .lastId = stored[u"last_id"].toInteger()};
    for (const QJsonValue pin : stored[u"pins"].toArray())
        report.pins.append(pinFromJson(pin));
    return report;
}

Result<qint64> PinBoard::add(Pin pin, qsizetype position)
{
    return change([&](Report& report) {
        pin.id = ++report.lastId;
        const qsizetype end = report.pins.size();
        report.pins.insert(position < 0 ? end : std::min(position, end), pin);
    }).map([&] { return pin.id; });
}

Result<> PinBoard::update(const Pin& pin)
{
    return changePin(pin.id, [&](QList<Pin>& pins, qsizetype index) { pins[index] = pin; });
}

Result<> PinBoard::move(qint64 pinId, qsizetype position)
{
    return changePin(pinId, [&](QList<Pin>& pins, qsizetype index) {
        pins.move(index, std::clamp<qsizetype>(position, 0, pins.size() - 1));
    });
}

Result<> PinBoard::remove(qint64 pinId)
{
    return changePin(pinId, [](QList<Pin>& pins, qsizetype index) { pins.removeAt(index); });
}

Result<> PinBoard::setTitle(const QString& title)
{
    return change([&](Report& report) { report.title = title.simplified(); });
}

Result<> PinBoard::change(const std::function<void(Report&)>& apply)
{
    return read().and_then([&](Report report) {
        apply(report);
        return checkLimits(report).and_then(
            [&] { return m_project.setValue(key, reportToJson(report)); });
    });
}

Result<> PinBoard::changePin(qint64 pinId, const std::function<void(QList<Pin>&, qsizetype)>& apply)
{
    return read().and_then([&](const Report& present) -> Result<> {
        const qsizetype index = present.indexOf(pinId);
        if (index < 0)
            return badInput(tr("That is no longer in the report."));
        return change([&](Report& report) { apply(report.pins, index); });
    });
}

Result<> PinBoard::checkLimits(const Report& report)
{
    if (report.pins.size() > mostPins)
        return badInput(
            tr("A report holds at most %1 parts.").arg(mostPins), tr("Remove one first."));
    qsizetype title = report.title.size();
    qsizetype text = 0;
    for (const Pin& pin : report.pins) {
        title = std::max(title, pin.title.size());
        text = std::max(text, pin.text.value_or(QString()).size());
    }
    if (title > longestTitle)
        return badInput(tr("A title can have at most %1 characters.").arg(longestTitle));
    if (text > longestText)
        return badInput(tr("A text in a report can have at most %L1 characters.").arg(longestText));
    return {};
}

} // namespace assay
