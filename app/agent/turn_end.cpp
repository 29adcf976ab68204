#include "agent/turn_end.h"

#include "claude/cost.h"

#include <QLocale>

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr std::array outcomeNames{"done"_L1, "empty"_L1, "cancelled"_L1, "cut"_L1, "refused"_L1,
    "step_cap"_L1, "repeated_error"_L1, "spending_cap"_L1, "interrupted"_L1, "failed"_L1};

} // namespace

void Spending::add(const Event& event)
{
    const QJsonValue json = event.data[u"usage"];
    if (!json.isObject())
        return;
    const Usage more = Usage::fromJson(json.toObject());
    usage += more;
    // The stored price is the one of the day; a later price list fills in only what was unknown.
    const QJsonValue stored = event.data[u"cost"];
    const auto dollars
        = stored.isDouble() ? stored.toDouble() : costOf(event.data[u"model"].toString(), more);
    knownDollars += dollars.value_or(0);
    hasUnknownPrice = hasUnknownPrice || !dollars;
}

QString Spending::costText() const
{
    if (hasUnknownPrice && knownDollars == 0)
        return tr("price unknown");
    const bool tiny = knownDollars > 0 && knownDollars < 0.01;
    // What was paid for never reads as free.
    const double shown = tiny ? std::max(knownDollars, 0.001) : knownDollars;
    const QString amount = tr("$%1").arg(QLocale().toString(shown, 'f', tiny ? 3 : 2));
    return hasUnknownPrice ? tr("%1 plus an unknown price").arg(amount) : amount;
}

QString Spending::tokensText() const
{
    const QLocale locale;
    return tr("Tokens: %1 in (%2 read from the cache, %3 written to it), %4 out")
        .arg(locale.toString(usage.promptTokens()), locale.toString(usage.cacheReadTokens),
            locale.toString(usage.cacheWriteTokens), locale.toString(usage.outputTokens));
}

QString TurnEnd::outcomeName() const
{
    return outcomeNames.at(static_cast<size_t>(outcome));
}

QString TurnEnd::message() const
{
    switch (outcome) {
    case Outcome::Done:
        return {};
    case Outcome::Empty:
        return tr("Claude ended without an answer.");
    case Outcome::Cancelled:
        return tr("Stopped.");
    case Outcome::Cut:
        return tr("The reply reached its length limit and was cut short.");
    case Outcome::Refused:
        return detail.isEmpty()
            ? tr("Claude declined to answer. Reword the question, or choose another model.")
            : tr("Claude declined to answer (%1). Reword the question, or choose another model.")
                  .arg(detail);
    case Outcome::StepCap:
        return tr(
            "Claude paused after %n step(s), the most allowed in one go.", nullptr, detail.toInt());
    case Outcome::RepeatedError:
        return tr("Claude paused because the same error keeps coming back: %1").arg(detail);
    case Outcome::Interrupted:
        return tr("Assay closed before this answer was finished. Everything up to here was saved.");
    case Outcome::SpendingCap:
    case Outcome::Failed:
        break;
    }
    return detail;
}

QJsonObject TurnEnd::toJson() const
{
    return {{u"outcome"_s, outcomeName()}, {u"detail"_s, detail},
        {u"fix_in_settings"_s, fixInSettings}};
}

TurnEnd TurnEnd::fromJson(const QJsonObject& json)
{
    const auto found = std::ranges::find(outcomeNames, json[u"outcome"].toString());
    return {found == outcomeNames.end() ? Outcome::Failed
                                        : static_cast<Outcome>(found - outcomeNames.begin()),
        json[u"detail"].toString(), json[u"fix_in_settings"].toBool()};
}

} // namespace assay
