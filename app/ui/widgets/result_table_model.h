#pragma once

#include <QAbstractTableModel>
#include <QJsonObject>

#include <optional>

namespace assay {

/// The rows of a table bundle. It trusts nothing about their shape or number.
class ResultTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int maxRows = 100;
    static constexpr int maxColumns = 50;

    explicit ResultTableModel(const QJsonObject& table, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    QString longestText(int column) const;
    /// "first 100 of 48,210 rows".
    QString extent() const;
    /// Columns are x and rows are y.
    QString copyText(const QRect& block, bool withHeader) const;

private:
    struct Field {
        QString name;
        bool number = false;
        bool key = false;
        QList<std::optional<QString>> values;
    };

    QList<Field> m_fields;
    int m_rows = 0;
    qint64 m_totalRows = 0;
    qint64 m_totalColumns = 0;
};

} // namespace assay
