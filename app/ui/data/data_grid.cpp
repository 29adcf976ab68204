#include "ui/data/data_grid.h"

#include "ui/data/column_header.h"
#include "ui/data/paged_table_model.h"
#include "ui/data/sheet_view.h"

#include <QGuiApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

/// The window moves when the view comes this near to its edge.
constexpr int windowEdgeRows = 500;
constexpr int narrowestMeasured = 84;
constexpr int widestFitted = 900;
constexpr int resizeStep = 20;

} // namespace

DataGrid::DataGrid(PagedTableModel& model, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_view(new SheetView(&model, this))
    , m_scrollBar(new QScrollBar(Qt::Vertical, this))
{
    m_view->setAccessibleDescription(
        tr("Press Enter to read a cell in full, and the menu key to sort or filter its column."));
    m_view->installEventFilter(this);
    m_scrollBar->setObjectName("rows"_L1);
    m_scrollBar->setAccessibleName(tr("Rows"));
    setFocusProxy(m_view);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_view);
    layout->addWidget(m_scrollBar);

    connect(m_scrollBar, &QScrollBar::valueChanged, this, &DataGrid::scrollToRow);
    connect(m_view->verticalScrollBar(), &QScrollBar::rangeChanged, this, &DataGrid::fitScrollBar);
    // Queued, so that the view finishes its key or wheel step before the window moves under it.
    connect(
        m_view->verticalScrollBar(), &QScrollBar::valueChanged, this,
        [this] {
            m_scrollBar->setValue(
                int(m_model.windowStart() + m_view->verticalScrollBar()->value()));
        },
        Qt::QueuedConnection);
    connect(m_view->horizontalScrollBar(), &QScrollBar::valueChanged, this,
        &DataGrid::measureVisibleColumns);
    connect(&model, &PagedTableModel::progressed, this, [this] {
        fitScrollBar();
        showSelection();
        emit selectionChanged();
    });
    connect(&model, &PagedTableModel::viewShown, this, [this] {
        m_view->scrollToTop();
        m_scrollBar->setValue(0);
        select({0, m_current.section}, m_reach == Reach::Columns ? m_reach : Reach::Cells, false);
    });
    connectLayers();
}

