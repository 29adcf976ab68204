#include "ui/data/data_grid.h"

#include "ui/data/paged_table_model.h"
#include "ui/theme/icons.h"
#include "ui/widgets/grid_view.h"
#include "ui/widgets/spreadsheet_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

/// The window moves when the view comes this near to its edge.
constexpr int windowEdgeRows = 1000;
/// Later columns keep the default width, since measuring thousands would stall the window.
constexpr int measuredColumns = 150;

} // namespace

DataGrid::DataGrid(DataService& service, QWidget* parent)
    : QWidget(parent)
    , m_service(service)
    , m_model(new PagedTableModel(service, this))
    , m_view(new GridView(true, this))
    , m_scrollBar(new QScrollBar(Qt::Vertical, this))
{
    m_view->setModel(m_model);
    m_view->setAccessibleDescription(tr("Press F2 to describe the current column."));
    m_view->installEventFilter(this);
    m_scrollBar->setObjectName("rows"_L1);
    m_scrollBar->setAccessibleName(tr("Rows"));
    setFocusProxy(m_view);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_view);
    layout->addWidget(m_scrollBar);

    connect(m_model, &PagedTableModel::failed, this, &DataGrid::readFailed);
    connect(m_view, &GridView::copyRequested, this, &DataGrid::copySelection);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &DataGrid::scrollToRow);
    connect(m_view->verticalScrollBar(), &QScrollBar::rangeChanged, this, &DataGrid::fitScrollBar);
    // Queued, so that the view finishes its key or wheel step before the window moves under it.
    connect(
        m_view->verticalScrollBar(), &QScrollBar::valueChanged, this,
        [this] {
            m_scrollBar->setValue(
                int(m_model->windowStart() + m_view->verticalScrollBar()->value()));
        },
        Qt::QueuedConnection);

    QHeaderView* header = m_view->horizontalHeader();
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QHeaderView::sectionDoubleClicked, this, &DataGrid::descriptionRequested);
    connect(
        header, &QWidget::customContextMenuRequested, this, [this, header](const QPoint& position) {
            showMenu(header->logicalIndexAt(position), header->mapToGlobal(position));
        });
    connect(m_view, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        showMenu(m_view->currentIndex().column(), m_view->viewport()->mapToGlobal(position));
    });
}

void DataGrid::setTable(const Table& table, const QString& path)
{
    const bool same = path == m_model->path();
    m_model->setTable(table, path);
    m_view->setAccessibleName(tr("Rows of %1").arg(table.name));
    if (!same) {
        for (int column = 0; column < qMin(m_model->columnCount(), measuredColumns); ++column)
            m_view->setColumnWidth(
                column, m_view->widthFor(column, m_model->longestKnownText(column)));
        const QString widestNumber = QLocale().toString(table.rowCount).replace(u'1', u'0');
        m_view->verticalHeader()->setFixedWidth(
            m_view->fontMetrics().horizontalAdvance(widestNumber) + 18);
        m_view->horizontalScrollBar()->setValue(0);
        m_view->scrollToTop();
        m_scrollBar->setValue(0);
    }
    fitScrollBar();
}

QPoint DataGrid::headerPosition(int column) const
{
    const QHeaderView* header = m_view->horizontalHeader();
    return header->mapToGlobal(
        QPoint(qMax(0, header->sectionViewportPosition(column)), header->height()));
}

void DataGrid::fitScrollBar()
{
    const QScrollBar* inner = m_view->verticalScrollBar();
    const qint64 last = m_model->table().rowCount - m_model->rowCount() + inner->maximum();
    m_scrollBar->setPageStep(inner->pageStep());
    m_scrollBar->setMaximum(int(qMin<qint64>(last, std::numeric_limits<int>::max())));
    m_scrollBar->setVisible(last > 0);
}

void DataGrid::scrollToRow(int row)
{
    const qint64 before = m_model->windowStart();
    const qint64 inside = row - before;
    if (inside < windowEdgeRows || inside > PagedTableModel::windowRows - windowEdgeRows)
        m_model->moveWindow(row - PagedTableModel::windowRows / 2);

    if (const qint64 shift = m_model->windowStart() - before; shift != 0) {
        // A current cell that has left the window gives way to one in view.
        const QModelIndex current = m_view->currentIndex();
        const int column = qMax(0, current.column());
        const QModelIndex kept = m_model->index(int(current.row() - shift), column);
        const QModelIndex top = m_model->index(int(row - m_model->windowStart()), column);
        const int sideways = m_view->horizontalScrollBar()->value();
        m_view->selectionModel()->setCurrentIndex(
            current.isValid() && kept.isValid() ? kept : top, QItemSelectionModel::Clear);
        m_view->horizontalScrollBar()->setValue(sideways);
    }
    m_view->verticalScrollBar()->setValue(int(row - m_model->windowStart()));
}

bool DataGrid::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() == Qt::Key_F2 && m_model->columnCount() > 0) {
        emit descriptionRequested(qMax(0, m_view->currentIndex().column()));
        return true;
    }
    // The view then goes to the end of the window, which is now the end of the table.
    if (key->modifiers() & Qt::ControlModifier
        && (key->key() == Qt::Key_Home || key->key() == Qt::Key_End))
        m_scrollBar->setValue(key->key() == Qt::Key_Home ? 0 : m_scrollBar->maximum());
    return false;
}

void DataGrid::copySelection()
{
    const QRect block = m_view->selectedBlock();
    if (block.isEmpty())
        return;
    const bool wholeColumns = block.height() == m_model->rowCount();
    const qint64 rows = wholeColumns ? m_model->table().rowCount : block.height();
    if (rows > m_model->rowCount() || rows * block.width() > mostCopiedCells) {
        emit copyFailed(tr("That is too much to copy. Select at most %L1 rows and %L2 cells.")
                .arg(PagedTableModel::windowRows)
                .arg(mostCopiedCells));
        return;
    }

    QList<SheetCell> header;
    for (int column = block.left(); column <= block.right(); ++column)
        header.append({m_model->table().columns[column].name, m_model->isNumeric(column)});
    const PageRequest request{
        m_model->windowStart() + block.top(), block.height(), block.left(), block.width()};
    m_service.fetchPage(m_model->path(), request, this,
        [this, header, titled = wholeColumns && rows > 1](const Result<Page>& page) {
            if (!page) {
                emit copyFailed(page.error().text());
                return;
            }
            QList<QList<SheetCell>> cells(titled ? 1 : 0, header);
            for (const auto& entry : page->rows) {
                const QJsonArray values = entry.toArray();
                QList<SheetCell>& row = cells.emplace_back(header);
                for (qsizetype column = 0; column < row.size(); ++column)
                    row[column].text = PagedTableModel::exactText(values.at(column));
            }
            QGuiApplication::clipboard()->setText(spreadsheetText(cells));
        });
}

void DataGrid::showMenu(int column, const QPoint& globalPosition)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(theme::icon(Icon::Copy), tr("Copy"), this, &DataGrid::copySelection)
        ->setEnabled(!m_view->selectedBlock().isEmpty());
    menu->addAction(theme::icon(Icon::Edit), tr("Describe column…\tF2"), this,
            [this, column] { emit descriptionRequested(column); })
        ->setEnabled(column >= 0);
    menu->popup(globalPosition);
}

} // namespace assay
