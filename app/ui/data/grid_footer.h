#pragma once

#include "data/view.h"
#include "ui/data/data_grid.h"

#include <QTimer>
#include <QWidget>

#include <memory>

class QMenu;

namespace assay {

class Button;
class DataService;
class Label;
class PagedTableModel;
class Spinner;
struct Finding;

/// How many rows there are, what deserves a look, and the selection's count, sum and mean.
class GridFooter : public QWidget {
    Q_OBJECT

public:
    GridFooter(DataService& service, const PagedTableModel& model, QWidget* parent = nullptr);

    /// Call it when the model has another table, name or profile.
    void followTable();
    void setSelection(const CellBlock& block);
    /// Shown for a moment, in place of the totals.
    void flash(const QString& message);

signals:
    void findingChosen(const assay::Finding& finding);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeRoom();
    void showCount();
    void listFindings();
    void requestTotals();
    void showTotals(const QString& text);

    DataService& m_service;
    const PagedTableModel& m_model;
    Label* m_count;
    Spinner* m_spinner;
    Button* m_findings;
    Label* m_totals;
    int m_findingCount = 0;
    CellBlock m_block;
    QString m_totalsText;
    QTimer m_settling;
    QTimer m_flashing;
    std::unique_ptr<QObject> m_job;
};

} // namespace assay