void DataGrid::connectLayers()
{
    connect(
        m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &DataGrid::follow);
    connect(m_view, &SheetView::allRequested, this,
        [this] { select({m_current.row, qMax(0, m_current.section)}, Reach::All, false); });
    connect(m_view->horizontalHeader(), &QHeaderView::sectionResized, this,
        [this](int section, int, int width) {
            if (!m_arranging && section < m_model.columnCount())
                m_widths.insert(m_model.columns()[section], width);
        });
    QHeaderView* numbers = m_view->verticalHeader();
    numbers->disconnect(SIGNAL(sectionPressed(int)));
    numbers->disconnect(SIGNAL(sectionEntered(int)));
    const auto selectRow = [this](int row, bool extend) {
        select({m_model.windowStart() + row, qMax(0, m_current.section)}, Reach::Rows, extend);
    };
    connect(numbers, &QHeaderView::sectionPressed, this, [selectRow](int row) {
        selectRow(row, QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
    });
    connect(numbers, &QHeaderView::sectionEntered, this,
        [selectRow](int row) { selectRow(row, true); });

    for (GridView* layer : m_view->layers()) {
        layer->viewport()->installEventFilter(this);
        connect(layer, &GridView::pressed, this, &DataGrid::follow);
        connect(layer, &GridView::doubleClicked, this, &DataGrid::cellActivated);
        connect(layer, &QWidget::customContextMenuRequested, this, [this, layer](QPoint position) {
            emit menuRequested(qMax(0, m_current.section), m_current.section >= 0,
                layer->viewport()->mapToGlobal(position));
        });
    }
    for (ColumnHeader* header : m_view->headers()) {
        connect(header, &ColumnHeader::sortClicked, this, &DataGrid::sortClicked);
        connect(header, &ColumnHeader::sectionDoubleClicked, this, &DataGrid::descriptionRequested);
        header->disconnect(SIGNAL(sectionHandleDoubleClicked(int)));
        connect(header, &ColumnHeader::sectionHandleDoubleClicked, this, &DataGrid::fitWidth);
        connect(header, &ColumnHeader::columnPressed, this, [this](int section, bool add) {
            m_view->setFocus(Qt::MouseFocusReason);
            selectColumn(section, add);
            emit columnClicked();
        });
        connect(
            header, &QWidget::customContextMenuRequested, this, [this, header](QPoint position) {
                if (const int section = header->logicalIndexAt(position); section >= 0)
                    emit menuRequested(section, false, header->mapToGlobal(position));
            });
    }
}

void DataGrid::startOver()
{
    m_widths.clear();
    select({}, Reach::Cells, false);
    const QString widestNumber = locale().toString(m_model.table().rowCount).replace(u'1', u'0');
    m_view->verticalHeader()->setFixedWidth(
        m_view->fontMetrics().horizontalAdvance(widestNumber) + 20);
    const QScopedValueRollback arranging(m_arranging, true);
    m_view->horizontalScrollBar()->setValue(0);
}

void DataGrid::setColumns(const QList<int>& columns, int pinned)
{
    const int top = m_scrollBar->value();
    {
        const QScopedValueRollback arranging(m_arranging, true);
        const int current = m_model.columns().value(m_current.section, -1);
        m_view->setPinnedCount(0);
        m_model.setColumns(columns);
        const int usual = m_view->horizontalHeader()->defaultSectionSize();
        for (int section = 0; section < columns.size(); ++section)
            m_view->setColumnWidth(section, m_widths.value(columns[section], usual));
        m_view->setPinnedCount(pinned);
        m_current.section = int(columns.indexOf(current));
    }
    measureVisibleColumns();
    scrollToRow(top);
    select(m_current, m_reach == Reach::Columns ? m_reach : Reach::Cells, false);
}

/// Only as they come into view, since measuring thousands would stall the window.
void DataGrid::measureVisibleColumns()
{
    if (m_arranging)
        return;
    for (int section = qMax(0, m_view->columnAt(0)); section < m_model.columnCount()
        && m_view->columnViewportPosition(section) < m_view->viewport()->width();
        ++section) {
        if (m_widths.contains(m_model.columns()[section]))
            continue;
        const QString title
            = m_model.headerData(section, Qt::Horizontal, Qt::DisplayRole).toString();
        const int width = std::max(
            {narrowestMeasured, m_view->widthFor(section, m_model.longestKnownText(section)),
                m_view->widthFor(section, title + "  "_L1)});
        m_widths.insert(m_model.columns()[section], width);
        m_view->setColumnWidth(section, width);
    }
}

void DataGrid::fitWidth(int section)
{
    int width = m_view->widthFor(section, {}) + ColumnHeader::arrowWidth;
    const int top = qMax(0, m_view->rowAt(0));
    const int end = qMin(m_model.rowCount(), top + m_view->height() / m_view->rowStep() + 1);
    for (int row = top; row < end; ++row) {
        const QString text = m_model.index(row, section).data().toString();
        width = qMax(width, m_view->fontMetrics().horizontalAdvance(text) + 24);
    }
    m_view->setColumnWidth(section, qMin(width, widestFitted));
}

QPoint DataGrid::headerPosition(int section) const
{
    const QHeaderView* header = m_view->horizontalHeader();
    return header->mapToGlobal(QPoint(
        qBound(0, header->sectionViewportPosition(section), header->width()), header->height()));
}

void DataGrid::fitScrollBar()
{
    const QScrollBar* inner = m_view->verticalScrollBar();
    const qint64 last = m_model.viewRows() - m_model.rowCount() + inner->maximum();
    m_scrollBar->setPageStep(inner->pageStep());
    m_scrollBar->setMaximum(int(qMin<qint64>(last, std::numeric_limits<int>::max())));
    m_scrollBar->setVisible(last > 0);
}

void DataGrid::scrollToRow(int row)
{
    const qint64 inside = row - m_model.windowStart();
    const qint64 centred = std::clamp<qint64>(
        row - PagedTableModel::windowRows / 2, 0, m_model.viewRows() - m_model.rowCount());
    const bool nearEdge
        = inside < windowEdgeRows || inside > PagedTableModel::windowRows - windowEdgeRows;
    const bool moves = nearEdge && centred != m_model.windowStart();
    if (moves)
        m_model.moveWindow(centred);
    m_view->verticalScrollBar()->setValue(int(row - m_model.windowStart()));
    if (moves)
        showSelection();
}

void DataGrid::goToRow(qint64 row)
{
    m_scrollBar->setValue(int(qMax<qint64>(0, row - m_scrollBar->pageStep() / 2)));
    select({row, qMax(0, m_current.section)}, Reach::Rows, false);
}

void DataGrid::selectColumn(int section, bool extend)
{
    select({m_scrollBar->value(), section}, Reach::Columns, extend);
    m_view->reveal(section);
}

CellBlock DataGrid::selection() const
{
    if (m_current.section < 0 || m_model.rowCount() == 0)
        return {};
    CellBlock block{qMin(m_anchor.row, m_current.row), qMax(m_anchor.row, m_current.row),
        qMin(m_anchor.section, m_current.section), qMax(m_anchor.section, m_current.section)};
    if (m_reach == Reach::Rows || m_reach == Reach::All) {
        block.left = 0;
        block.right = m_model.columnCount() - 1;
    }
    if (m_reach == Reach::Columns || m_reach == Reach::All)
        return {0, m_model.viewRows() - 1, block.left, block.right, true};
    return block;
}

void DataGrid::follow(const QModelIndex& index)
{
    if (m_arranging || !index.isValid())
        return;
    const Reach reach = m_extending && m_reach != Reach::All ? m_reach : Reach::Cells;
    select({m_model.windowStart() + index.row(), index.column()}, reach, m_extending);
}

void DataGrid::select(Cell cell, Reach reach, bool extend)
{
    if (cell.section >= m_model.columnCount())
        cell = {};
    m_current = cell;
    m_reach = reach;
    if (!extend || m_anchor.section < 0)
        m_anchor = cell;
    showSelection();
    emit selectionChanged();
}

void DataGrid::showSelection()
{
    const QScopedValueRollback arranging(m_arranging, true);
    const CellBlock block = selection();
    const auto inWindow = [this](qint64 row) {
        return int(std::clamp<qint64>(row - m_model.windowStart(), -1, m_model.rowCount()));
    };
    const int top = qMax(0, inWindow(block.top));
    const int bottom = qMin(m_model.rowCount() - 1, inWindow(block.bottom));
    QItemSelection shown;
    if (top <= bottom)
        shown.select(m_model.index(top, block.left), m_model.index(bottom, block.right));
    m_view->selectionModel()->select(shown, QItemSelectionModel::ClearAndSelect);
    for (ColumnHeader* header : m_view->headers())
        header->setMarked(block.left, block.wholeColumns ? block.right : -1);

    // A current cell that has left the window gives way to one in view.
    QModelIndex current = m_model.index(inWindow(m_current.row), m_current.section);
    if (!current.isValid())
        current = m_model.index(m_view->verticalScrollBar()->value(), m_current.section);
    m_view->setAutoScroll(false);
    m_view->selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    m_view->setAutoScroll(true);
}

bool DataGrid::handleKey(const QKeyEvent& key)
{
    const Qt::KeyboardModifiers held = key.modifiers() & ~Qt::KeypadModifier;
    const int section = qMax(0, m_current.section);
    const bool sideways = key.key() == Qt::Key_Left || key.key() == Qt::Key_Right;
    if (key.key() == Qt::Key_F2) {
        emit descriptionRequested(section);
    } else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        emit cellActivated();
    } else if (key.key() == Qt::Key_Space && held == Qt::ShiftModifier) {
        select({m_current.row, section}, Reach::Rows, false);
    } else if (key.key() == Qt::Key_Space && held != Qt::NoModifier) {
        selectColumn(section);
        emit columnClicked();
    } else if (sideways && held == Qt::AltModifier) {
        const int step = key.key() == Qt::Key_Left ? -resizeStep : resizeStep;
        m_view->setColumnWidth(section, m_view->columnWidth(section) + step);
    } else if (held & Qt::ControlModifier
        && (key.key() == Qt::Key_Home || key.key() == Qt::Key_End)) {
        const bool home = key.key() == Qt::Key_Home;
        m_scrollBar->setValue(home ? 0 : m_scrollBar->maximum());
        select(home ? Cell{0, 0} : Cell{m_model.viewRows() - 1, m_model.columnCount() - 1},
            Reach::Cells, m_extending);
        m_view->reveal(m_current.section);
    } else {
        return false;
    }
    return true;
}

bool DataGrid::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::Resize:
        measureVisibleColumns();
        break;
    case QEvent::ShortcutOverride:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2)
            event->accept();
        break;
    case QEvent::KeyPress: {
        const auto& key = *static_cast<QKeyEvent*>(event);
        m_extending = key.modifiers().testFlag(Qt::ShiftModifier);
        return m_model.columnCount() > 0 && handleKey(key);
    }
    case QEvent::MouseButtonPress: {
        const auto& press = *static_cast<QMouseEvent*>(event);
        const auto* layer = qobject_cast<GridView*>(watched->parent());
        m_extending = press.modifiers().testFlag(Qt::ShiftModifier);
        // The menu that follows is for the whole selection.
        return layer && press.button() == Qt::RightButton && selection().cells() > 1
            && layer->selectionModel()->isSelected(layer->indexAt(press.position().toPoint()));
    }
    case QEvent::MouseMove:
        m_extending = static_cast<QMouseEvent*>(event)->buttons().testFlag(Qt::LeftButton);
        break;
    case QEvent::KeyRelease:
    case QEvent::MouseButtonRelease:
        m_extending = false;
        break;
    default:
        break;
    }
    return false;
}

} // namespace assay
