#include "ui/import/preview_pages.h"

#include "core/text.h"
#include "data/set_aside.h"
#include "ui/import/sample_grid.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/empty_state.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int longestRawLine = 1000;
constexpr int noticesAboveRows = 3;

QString countedTitle(const QString& title, qint64 count)
{
    return count == 0 ? title : u"%1 (%2)"_s.arg(title, QLocale().toString(count));
}

} // namespace

PreviewPages::PreviewPages(QWidget* parent)
    : QWidget(parent)
    , m_tabs(new QTabBar)
    , m_pages(new QStackedWidget)
    , m_problem(new Banner(Banner::Tone::Error))
    , m_summary(new Banner(Banner::Tone::Warning))
    , m_noRows(new EmptyState)
    , m_grid(new SampleGrid)
{
    m_tabs->setObjectName("previewTabs");
    m_tabs->setAccessibleName(tr("Views"));
    m_tabs->setExpanding(false);
    m_problem->setObjectName("previewProblem");
    m_grid->setObjectName("previewRows");
    m_noRows->showBusy(tr("Reading the first rows…"));

    auto* rows = new QVBoxLayout(new QWidget);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(m_summary);
    rows->addWidget(m_noRows, 1);
    rows->addWidget(m_grid, 1);
    m_tabs->addTab(tr("Preview"));
    m_pages->addWidget(rows->parentWidget());
    m_head = addTextPage(tr("In the file"), "rawLines");
    m_setAside = addTextPage(tr("Set aside"), "setAsideLines");
    m_notices = addTextPage(tr("Notices"), "allNoticesText");
    m_setAside->setPlaceholderText(tr("No line was set aside."));
    m_notices->setPlaceholderText(tr("There is nothing to point out."));
    m_notices->setFont(theme::font(TextRole::Body));
    m_notices->setLineWrapMode(QPlainTextEdit::WidgetWidth);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(theme::spaceS, 0, theme::spaceS, 0);
    top->addWidget(m_tabs);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(new Divider);
    layout->addWidget(m_problem);
    layout->addWidget(m_pages, 1);
    for (QWidget* later : QWidgetList{m_problem, m_summary, m_grid})
        later->hide();
    showHead({});

    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentColumnChanged, this,
        [this](const QModelIndex& current) { emit columnChosen(current.column()); });
    connect(m_grid->horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        showColumn(column);
        emit columnChosen(column);
        emit headerClicked();
    });
}

QPlainTextEdit* PreviewPages::addTextPage(const QString& title, const char* name)
{
    auto* text = new QPlainTextEdit;
    text->setObjectName(name);
    text->setAccessibleName(title);
    text->setReadOnly(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->setTabChangesFocus(true);
    text->setFrameShape(QFrame::NoFrame);
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setFont(theme::font(TextRole::Code));
    text->document()->setDocumentMargin(theme::spaceM);
    m_tabs->addTab(title);
    m_pages->addWidget(text);
    return text;
}

void PreviewPages::showPage(ImportPage page)
{
    m_tabs->setCurrentIndex(static_cast<int>(page));
}

void PreviewPages::showReading(const Table& table)
{
    m_grid->setTable(table);
    m_grid->setVisible(!table.columns.isEmpty());
    m_noRows->setVisible(table.columns.isEmpty());
    m_noRows->showMessage(
        Icon::Table, tr("No rows to show"), tr("The file cannot be read with these options."));

    m_setAside->setPlainText(describeSetAside(table).join(u'\n'));
    m_tabs->setTabText(
        static_cast<int>(ImportPage::SetAside), countedTitle(tr("Set aside"), table.skippedCount));
    QStringList notices;
    for (const Notice& notice : table.notices)
        notices.append(notice.message());
    m_notices->setPlainText(notices.join(u"\n\n"));
    m_tabs->setTabText(
        static_cast<int>(ImportPage::Notices), countedTitle(tr("Notices"), notices.size()));
    showNoticeSummary(notices);
}

void PreviewPages::showNoticeSummary(const QStringList& notices)
{
    QStringList lines;
    for (const QString& notice : notices.mid(0, noticesAboveRows))
        lines.append(shortened(notice, 200));
    m_summary->setText(lines.join(u'\n'));
    m_summary->setVisible(!lines.isEmpty());
}

void PreviewPages::showHead(const QStringList& lines)
{
    const qsizetype digits = QString::number(lines.size()).size();
    QStringList numbered;
    for (const QString& line : lines) {
        numbered.append(QString::number(numbered.size() + 1).rightJustified(digits) + u"  "_s
            + shortened(line, longestRawLine).replace(u'\t', u'⇥'));
    }
    if (const QString text = numbered.join(u'\n'); text != m_head->toPlainText())
        m_head->setPlainText(text);
    m_tabs->setTabVisible(static_cast<int>(ImportPage::Lines), !lines.isEmpty());
}

void PreviewPages::showProblem(const QString& text)
{
    m_problem->setText(text);
    m_problem->setVisible(!text.isEmpty());
}

void PreviewPages::showColumn(int column)
{
    if (m_grid->currentIndex().column() != column)
        m_grid->setCurrentIndex(m_grid->model()->index(std::max(m_grid->rowAt(0), 0), column));
}

} // namespace assay
