#pragma once

#include <QHash>
#include <QWidget>

class QKeyEvent;
class QScrollBar;

namespace assay {

class PagedTableModel;
class SheetView;

/// Rows of the view and sections of the model, from the first to the last.
struct CellBlock {
    qint64 top = 0;
    qint64 bottom = -1;
    int left = 0;
    int right = -1;
    bool wholeColumns = false;

    qint64 rows() const { return bottom - top + 1; }
    int width() const { return right - left + 1; }
    qint64 cells() const { return rows() * width(); }
};

/// A whole view behind one scroll bar, which moves the model's window along as needed.
/// It keeps the selection itself, which may be far longer than that window.
class DataGrid : public QWidget {
    Q_OBJECT

public:
    explicit DataGrid(PagedTableModel& model, QWidget* parent = nullptr);

    SheetView& view() const { return *m_view; }
    /// Forgets widths, the selection and the position.
    void startOver();
    /// Shows these of the table's columns, of which the first `pinned` stay in view.
    void setColumns(const QList<int>& columns, int pinned);
    /// Sizes a section for the rows on the screen.
    void fitWidth(int section);

    CellBlock selection() const;
    qint64 currentRow() const { return m_current.row; }
    /// Negative when there is none.
    int currentSection() const { return m_current.section; }
    void goToRow(qint64 row);
    void selectColumn(int section, bool extend = false);

    /// Below the section's header, in global coordinates.
    QPoint headerPosition(int section) const;

signals:
    void selectionChanged();
    void columnClicked();
    void sortClicked(int section, bool add);
    void cellActivated();
    void descriptionRequested(int section);
    /// For the current cell, or without `onCell` for a header.
    void menuRequested(int section, bool onCell, const QPoint& globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Reach { Cells, Rows, Columns, All };
    struct Cell {
        qint64 row = 0;
        int section = -1;
    };

    void connectLayers();
    void measureVisibleColumns();
    void fitScrollBar();
    void scrollToRow(int row);
    void follow(const QModelIndex& index);
    void select(Cell cell, Reach reach, bool extend);
    void showSelection();
    bool handleKey(const QKeyEvent& key);

    PagedTableModel& m_model;
    SheetView* m_view;
    QScrollBar* m_scrollBar;
    QHash<int, int> m_widths; ///< By the table's column, once measured or resized.
    Cell m_anchor;
    Cell m_current;
    Reach m_reach = Reach::Cells;
    bool m_extending = false; ///< The input being handled is a drag, or has Shift held.
    bool m_arranging = false; ///< What changes in the view now is not the user's doing.
};

} // namespace assay
