#pragma once

#include "ui/widgets/grid_view.h"

#include <array>

namespace assay {

class ColumnHeader;

/// A grid whose first columns can be pinned: a second view of them lies over its left edge.
/// It selects nothing by itself, since a selection may reach beyond the model's rows.
class SheetView : public GridView {
    Q_OBJECT

public:
    SheetView(QAbstractItemModel* model, QWidget* parent);

    void setPinnedCount(int count);
    /// Its own, and that over the pinned columns.
    std::array<ColumnHeader*, 2> headers() const { return m_headers; }
    std::array<GridView*, 2> layers() { return {this, m_pinned}; }

    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    void selectAll() override { emit allRequested(); }
    /// Scrolls sideways only.
    void reveal(int section);

signals:
    void allRequested();

protected:
    void updateGeometries() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int pinnedWidth() const;
    void placePinned();

    GridView* m_pinned;
    QWidget* m_edge;
    std::array<ColumnHeader*, 2> m_headers{};
    int m_pinnedCount = 0;
};

} // namespace assay
