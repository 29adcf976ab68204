#pragma once

#include "data/data_service.h"

#include <QAbstractTableModel>
#include <QCache>

namespace assay {

/// A window onto a stored table, filled page by page as cells are asked for. Qt's views cannot
/// hold a hundred million rows, so the model's row 0 is the table's row windowStart().
class PagedTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int windowRows = 100'000;
    static constexpr int pageRows = 128;
    static constexpr int pageColumns = 16;
    static constexpr int cachedPages = 48;

    explicit PagedTableModel(DataService& service, QObject* parent = nullptr);

    /// Keeps the window and the pages when only descriptions differ.
    void setTable(const Table& table, const QString& path);
    const Table& table() const { return m_table; }
    const QString& path() const { return m_path; }

    qint64 windowStart() const { return m_windowStart; }
    void moveWindow(qint64 start);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    bool isNumeric(int column) const;
    /// The longest value among the first rows and the column's extremes.
    QString longestKnownText(int column) const;
    static QString exactText(const QJsonValue& value);

signals:
    /// Nothing more is fetched until another table is set.
    void failed(const assay::Error& error);

private:
    using PageKey = std::pair<qint64, int>;

    void fetch(PageKey key) const;
    void receive(PageKey key, const Result<Page>& page);
    void announceCells();
    QString displayText(const QJsonValue& value, int column) const;
    QString subtitle(const Column& column) const;

    DataService& m_service;
    Table m_table;
    QString m_path;
    qint64 m_windowStart = 0;
    QList<int> m_decimals; ///< For each column, how many places its values are padded to.
    QCache<PageKey, QJsonArray> m_pages{cachedPages};
    mutable QList<std::pair<PageKey, DataService::JobId>> m_fetching;
    std::unique_ptr<QObject> m_jobs; ///< Replacing it cancels every fetch.
    std::function<void(PageKey, const Result<Page>&)> m_receive;
    bool m_failed = false;
};

} // namespace assay
