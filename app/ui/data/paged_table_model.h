#pragma once

#include "data/data_service.h"
#include "data/view.h"
#include "ui/data/cell_format.h"
#include "ui/widgets/grid_view.h"

#include <QAbstractTableModel>
#include <QCache>

#include <map>

namespace assay {

enum SheetRole {
    ValueRole = SubtitleRole + 1, ///< A cell's JSON value; invalid while its page is awaited.
    SparklineRole, ///< Of a header: the heights of its bars, as a list of qint64.
    SortRole, ///< Of a header: 1 for the first sort key and so on, negative when descending.
    TroubleRole, ///< Of a header: true when the profile points something out.
    PrivateRole, ///< Of a header: true when the column is hidden from Claude.
};

/// A window onto a view of a stored table, filled page by page as cells are asked for. Qt's views
/// cannot hold a hundred million rows, so the model's row 0 is the view's row windowStart().
/// A "section" is a column of this model, and a "column" is one of the table.
class PagedTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int windowRows = 10'000;
    static constexpr int pageRows = 128;
    static constexpr int pageColumns = 16;
    static constexpr int cellLength = 300;
    static constexpr qsizetype cacheBytes = qsizetype{24} << 20;

    explicit PagedTableModel(DataService& service, QObject* parent = nullptr);

    /// Keeps the view, the window and the pages when the file is the same.
    void setTable(const Table& table, const QString& path);
    const Table& table() const { return m_table; }
    const QString& path() const { return m_path; }

    /// Cancels the work on an earlier view, whose rows stay until the new one has its first.
    void setView(const RowView& view);
    const RowView& view() const { return m_wanted; }
    /// The view whose rows the model has at this moment.
    const RowView& shownView() const { return m_shown; }
    /// While isBusy() with a filter, only those found so far.
    qint64 viewRows() const { return m_viewRows; }
    bool isBusy() const { return m_busy; }

    void setColumns(const QList<int>& columns);
    const QList<int>& columns() const { return m_columns; }
    const CellFormat& format(int column) const;

    qint64 windowStart() const { return m_windowStart; }
    void moveWindow(qint64 start);
    qsizetype cachedBytes() const { return m_pages.totalCost(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// The longest value among the first rows and the column's extremes.
    QString longestKnownText(int section) const;

signals:
    /// Other rows are shown now, from the top.
    void viewShown();
    /// view(), viewRows() or isBusy() is different.
    void progressed();
    /// Nothing more is fetched until a table or a view is set.
    void failed(const assay::Error& error);

private:
    using PageKey = std::pair<qint64, int>;

    QJsonObject pageRequest(const RowView& view, PageKey key) const;
    void requestHead();
    void requestOrder();
    void receiveOrder(const Result<QJsonObject>& order);
    void resizeTo(qint64 viewRows);
    void dropPages();
    void fetch(PageKey key) const;
    void receive(PageKey key, const Result<QJsonObject>& page);
    void fail(const Error& error);
    void announceCells();
    void announceHeaders();

    DataService& m_service;
    Table m_table;
    QString m_path;
    RowView m_wanted;
    RowView m_shown;
    QList<int> m_columns;
    mutable std::map<int, CellFormat> m_formats;
    qint64 m_viewRows = 0;
    qint64 m_orderedRows = 0; ///< Pages beyond these wait for the rest of the order.
    qint64 m_windowStart = 0;
    QCache<PageKey, QJsonArray> m_pages{cacheBytes};
    mutable QList<std::pair<PageKey, DataService::JobId>> m_fetching;
    mutable int m_lastPageColumn = 0; ///< Where the user is looking, sideways.
    std::unique_ptr<QObject> m_pageJobs; ///< Replacing it cancels every fetch.
    std::unique_ptr<QObject> m_orderJob;
    std::function<void(PageKey, const Result<QJsonObject>&)> m_receive;
    bool m_busy = false;
    bool m_failed = false;
};

} // namespace assay
