#include "ui/chat/text_rows.h"

#include "agent/conversation.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/label.h"
#include "ui/widgets/markdown_view.h"

namespace assay {

ThinkingRow::ThinkingRow(Conversation& conversation)
    : Row(conversation)
{
    auto* column = bareLayout<QVBoxLayout>(theme::spaceXs, this);
    m_toggle = addButton(
        *column, tr("Thinking"), "thinking", this, [this] { emit expandedChanged(!m_expanded); });
}

void ThinkingRow::present(const Item& item, const RowPlace& place)
{
    m_expanded = place.expanded.value_or(false);
    m_toggle->setGlyph(m_expanded ? Icon::ChevronDown : Icon::ChevronRight);
    m_toggle->setAccessibleName(
        m_expanded ? tr("Hide Claude's thinking") : tr("Show Claude's thinking"));
    if (m_expanded && !m_text) {
        m_text = new MarkdownView;
        m_text->setObjectName("thought");
        m_text->setAccessibleName(tr("Claude's thinking"));
        m_text->setMuted(true);
        layout()->addWidget(m_text);
    }
    if (m_expanded)
        m_text->setMarkdown(item.text, !item.isStreaming());
    if (m_text)
        m_text->setVisible(m_expanded);
}

NoticeRow::NoticeRow(Conversation& conversation)
    : Row(conversation)
    , m_banner(new Banner)
{
    m_banner->setObjectName("notice");
    m_banner->setRounded(true);
    bareLayout<QVBoxLayout>(0, this)->addWidget(m_banner);
}

void NoticeRow::present(const Item& item, const RowPlace& /*place*/)
{
    m_banner->setTone(item.warns ? Banner::Tone::Warning : Banner::Tone::Info);
    m_banner->setText(item.text);
}

ProposalRow::ProposalRow(Conversation& conversation, const Item& item)
    : Row(conversation)
    , m_decision(new Label({}, TextRole::Small, Color::Muted))
{
    const Proposal& proposal = item.proposal;
    auto* heading = new Label(proposal.column.isEmpty()
            ? tr("Claude suggests a project note")
            : tr("Claude suggests a description for %1 in %2").arg(proposal.column, proposal.table),
        TextRole::Strong);
    heading->setOverflow(Label::Overflow::Elide);
    auto* text = new Label(item.text);
    text->setOverflow(Label::Overflow::Wrap);
    text->setSelectable(true);

    auto* card = new Card;
    bareLayout<QVBoxLayout>(0, this)->addWidget(card);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(theme::spaceM, theme::spaceS, theme::spaceS, theme::spaceM);
    column->setSpacing(theme::spaceXs);
    auto* top = bareLayout<QHBoxLayout>(theme::spaceXs);
    column->addLayout(top);
    column->addWidget(text);
    top->addWidget(heading, 1);
    top->addWidget(m_decision);
    const auto decide = [this, id = item.eventId](bool accepted) {
        return [this, id, accepted] { check(m_conversation.decideProposal(id, accepted)); };
    };
    m_dismiss = addButton(*top, tr("Dismiss"), "dismissProposal", this, decide(false));
    m_accept
        = addButton(*top, tr("Add"), "acceptProposal", this, decide(true), Button::Role::Outlined);
}

void ProposalRow::present(const Item& item, const RowPlace& /*place*/)
{
    const std::optional<bool> accepted = item.proposal.accepted;
    m_accept->setVisible(!accepted);
    m_dismiss->setVisible(!accepted);
    m_decision->setVisible(accepted.has_value());
    m_decision->setText(accepted.value_or(false) ? tr("Added") : tr("Dismissed"));
}

} // namespace assay
