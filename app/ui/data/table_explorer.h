#pragma once

#include "data/table.h"
#include "data/view.h"

#include <QHash>
#include <QSet>
#include <QTimer>
#include <QWidget>

#include <optional>

class QBoxLayout;
class QLineEdit;
class QMenu;
class QSplitter;
class QStackedWidget;

namespace assay {

class ChipBar;
class DataGrid;
class DataService;
class EmptyState;
class GridFooter;
class PagedTableModel;
class Privacy;
class ProfilePanel;
class ViewExport;

/// A table to look through: search, filters, the grid, a column's profile and the totals.
/// table_explorer_menus.cpp has its menus and what they ask for.
class TableExplorer : public QWidget {
    Q_OBJECT

public:
    explicit TableExplorer(DataService& service, QWidget* parent = nullptr);

    /// `source` is what SQL in the kernel calls it, if anything. A table that was shown before gets
    /// its view back, also after a refresh that left its columns as they were.
    void setTable(const Table& table, const QString& path, const QString& source);
    /// Why the table has no profile. Empty while one is being computed.
    void setProfileProblem(const QString& problem);
    /// That of the project whose tables are shown; null when none is open.
    void setPrivacy(Privacy* privacy) { m_privacy = privacy; }
    void forgetViews() { m_remembered.clear(); }

    const PagedTableModel& model() const { return *m_model; }
    DataGrid& grid() const { return *m_grid; }
    void setView(const RowView& view);

signals:
    void viewChanged();
    void problem(const QString& text);
    void profileRequested();
    void descriptionRequested(int column, const QPoint& globalPosition);
    void saveRequested(const QString& name, const QJsonObject& request, const QString& derivation);
    void attachRequested(const QJsonObject& view);
    void exportRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Arrangement {
        RowView view;
        QList<int> pinned;
        QSet<int> hidden;
    };

    QBoxLayout* makeToolbar();
    void connectParts();
    QString memoryKey() const;
    void arrangeColumns();
    void showChips();
    void showRowsOrWhyNot();
    void applySearch();
    void sortBy(int column, std::optional<bool> descending, bool add);
    void cycleSort(int column, bool add);
    void toggleFilter(const RowFilter& filter);
    void showProfile(bool shown);
    void followProfile();
    void jumpToColumn(int column);
    int currentColumn() const;

    void fillViewMenu(QMenu& menu);
    void showMenu(int section, bool onCell, const QPoint& globalPosition);
    void addCellActions(QMenu& menu, int section);
    void addColumnActions(QMenu& menu, int section);
    void addPrivacyAction(QMenu& menu, int section);
    /// A negative index adds a filter.
    void editFilter(int index, const RowFilter& start, const QPoint& globalPosition);
    void chooseColumns();
    void askForRow();
    void askForTableName();
    void viewCell();
    QPoint popoverPosition() const;

    DataService& m_service;
    Privacy* m_privacy = nullptr;
    PagedTableModel* m_model;
    ViewExport* m_export;
    QLineEdit* m_search;
    ChipBar* m_chips;
    QSplitter* m_splitter;
    QStackedWidget* m_rows;
    DataGrid* m_grid;
    EmptyState* m_noRows;
    ProfilePanel* m_profile;
    GridFooter* m_footer;
    QTimer m_typing;
    QList<int> m_pinned;
    QSet<int> m_hidden;
    QHash<QString, Arrangement> m_remembered;
    QString m_profileProblem;
    QString m_readProblem;
    int m_profiled = -1; ///< The column in the panel.
};

} // namespace assay
