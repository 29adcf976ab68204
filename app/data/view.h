#pragma once

#include <QJsonObject>
#include <QList>
#include <QStringList>

namespace assay {

enum class FilterTest {
    Equal,
    NotEqual, ///< Keeps missing values too.
    Less,
    AtMost,
    Greater,
    AtLeast,
    Between, ///< Both ends count.
    Range, ///< A histogram's bar: the upper end does not count.
    OneOf,
    Contains, ///< This and the next three ignore case.
    Lacks,
    Starts,
    Ends,
    Missing,
    Present,
    Repeated,
    DuplicateRows, ///< Of whole rows; the column is ignored.
};

struct RowFilter {
    int column = 0;
    FilterTest test = FilterTest::Equal;
    QStringList values; ///< Numbers in C's spelling, dates and times in ISO 8601.

    bool operator==(const RowFilter&) const = default;
};

struct SortKey {
    int column = 0;
    bool descending = false;

    bool operator==(const SortKey&) const = default;
};

/// Which of a table's rows are shown, and in what order. Columns are positions in the table.
struct RowView {
    QList<RowFilter> filters;
    QString search;
    QString searchNumber; ///< The search in C's spelling, when it reads as a number.
    QList<SortKey> sort;

    bool dropsRows() const { return !filters.isEmpty() || !search.isEmpty(); }
    bool isPlain() const { return !dropsRows() && sort.isEmpty(); }
    /// As the data service takes it. Empty for a plain view.
    QJsonObject toJson() const;
    bool operator==(const RowView&) const = default;
};

QJsonArray columnsToJson(const QList<int>& columns);

/// The request for a block of a view's rows, with text cut at `textLength` characters.
QJsonObject viewPageRequest(
    const RowView& view, qint64 firstRow, qint64 rows, const QList<int>& columns, int textLength);

} // namespace assay
