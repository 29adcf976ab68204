#include "ui/chat/receipt_popover.h"

#include "ui/chat/row_parts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/label.h"

#include <QGridLayout>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct ReceiptWords {
    Q_DECLARE_TR_FUNCTIONS(ReceiptWords)
};

constexpr int receiptWidth = 580;
constexpr int receiptCodeLines = 10;
constexpr qsizetype receiptInputs = 6;

Label* receiptLine(const QString& text, TextRole role, Color color,
    Label::Overflow overflow = Label::Overflow::Elide)
{
    auto* label = new Label(text, role, color);
    label->setOverflow(overflow);
    return label;
}

Label* excerptCell(const Receipt& receipt, int row, int column)
{
    const QString& text = receipt.excerpt.rows[row][column];
    const bool isIt = row == receipt.excerpt.row && column == receipt.excerpt.column;
    const Color color = isIt ? Color::Accent : Color::Muted;
    if (receipt.place.source == ResultPlace::Source::Line)
        return receiptLine(text, TextRole::Code, color);
    if (receipt.place.source == ResultPlace::Source::Warning)
        return receiptLine(
            text, isIt ? TextRole::SmallStrong : TextRole::Small, color, Label::Overflow::Wrap);
    return receiptLine(text, isIt || row == 0 ? TextRole::SmallStrong : TextRole::Small, color);
}

QWidget* excerptView(const Receipt& receipt)
{
    const Receipt::Excerpt& excerpt = receipt.excerpt;
    const bool isText = receipt.place.source == ResultPlace::Source::Line;
    auto* card = new Card;
    card->setObjectName("excerpt");
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(theme::spaceM, theme::spaceS, theme::spaceM, theme::spaceS);
    grid->setVerticalSpacing(theme::spaceXs);
    for (int row = 0; row < excerpt.rows.size(); ++row) {
        for (int column = 0; column < excerpt.rows[row].size(); ++column) {
            if (isText && excerpt.rows[row][column].isEmpty())
                continue;
            Label* cell = excerptCell(receipt, row, column);
            cell->setAlignment(column > 0 ? Qt::AlignRight : Qt::AlignLeft);
            grid->addWidget(cell, row, column);
            grid->setColumnStretch(column, 1);
        }
    }
    return card;
}

} // namespace

Popover* makeReceiptPopover(const Figure& figure, QWidget* parent)
{
    if (!figure.receipt) {
        auto* popover = new Popover(ReceiptWords::tr("%1 is not computed").arg(figure.text),
            ReceiptWords::tr("Compute it"), parent);
        popover->addWidget(receiptLine(
            ReceiptWords::tr("No result of this conversation's steps clearly gives this figure. "
                             "Claude may have estimated it, or worked it out without code."),
            TextRole::Small, Color::Muted, Label::Overflow::Wrap));
        return popover;
    }
    const Receipt& receipt = *figure.receipt;
    auto* popover = new Popover(ReceiptWords::tr("%1 is traced to a result").arg(figure.text),
        ReceiptWords::tr("Show the step"), parent);
    popover->setObjectName("receipt");
    popover->setFixedWidth(receiptWidth);
    popover->findChild<Button*>(u"cancel"_s)->setText(ReceiptWords::tr("Close"));
    if (receipt.stale) {
        auto* stale = new Banner(Banner::Tone::Warning,
            ReceiptWords::tr("This result is stale, so the figure does not count as traced."));
        stale->setRounded(true);
        popover->addWidget(stale);
    }
    popover->addWidget(receiptLine(
        u"%1 = %2"_s.arg(receipt.place.label(), receipt.place.shown), TextRole::Body, Color::Text));
    popover->addWidget(excerptView(receipt));
    popover->addWidget(receiptLine(
        numberedStep(receipt.stepNumber, receipt.stepTitle), TextRole::SmallStrong, Color::Text));
    auto* code = new CodeView(CodeView::languageNamed(receipt.language));
    code->setAccessibleName(ReceiptWords::tr("The step's code"));
    code->setLineRange(1, receiptCodeLines);
    code->setCode(receipt.code.trimmed());
    popover->addWidget(code);
    for (const QString& table : receipt.inputs.keys().mid(0, receiptInputs)) {
        popover->addWidget(receiptLine(
            ReceiptWords::tr("Input: %1").arg(table), TextRole::SmallStrong, Color::Text));
        Label* hash = receiptLine(u"SHA-256 "_s + receipt.inputs[table], TextRole::Caption,
            Color::Muted, Label::Overflow::Wrap);
        hash->setSelectable(true);
        popover->addWidget(hash);
    }
    return popover;
}

} // namespace assay
