#include "ui/chat/answer_row.h"

#include "agent/conversation.h"
#include "core/text.h"
#include "ui/chat/receipt_popover.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/markdown_view.h"

#include <QMenu>
#include <QPointer>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype mostListedFigures = 60;

} // namespace

AnswerRow::AnswerRow(Conversation& conversation)
    : Row(conversation)
    , m_text(new MarkdownView)
{
    m_text->setObjectName("answer");
    m_text->setAccessibleName(tr("Claude's answer"));
    bareLayout<QVBoxLayout>(theme::spaceS, this)->addWidget(m_text);
    connect(m_text, &MarkdownView::markClicked, this, &AnswerRow::showReceipt);
    // Queued, because the transcript may be in the middle of a change. The conversation may then
    // be gone, since a row is deleted later than it.
    connect(
        &conversation.figures(), &AnswerFigures::traced, this,
        [this, alive = QPointer(&conversation)](int row) {
            if (alive && (row == m_row || row < 0))
                showFigures();
        },
        Qt::QueuedConnection);
}

void AnswerRow::present(const Item& item, const RowPlace& place)
{
    m_text->setMarkdown(item.text, !item.isStreaming());
    showSources(item.sources);
    if (item.stale && !m_stale) {
        m_stale = new Banner(Banner::Tone::Warning,
            tr("Stale: a step or a table has changed since this was written."));
        m_stale->setObjectName("staleAnswer");
        m_stale->setRounded(true);
        layout()->addWidget(m_stale);
    }
    if (m_stale)
        m_stale->setVisible(item.stale);
    m_row = item.concludes && !item.isStreaming() ? place.row : -1;
    m_busy = place.busy;
    showFigures();
}

void AnswerRow::showSources(const QList<WebPage>& pages)
{
    if (pages.isEmpty() || m_sources)
        return;
    m_sources = new MarkdownView;
    m_sources->setObjectName("sources");
    m_sources->setAccessibleName(tr("Sources"));
    m_sources->setMuted(true);
    m_sources->setMarkdown(pagesAsMarkdown(pages));
    layout()->addWidget(m_sources);
}

void AnswerRow::showFigures()
{
    const QList<Item>& items = m_conversation.transcript().items();
    if (m_row < 0 || m_row >= items.size() || items[m_row].text != m_text->markdown())
        return;
    m_figures = m_conversation.figures().at(m_row).value_or(m_figures);
    QList<MarkdownView::Mark> marks;
    for (const Figure& figure : std::as_const(m_figures)) {
        marks.append({figure.span, !figure.isTraced(),
            figure.isTraced() ? tr("Traced to %1").arg(figure.receipt->place.label())
                              : tr("Not computed")});
    }
    m_text->setMarks(marks);
    if (!m_tally && !m_figures.isEmpty())
        makeTally();
    if (!m_tally)
        return;
    const int open = int(untraced().size());
    const int traced = int(m_figures.size()) - open;
    m_traced->setText(tr("%n figure(s) traced to results", nullptr, traced));
    m_traced->setVisible(traced > 0);
    m_untraced->setText(tr("%n not computed", nullptr, open));
    m_untraced->setVisible(open > 0);
    m_compute->setText(open == 1 ? tr("Compute it") : tr("Compute them"));
    m_compute->setVisible(open > 0);
    m_compute->setEnabled(!m_busy);
}

void AnswerRow::makeTally()
{
    m_tally = new QWidget;
    auto* line = bareLayout<QHBoxLayout>(theme::spaceXs, m_tally);
    const auto addList = [&](const char* name, bool traced) {
        auto* button = new Button(QString(), Button::Role::Quiet);
        auto* menu = new QMenu(button);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, traced] { fillMenu(*menu, traced); });
        button->setObjectName(name);
        button->setMenu(menu);
        line->addWidget(button);
        return button;
    };
    m_traced = addList("tracedFigures", true);
    m_untraced = addList("untracedFigures", false);
    m_untraced->setColor(Color::Warning);
    m_compute = addButton(
        *line, {}, "compute", this, [this] { askToCompute(untraced()); }, Button::Role::Link);
    line->addStretch();
    static_cast<QBoxLayout*>(layout())->insertWidget(1, m_tally);
    m_tally->show();
}

void AnswerRow::fillMenu(QMenu& menu, bool traced)
{
    menu.clear();
    for (int index = 0; index < m_figures.size() && menu.actions().size() < mostListedFigures;
        ++index) {
        const Figure& figure = m_figures[index];
        if (figure.isTraced() != traced)
            continue;
        QString text = figure.text;
        if (traced)
            text += u" · "_s + shortened(figure.receipt->place.label().simplified(), 60);
        menu.addAction(text.replace(u'&', u"&&"_s), this, [this, index] {
            showReceipt(index, m_tally->mapToGlobal(QPoint(0, m_tally->height())));
        });
    }
}

void AnswerRow::showReceipt(int index, const QPoint& globalPosition)
{
    const Figure figure = m_figures.value(index);
    Popover* popover = makeReceiptPopover(figure, this);
    connect(popover, &Popover::accepted, this, [this, figure] {
        if (figure.receipt)
            emit stepWanted(figure.receipt->stepId);
        else
            askToCompute({figure});
    });
    popover->showAt(globalPosition + QPoint(0, theme::spaceM));
}

QList<Figure> AnswerRow::untraced() const
{
    QList<Figure> open = m_figures;
    open.removeIf(std::mem_fn(&Figure::isTraced));
    return open;
}

void AnswerRow::askToCompute(const QList<Figure>& figures)
{
    const QList<Item>& items = m_conversation.transcript().items();
    const Event* reply = m_conversation.journal().find(items.value(m_row).eventId);
    // Its figures may come from what is private now.
    if (!reply || eraOf(*reply) < m_conversation.disclosure().era) {
        return emit problem({tr("This answer is from before the privacy settings were tightened."),
            tr("Ask the question again.")});
    }
    if (m_conversation.services().keys.state() != KeyStore::State::Available)
        return emit problem({tr("Asking needs a Claude key.")});
    QStringList texts;
    for (const Figure& figure : figures)
        texts.append(figure.text);
    texts.removeDuplicates();
    check(m_conversation.ask(
        tr("No step computed this in your answer: %1. Compute it in a step that prints it with a "
           "label, and correct the answer if it differs.")
            .arg(texts.join(u"; "))));
}

} // namespace assay
