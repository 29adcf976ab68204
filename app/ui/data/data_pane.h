#pragma once

#include "data/table.h"

#include <QPointer>
#include <QWidget>

#include <optional>

class QStackedWidget;

namespace assay {

class Banner;
class DataGrid;
class DataService;
class EmptyState;
class Label;
class TableLibrary;
struct PendingImport;

/// The right pane: one table of the project, with its notices.
class DataPane : public QWidget {
    Q_OBJECT

public:
    explicit DataPane(DataService& service, QWidget* parent = nullptr);

    /// Null when no project is open.
    void setLibrary(TableLibrary* library);

    /// Also takes the name of a table that is still being read. Without a choice, or once that
    /// table is gone, the pane shows the library's first table.
    void showTable(const QString& name);

    /// The table in the grid; empty when there is none.
    QString tableName() const { return m_table ? m_table->name : QString(); }

    QSize sizeHint() const override;

private:
    /// Any import when the name is empty.
    std::optional<PendingImport> pendingImport(const QString& name) const;
    void followLibrary();
    void showPlaceholder();
    void showNotices();
    void showSourceState();
    void showProblem(const QString& text);
    void editDescription(int column);

    QPointer<TableLibrary> m_library;
    QString m_wanted;
    std::optional<Table> m_table;
    Banner* m_problem;
    Banner* m_source;
    Banner* m_notices;
    QStackedWidget* m_pages;
    EmptyState* m_placeholder;
    DataGrid* m_grid;
    QWidget* m_footer;
    Label* m_count;
    Label* m_name;
    bool m_allNotices = false;
};

} // namespace assay
