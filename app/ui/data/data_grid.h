#pragma once

#include "data/data_service.h"

#include <QWidget>

class QScrollBar;

namespace assay {

class GridView;
class PagedTableModel;

/// A whole table behind one scroll bar, which moves the model's window along as needed.
class DataGrid : public QWidget {
    Q_OBJECT

public:
    static constexpr int mostCopiedCells = 200'000;

    explicit DataGrid(DataService& service, QWidget* parent = nullptr);

    void setTable(const Table& table, const QString& path);
    /// Below the column's header, in global coordinates.
    QPoint headerPosition(int column) const;

signals:
    void descriptionRequested(int column);
    void readFailed(const assay::Error& error);
    void copyFailed(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitScrollBar();
    void scrollToRow(int row);
    void copySelection();
    void showMenu(int column, const QPoint& globalPosition);

    DataService& m_service;
    PagedTableModel* m_model;
    GridView* m_view;
    QScrollBar* m_scrollBar;
};

} // namespace assay
