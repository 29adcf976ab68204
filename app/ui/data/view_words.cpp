#include "ui/data/view_words.h"

#include "core/text.h"
#include "ui/data/cell_format.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int longestQuotedValue = 40;
constexpr int mostCountedValues = 999;

QString quotedValue(const QString& text)
{
    return ViewWords::tr("“%1”").arg(shortened(text, longestQuotedValue).replace(u'\n', u'↵'));
}

QString quotedValues(QStringList values)
{
    std::ranges::transform(values, values.begin(), quotedValue);
    return values.join(", "_L1);
}

} // namespace

QString ViewWords::name(const Table& table, int column)
{
    return shortened(table.columns[column].name, longestQuotedValue).simplified();
}

QString ViewWords::filter(const Table& table, const RowFilter& filter)
{
    const QString column = name(table, filter.column);
    const bool isText = table.columns[filter.column].type == ColumnType::Text;
    const CellFormat format(table, filter.column);
    const auto value = [&](int index) {
        const QString exact = filter.values.value(index);
        return isText ? quotedValue(exact) : format.brief(exact);
    };
    const auto compared
        = [&](QStringView sign) { return u"%1 %2 %3"_s.arg(column, sign, value(0)); };
    switch (filter.test) {
    case FilterTest::Equal:
        return compared(u"=");
    case FilterTest::NotEqual:
        return compared(u"≠");
    case FilterTest::Less:
        return compared(u"<");
    case FilterTest::AtMost:
        return compared(u"≤");
    case FilterTest::Greater:
        return compared(u">");
    case FilterTest::AtLeast:
        return compared(u"≥");
    case FilterTest::Between:
        return u"%1 ≤ %2 ≤ %3"_s.arg(value(0), column, value(1));
    case FilterTest::Range:
        return u"%1 ≤ %2 < %3"_s.arg(value(0), column, value(1));
    case FilterTest::OneOf:
        return tr("%1 is one of %2").arg(column, quotedValues(filter.values));
    case FilterTest::Contains:
        return tr("%1 contains %2").arg(column, value(0));
    case FilterTest::Lacks:
        return tr("%1 does not contain %2").arg(column, value(0));
    case FilterTest::Starts:
        return tr("%1 starts with %2").arg(column, value(0));
    case FilterTest::Ends:
        return tr("%1 ends with %2").arg(column, value(0));
    case FilterTest::Missing:
        return tr("%1 is missing").arg(column);
    case FilterTest::Present:
        return tr("%1 is not missing").arg(column);
    case FilterTest::Repeated:
        return tr("%1 occurs more than once").arg(column);
    case FilterTest::DuplicateRows:
        break;
    }
    return tr("Duplicate rows");
}

QString ViewWords::sortKey(const Table& table, const SortKey& key)
{
    return (key.descending ? tr("%1, descending") : tr("%1, ascending"))
        .arg(name(table, key.column));
}

QString ViewWords::view(const Table& table, const RowView& view)
{
    QStringList parts;
    for (const RowFilter& each : view.filters)
        parts.append(filter(table, each));
    if (!view.search.isEmpty())
        parts.append(tr("any column contains %1").arg(quotedValue(view.search)));
    for (const SortKey& key : view.sort)
        parts.append(tr("sorted by %1").arg(sortKey(table, key)));
    return parts.join("; "_L1);
}

QString ViewWords::subtitle(const Table& table, int column)
{
    const Column& described = table.columns[column];
    const QString type = typeLabel(described.type);
    if (described.missing > 0)
        return tr("%1 · %2 missing").arg(type, formatShare(described.missing, table.rowCount));
    if (described.type != ColumnType::Text)
        return type;
    const std::optional<ColumnProfile> profile = columnProfile(table, column);
    const qint64 values
        = profile && !profile->estimated ? profile->distinct : described.values.size();
    if (values > 1 && values <= mostCountedValues)
        return tr("%1 · %n value(s)", nullptr, int(values)).arg(type);
    return type;
}

std::optional<Finding> ViewWords::finding(const Table& table, int column)
{
    const std::optional<ColumnProfile> profile = columnProfile(table, column);
    const QString subject = name(table, column);
    switch (profile ? profile->trouble : Trouble::None) {
    case Trouble::Empty:
        return Finding{column, tr("%1 has no values.").arg(subject)};
    case Trouble::Constant:
        return Finding{column, tr("%1 has the same value in every row.").arg(subject)};
    case Trouble::Variants: {
        RowFilter spellings{column, FilterTest::OneOf};
        for (const QStringList& group : profile->variants)
            spellings.values += group;
        return Finding{column,
            tr("%1 has values that differ only by case or spaces, such as %2.")
                .arg(subject, quotedValues(profile->variants.value(0).mid(0, 3))),
            spellings};
    }
    case Trouble::AlmostUnique: {
        const int repeats = int(table.rowCount - table.columns[column].missing - profile->distinct);
        const QString text = profile->estimated
            ? tr("%1 is almost unique, but an estimated %Ln value(s) repeat.", nullptr, repeats)
            : tr("%1 is almost unique, but %Ln value(s) repeat.", nullptr, repeats);
        return Finding{column, text.arg(subject), RowFilter{column, FilterTest::Repeated}};
    }
    case Trouble::None:
        break;
    }
    return std::nullopt;
}

std::optional<Finding> ViewWords::duplicates(const Table& table)
{
    const DuplicateRows found = duplicateRows(table);
    const int rows = int(found.count);
    if (rows == 0)
        return std::nullopt;
    return Finding{-1,
        found.estimated ? tr("An estimated %Ln row(s) repeat an earlier row.", nullptr, rows)
                        : tr("%Ln row(s) repeat an earlier row.", nullptr, rows),
        RowFilter{0, FilterTest::DuplicateRows}};
}

} // namespace assay
