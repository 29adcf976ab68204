#include "ui/widgets/result_table_view.h"

#include "ui/widgets/button.h"
#include "ui/widgets/grid_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/result_table_model.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QWheelEvent>

#include <numeric>

namespace assay {

namespace {

constexpr int collapsedTableRows = 10;

/// Scrolls sideways only; the wheel otherwise belongs to the transcript.
class ResultGrid : public GridView {
public:
    explicit ResultGrid(QWidget* parent)
        : GridView(false, parent)
    {
    }

protected:
    void wheelEvent(QWheelEvent* event) override
    {
        const QPoint delta = event->angleDelta();
        if (qAbs(delta.x()) > qAbs(delta.y()) || event->modifiers() & Qt::ShiftModifier)
            QCoreApplication::sendEvent(horizontalScrollBar(), event);
        else
            event->ignore();
    }
};

} // namespace

ResultTableView::ResultTableView(const QJsonObject& table, QWidget* parent)
    : QWidget(parent)
    , m_grid(new ResultGrid(this))
    , m_footer(new QWidget(this))
    , m_toggle(new Button(tr("Show more"), Button::Role::Quiet, m_footer))
    , m_open(new Button(tr("Open in grid"), Button::Role::Quiet, m_footer))
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);

    auto* model = new ResultTableModel(table, this);
    m_grid->setAccessibleName(tr("Result table"));
    m_grid->setModel(model);
    m_grid->verticalHeader()->hide();
    m_grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    for (int column = 0; column < model->columnCount(); ++column)
        m_naturalWidths.append(m_grid->widthFor(column, model->longestText(column)));

    const auto copy = [model](const QRect& block) {
        const QRect whole(0, 0, model->columnCount(), model->rowCount());
        const bool all = block.isEmpty() || block == whole;
        QGuiApplication::clipboard()->setText(model->copyText(all ? whole : block, all));
    };
    const auto copySelection = [this, copy] { copy(m_grid->selectedBlock()); };
    connect(m_grid, &GridView::copyRequested, this, copySelection);
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_grid, &QWidget::customContextMenuRequested, this,
        [this, copySelection](const QPoint& position) {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            menu->addAction(tr("Copy"), this, copySelection);
            menu->popup(m_grid->viewport()->mapToGlobal(position));
        });

    auto* extent = new Label(model->extent(), TextRole::Small, Color::Muted);
    extent->setOverflow(Label::Overflow::Elide);
    auto* copyAll = new Button(tr("Copy"), Button::Role::Quiet, m_footer);
    copyAll->setAccessibleName(tr("Copy table"));
    connect(copyAll, &Button::clicked, this, [copy] { copy({}); });
    connect(m_toggle, &Button::clicked, this, [this] { setExpanded(!m_expanded); });
    m_open->setObjectName("openInGrid");
    m_open->hide();
    connect(m_open, &Button::clicked, this, &ResultTableView::openWanted);
    m_toggle->setVisible(model->rowCount() > collapsedTableRows);

    auto* footer = new QHBoxLayout(m_footer);
    footer->setContentsMargins(10, 3, theme::spaceXs, 3);
    footer->setSpacing(0);
    footer->addWidget(extent, 1);
    footer->addWidget(m_toggle);
    footer->addWidget(m_open);
    footer->addWidget(copyAll);
}

void ResultTableView::setOpening(Opening opening)
{
    m_open->show();
    m_open->setEnabled(opening != Opening::Unavailable);
    if (opening == Opening::Unavailable)
        return;
    const bool reruns = opening == Opening::AfterRerun;
    m_open->setText(reruns ? tr("Run again and open in grid") : tr("Open in grid"));
    m_open->setToolTip(reruns
            ? tr("This table was not kept at full length, so its step has to run again.")
            : QString());
}

void ResultTableView::addToFooter(QWidget* button)
{
    m_footer->layout()->addWidget(button);
}

void ResultTableView::setExpanded(bool expanded)
{
    if (expanded == m_expanded)
        return;
    m_expanded = expanded;
    m_toggle->setText(expanded ? tr("Show less") : tr("Show more"));
    updateGeometry();
    emit expandedChanged(expanded);
}

int ResultTableView::naturalWidth() const
{
    return std::accumulate(m_naturalWidths.begin(), m_naturalWidths.end(), 0);
}

QSize ResultTableView::sizeHint() const
{
    return {theme::readingWidth,
        heightForWidth(testAttribute(Qt::WA_Resized) ? width() : theme::readingWidth)};
}

QSize ResultTableView::minimumSizeHint() const
{
    return {120, 0};
}

int ResultTableView::heightForWidth(int width) const
{
    const int rows = m_grid->model()->rowCount();
    const int scrollBar
        = naturalWidth() > width ? m_grid->horizontalScrollBar()->sizeHint().height() : 0;
    return m_grid->horizontalHeader()->maximumHeight()
        + (m_expanded ? rows : qMin(rows, collapsedTableRows)) * m_grid->rowStep() + scrollBar
        + m_footer->sizeHint().height();
}

void ResultTableView::resizeEvent(QResizeEvent*)
{
    // Spare room is shared out, so that the lines reach the edge.
    const int spare = qMax(0, width() - naturalWidth());
    const auto count = int(m_naturalWidths.size());
    for (int column = 0; column < count; ++column)
        m_grid->setColumnWidth(column,
            m_naturalWidths[column] + spare * (column + 1) / count - spare * column / count);
    m_grid->setHorizontalScrollBarPolicy(
        naturalWidth() > width() ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);

    const int footerHeight = m_footer->sizeHint().height();
    m_grid->setGeometry(0, 0, width(), height() - footerHeight);
    m_footer->setGeometry(0, height() - footerHeight, width(), footerHeight);
}

} // namespace assay
