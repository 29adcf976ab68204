#include "ui/chat/turn_end_row.h"

#include "agent/conversation.h"
#include "ui/chat/row_parts.h"
#include "ui/report/pin_button.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/label.h"

namespace assay {

TurnEndRow::TurnEndRow(Conversation& conversation, const Item& item)
    : Row(conversation)
    , m_eventId(item.eventId)
{
    const TurnEnd& end = item.end;
    auto* column = bareLayout<QVBoxLayout>(theme::spaceXs, this);
    const bool stopped = end.outcome == TurnEnd::Outcome::Cancelled;
    const bool failed = end.outcome == TurnEnd::Outcome::Failed;
    if (!stopped && !end.message().isEmpty()) {
        auto* banner
            = new Banner(failed ? Banner::Tone::Error : Banner::Tone::Warning, end.message());
        banner->setObjectName("turnProblem");
        banner->setRounded(true);
        column->addWidget(banner);
        if (end.fixInSettings)
            connect(
                banner->addLink(tr("Open Settings")), &Button::clicked, this, &Row::settingsWanted);
        if (end.canContinue())
            m_continue = banner->addLink(failed ? tr("Try again") : tr("Continue"));
    }

    auto* line = bareLayout<QHBoxLayout>(0);
    column->addLayout(line);
    if (stopped) {
        line->addWidget(new Label(end.message(), TextRole::SmallStrong, Color::Muted));
        line->addSpacing(theme::spaceXs);
        line->addWidget(m_continue = new Button(tr("Continue"), Button::Role::Link));
        line->addSpacing(theme::spaceXs);
    }
    if (m_continue) {
        m_continue->setObjectName("continue");
        connect(m_continue, &Button::clicked, this, [this] { check(m_conversation.resume()); });
    }
    if (const Usage& usage = end.spending.usage; !end.spending.isEmpty()) {
        const qint64 tokens = usage.promptTokens() + usage.outputTokens;
        auto* cost
            = new Label(tr("%1 tokens (%2 cached) · %3 ·")
                            .arg(locale().toString(tokens),
                                locale().toString(usage.cacheReadTokens), end.spending.costText()),
                TextRole::Small, Color::Muted);
        cost->setObjectName("turnCost");
        cost->setOverflow(Label::Overflow::Elide);
        cost->setMaximumWidth(cost->sizeHint().width());
        cost->setToolTip(plainToolTip(end.spending.tokensText()));
        line->addWidget(cost);
    }
    if (!answerText().isEmpty())
        addCopyButton(*line, tr("Copy the answer"), [this] { return answerText(); });
    m_retry = addButton(*line, tr("Retry"), "retry", this, [this] { retry(); });
    m_retry->setToolTip(tr("Ask again on a new branch. This answer is kept."));
    // With nothing to keep, it would only repeat "Try again".
    if (failed && turn().size() <= 2)
        m_retry->hide();
    addPin(*line);
    line->addStretch();
}

void TurnEndRow::addPin(QBoxLayout& line)
{
    const QList<Item> items = turn();
    const auto answer = std::ranges::find_if(items.rbegin(), items.rend(),
        [](const Item& item) { return item.kind == Item::Kind::Answer && item.concludes; });
    if (answer == items.rend())
        return;
    auto* pin = new PinButton(m_conversation.project(),
        {0, m_conversation.info().id, PinTarget::answer(answer->eventId), items.first().text});
    connect(pin, &PinButton::problem, this, &Row::problem);
    line.addWidget(pin);
}

void TurnEndRow::present(const Item& /*item*/, const RowPlace& place)
{
    m_retry->setEnabled(!place.busy);
    if (m_continue)
        m_continue->setVisible(place.isLast && !place.busy);
}

QList<Item> TurnEndRow::turn() const
{
    const QList<Item>& items = m_conversation.transcript().items();
    const auto last = std::ranges::find(items.rbegin(), items.rend(), m_eventId, &Item::eventId);
    const auto first = std::ranges::find(last, items.rend(), Item::Kind::Question, &Item::kind);
    return first == items.rend() ? QList<Item>() : QList<Item>(first.base() - 1, last.base());
}

QString TurnEndRow::answerText() const
{
    QStringList parts;
    for (const Item& item : turn()) {
        if (item.kind == Item::Kind::Answer && item.concludes)
            parts.append(item.text.trimmed());
    }
    return parts.join(u"\n\n");
}

void TurnEndRow::retry()
{
    const Item question = turn().value(0);
    check(m_conversation.askInstead(question.eventId, question.text));
}

} // namespace assay
