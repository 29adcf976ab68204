#include "ui/security/sent_view.h"

#include "core/text.h"
#include "ui/chat/row_parts.h"
#include "ui/security/record_parts.h"
#include "ui/security/sent_text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/label.h"

#include <QSpinBox>
#include <QStackedWidget>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace assay {

SentView::SentView(QWidget* parent)
    : QWidget(parent)
    , m_views(new QTabBar)
    , m_saved(new Banner)
    , m_stack(new QStackedWidget)
    , m_placeholder(new EmptyState)
    , m_text(new SentText)
    , m_facts(new Label({}, TextRole::Small, Color::Muted))
    , m_pager(new QWidget)
    , m_page(new QSpinBox)
{
    m_views->setObjectName("sentViews");
    m_views->setAccessibleName(tr("Views"));
    m_views->setExpanding(false);
    m_views->setFocusPolicy(Qt::TabFocus);
    m_views->addTab(tr("New in this request"));
    m_views->addTab(tr("Whole request"));
    m_views->addTab(tr("Exact text"));
    connect(m_views, &QTabBar::currentChanged, this, &SentView::load);
    auto* top = bareLayout<QHBoxLayout>(theme::spaceS);
    top->setContentsMargins(theme::spaceS, 0, theme::spaceM, 0);
    top->addWidget(m_views, 1);
    m_save = addButton(
        *top, tr("Save body…"), "saveBody", this, [this] { save(); }, Button::Role::Outlined);

    auto* content = new QWidget;
    auto* rows = bareLayout<QVBoxLayout>(0, content);
    rows->addWidget(m_text, 1);
    rows->addWidget(new Divider);
    rows->addWidget(makeFooter());
    m_stack->addWidget(m_placeholder);
    m_stack->addWidget(content);

    auto* column = bareLayout<QVBoxLayout>(0, this);
    column->addLayout(top);
    column->addWidget(new Divider);
    column->addWidget(m_saved);
    column->addWidget(m_stack, 1);
    m_saved->hide();
}

QWidget* SentView::makeFooter()
{
    m_facts->setOverflow(Label::Overflow::Elide);
    m_page->setObjectName("sentPage");
    m_page->setAccessibleName(tr("Page"));
    m_page->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_page->setAlignment(Qt::AlignCenter);
    m_page->setKeyboardTracking(false);
    connect(m_page, &QSpinBox::valueChanged, this, &SentView::showPage);
    auto* pager = bareLayout<QHBoxLayout>(theme::spaceXs, m_pager);
    addButton(*pager, Icon::ChevronLeft, tr("Previous page"), "previousPage", this,
        [this] { m_page->setValue(m_page->value() - 1); });
    pager->addWidget(m_page);
    addButton(*pager, Icon::ChevronRight, tr("Next page"), "nextPage", this,
        [this] { m_page->setValue(m_page->value() + 1); });

    auto* footer = new QWidget;
    footer->setMinimumHeight(theme::headerHeight - 1);
    auto* line = bareLayout<QHBoxLayout>(theme::spaceM, footer);
    line->setContentsMargins(theme::spaceL, 0, theme::spaceM, 0);
    line->addWidget(m_facts, 1);
    line->addWidget(m_pager);
    return footer;
}

void SentView::showRequest(
    const SentFile& file, const SentRequest& request, const QString& searched)
{
    if (file.path() == m_file.path() && request.number == m_request.number
        && searched == m_searched)
        return;
    m_file = file;
    m_request = request;
    m_searched = searched;
    m_saved->hide();
    m_views->setEnabled(true);
    load();
}

EmptyState& SentView::showNone()
{
    m_job.cancel();
    m_request = {};
    m_loaded = {};
    m_saved->hide();
    m_views->setEnabled(false);
    m_save->setEnabled(false);
    m_stack->setCurrentIndex(0);
    return *m_placeholder;
}

void SentView::load()
{
    if (m_request.number == 0)
        return;
    m_save->setEnabled(false);
    // A small request is there sooner than a spinner could be seen.
    if (m_stack->currentIndex() == 0 || m_request.bytes > 1 << 20) {
        m_placeholder->showBusy(tr("Reading the request…"));
        m_stack->setCurrentIndex(0);
    }
    m_job.start(
        [file = m_file, request = m_request, view = SentPages::View(m_views->currentIndex()),
            searched = marked()] {
            return file.body(request.number).map([&](const SentBody& body) {
                return Loaded{body, SentPages::of(request, body, view, searched)};
            });
        },
        [this](const Result<Loaded>& loaded) { present(loaded); });
}

void SentView::present(const Result<Loaded>& loaded)
{
    m_stack->setCurrentIndex(loaded ? 1 : 0);
    if (!loaded) {
        return m_placeholder->showMessage(
            Icon::Warning, tr("This request cannot be shown"), loaded.error().text());
    }
    // The text was found in this request, so it stands in a part that this view leaves out.
    const bool canShowMore = m_views->currentIndex() < m_views->count() - 1;
    if (!m_searched.isEmpty() && loaded->pages.firstHit < 0 && canShowMore)
        return m_views->setCurrentIndex(m_views->currentIndex() + 1);

    m_loaded = *loaded;
    m_save->setEnabled(true);
    m_facts->setText(tr("%1, of which %2 new · SHA-256 %3")
            .arg(formatBytes(m_request.bytes), formatBytes(m_request.newBytes), m_request.sha256));
    const int pages = int(m_loaded.pages.pages.size());
    const QSignalBlocker quiet(m_page);
    m_page->setRange(1, pages);
    m_page->setSuffix(u" / "_s + QString::number(pages));
    m_page->setValue(int(m_loaded.pages.firstHit) + 1);
    m_pager->setVisible(pages > 1);
    showPage();
}

void SentView::showPage()
{
    m_text->showPage(m_loaded.pages.pages.value(m_page->value() - 1), marked());
}

QString SentView::marked() const
{
    const bool exact = SentPages::View(m_views->currentIndex()) == SentPages::View::Exact;
    return exact ? asInJson(m_searched) : m_searched;
}

void SentView::save()
{
    saveRecordAs(*m_saved, tr("Save the request's body"),
        u"request-%1.json"_s.arg(m_request.number),
        [body = m_loaded.body] { return body.joined(); });
}

} // namespace assay
