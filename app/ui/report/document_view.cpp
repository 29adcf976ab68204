#include "ui/report/document_view.h"

#include "core/background.h"
#include "report/printed_pages.h"
#include "ui/widgets/empty_state.h"

#include <QStackedLayout>
#include <QTextEdit>

namespace assay {

DocumentView::DocumentView()
    : m_pages(new QStackedLayout(this))
    , m_paper(new QTextEdit)
    , m_state(new EmptyState)
{
    m_paper->setObjectName("paper");
    m_paper->setAccessibleName(tr("Preview"));
    m_paper->setReadOnly(true);
    m_paper->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    QPalette white = theme::palette(false);
    white.setResolveMask(~QPalette::ResolveMask());
    m_paper->setPalette(white);
    m_paper->viewport()->setPalette(white);
    m_pages->addWidget(m_state);
    m_pages->addWidget(m_paper);
    setMinimumSize(420, 200);
}

void DocumentView::showDocument(const Document& document)
{
    Document start = document;
    if (start.blocks.size() > mostBlocks) {
        // All code stays, because a recipe's is read here before it runs.
        QList<Block> code = document.blocks.sliced(mostBlocks);
        const qsizetype unshown
            = code.removeIf([](const Block& block) { return block.kind != Block::Kind::Code; });
        start.blocks.resize(mostBlocks);
        start.blocks.append({Block::Kind::Omission,
            (code.isEmpty() ? tr("The preview ends here. Parts that follow: %L1.")
                            : tr("From here on, the preview shows only code. Other parts: %L1."))
                .arg(unshown)});
        start.blocks += code;
    }
    m_job = std::make_unique<QObject>();
    inBackground(
        m_job.get(),
        [start, home = thread(), ratio = devicePixelRatioF()] {
            auto text = printedText(start, ratio);
            text->moveToThread(home);
            return std::make_shared<std::unique_ptr<QTextDocument>>(std::move(text));
        },
        [this](const auto& made) {
            QTextDocument* text = made->release();
            text->setParent(this);
            text->setDocumentMargin(theme::spaceXl);
            QTextDocument* old
                = m_paper->document()->parent() == this ? m_paper->document() : nullptr;
            m_paper->setDocument(text);
            delete old;
            m_pages->setCurrentWidget(m_paper);
        });
}

void DocumentView::showBusy(const QString& activity)
{
    m_job.reset();
    m_state->showBusy(activity);
    m_pages->setCurrentWidget(m_state);
}

void DocumentView::showProblem(const QString& title, const QString& detail)
{
    m_job.reset();
    m_state->showMessage(Icon::Warning, title, detail);
    m_pages->setCurrentWidget(m_state);
}

} // namespace assay
