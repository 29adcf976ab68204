#pragma once

#include "data/table.h"

#include <QPointer>
#include <QWidget>

#include <memory>
#include <optional>

class QStackedWidget;
class QTabBar;

namespace assay {

class Banner;
class Button;
class ChartTab;
class DataService;
class EmptyState;
class ImportBanners;
class ImportProgressView;
class ProgressLine;
class ShownResult;
class TableExplorer;
class TableLibrary;

/// The right pane: a table of the project or a step's result, as a grid and as a chart.
class DataPane : public QWidget {
    Q_OBJECT

public:
    explicit DataPane(DataService& service, QWidget* parent = nullptr);
    ~DataPane() override;

    /// Null when no project is open.
    void setLibrary(TableLibrary* library);

    /// Also takes the name of a table that is still being read. Without a choice, or once that
    /// table is gone, the pane shows the library's first table.
    void showTable(const QString& name);

    /// Shows an Arrow file that a step wrote. The data service copies it, so it may go once this
    /// returns. With the name of the `variable` that holds it, its view can be copied as code.
    /// If columns have been hidden since its privacy `era`, all of it is hidden from Claude.
    void showResult(
        const QString& title, const QString& arrowPath, const QString& variable = {}, int era = 0);
    /// The pane takes the widget.
    void addTab(QWidget* widget, const QString& title);
    void showTab(QWidget* widget);
    /// Sets the button's state without emitting fillWindowToggled().
    void setFillsWindow(bool fills);

    /// The project's table in the grid; empty when there is none.
    QString tableName() const { return m_table && !m_result ? m_table->name : QString(); }

    QSize sizeHint() const override;

signals:
    void fillWindowToggled(bool fills);
    /// Has table, description, code, row_count, columns, rows, selected, is_result, and the names
    /// of the columns that are hidden and of those that are tested by its filters and order.
    void attachRequested(const QJsonObject& view);

private:
    QWidget* makeDataTab();
    void connectExplorer();
    /// The import to show in place of a table; empty when there is none.
    QString awaitedImport() const;
    void follow();
    void followLibrary();
    void showProfiling();
    void followResult();
    void display(const std::optional<Table>& table, const QString& path, const QString& source);
    void showProblem(const QString& text);
    void exportView();
    void editDescription(int column, const QPoint& globalPosition);
    void saveView(const QString& name, const QJsonObject& request, const QString& derivation);

    DataService& m_service;
    QPointer<TableLibrary> m_library;
    QString m_wanted;
    std::optional<Table> m_table;
    std::shared_ptr<ShownResult> m_result;
    std::shared_ptr<ShownResult> m_savedResult; ///< Keeps its file until its view has been saved.
    QTabBar* m_tabs;
    QStackedWidget* m_tabPages;
    Button* m_fill;
    Banner* m_problem;
    Banner* m_resultBanner;
    ImportBanners* m_banners;
    QStackedWidget* m_pages;
    EmptyState* m_placeholder;
    ImportProgressView* m_progress;
    TableExplorer* m_explorer;
    ProgressLine* m_profiling;
    ChartTab* m_chart;
    qint64 m_saving = 0; ///< The id of the import that saves a view.
    bool m_fills = false;
};

} // namespace assay
