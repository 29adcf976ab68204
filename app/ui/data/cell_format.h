#pragma once

#include "data/table.h"

#include <optional>

namespace assay {

bool isNumberType(ColumnType type);
QString typeLabel(ColumnType type);

/// A JSON value in full, as filters take it: no grouping, a decimal point, ISO dates.
QString exactText(const QJsonValue& value);

/// How a column's values are written for the user's locale.
class CellFormat {
public:
    CellFormat() = default;
    CellFormat(const Table& table, int column);

    /// Grouped, and padded with zeros so that decimal separators line up. Only a column of
    /// computed fractions is rounded.
    QString shown(const QJsonValue& value) const;
    /// Of a value as exactText() gives it; grouped but not padded.
    QString brief(const QString& exact) const;
    /// As a spreadsheet in this locale reads it back.
    QString pasted(const QJsonValue& value) const;
    /// A mean or the like, which is rounded to some six digits.
    QString statistic(const QJsonValue& value) const;

private:
    QString localised(const QString& exact, int places, bool grouped) const;

    ColumnType m_type = ColumnType::Text;
    int m_places = 0;
    bool m_grouped = true;
    bool m_computed = false;
};

/// What the user typed, as exactText() would give it. Absent when it is no value of this type.
std::optional<QString> parseValue(const QString& typed, ColumnType type);

/// "12%", "0.4%", and never a rounded 0% or 100%.
QString formatShare(qint64 part, qint64 whole);

} // namespace assay
