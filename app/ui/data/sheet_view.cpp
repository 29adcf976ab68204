#include "ui/data/sheet_view.h"

#include "ui/data/column_header.h"
#include "ui/widgets/divider.h"

#include <QCoreApplication>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

/// However much is pinned, this much is left for the other columns.
constexpr int unpinnedWidth = 80;

} // namespace

SheetView::SheetView(QAbstractItemModel* model, QWidget* parent)
    : GridView(true, parent)
    , m_pinned(new GridView(true, this))
    , m_edge(new Divider(Qt::Vertical, this))
{
    for (size_t layer = 0; GridView * view : layers()) {
        view->setHorizontalHeader(m_headers.at(layer++) = new ColumnHeader(view));
        view->setModel(model);
        view->setSelectionMode(NoSelection);
        view->setContextMenuPolicy(Qt::CustomContextMenu);
    }
    m_pinned->setObjectName("pinned"_L1);
    m_pinned->setAccessibleName(tr("Pinned columns"));
    m_pinned->setSelectionModel(selectionModel());
    m_pinned->setFocusPolicy(Qt::ClickFocus);
    m_pinned->setFocusProxy(this);
    m_pinned->setAutoScroll(false);
    m_pinned->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pinned->verticalHeader()->hide();
    m_pinned->viewport()->installEventFilter(this);
    m_edge->setAttribute(Qt::WA_TransparentForMouseEvents);

    connect(verticalScrollBar(), &QScrollBar::valueChanged, m_pinned->verticalScrollBar(),
        &QScrollBar::setValue);
    connect(m_pinned->verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [this] { m_pinned->verticalScrollBar()->setValue(verticalScrollBar()->value()); });
    for (const ColumnHeader* header : m_headers) {
        connect(header, &QHeaderView::sectionResized, this, [this](int section, int, int width) {
            if (section >= m_pinnedCount)
                return;
            for (GridView* view : layers())
                view->setColumnWidth(section, width);
            placePinned();
        });
    }
    placePinned();
}

void SheetView::setPinnedCount(int count)
{
    m_pinnedCount = count;
    for (int section = 0; section < count; ++section)
        m_pinned->setColumnWidth(section, columnWidth(section));
    placePinned();
}

int SheetView::pinnedWidth() const
{
    int width = 0;
    for (int section = 0; section < m_pinnedCount; ++section)
        width += columnWidth(section);
    return qMax(0, qMin(width, viewport()->width() - unpinnedWidth));
}

void SheetView::placePinned()
{
    const QRect area(viewport()->x(), 0, pinnedWidth(), viewport()->geometry().bottom() + 1);
    m_pinned->setGeometry(area);
    m_edge->setGeometry(area.right(), 0, 1, area.height());
    for (QWidget* part : {static_cast<QWidget*>(m_pinned), m_edge}) {
        part->setVisible(area.width() > 0);
        part->raise();
    }
}

void SheetView::updateGeometries()
{
    GridView::updateGeometries();
    placePinned();
}

void SheetView::reveal(int section)
{
    if (section < m_pinnedCount)
        return;
    const int left = columnViewportPosition(section);
    const int hiddenAtRight = qMax(0, left + columnWidth(section) - viewport()->width());
    horizontalScrollBar()->setValue(
        horizontalScrollBar()->value() + qMin(hiddenAtRight, left - pinnedWidth()));
}

void SheetView::scrollTo(const QModelIndex& index, ScrollHint hint)
{
    const int sideways = horizontalScrollBar()->value();
    GridView::scrollTo(index, hint);
    horizontalScrollBar()->setValue(sideways);
    reveal(index.column());
}

bool SheetView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Wheel || watched != m_pinned->viewport())
        return GridView::eventFilter(watched, event);
    QCoreApplication::sendEvent(viewport(), event);
    return true;
}

} // namespace assay
