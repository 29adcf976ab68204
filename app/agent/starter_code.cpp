#include "agent/starter_code.h"

#include "agent/starter_columns.h"

#include <QLocale>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// What pandas can load and work on within the smallest profile.
constexpr qint64 mostLoadedCells = 2'000'000;
constexpr qsizetype codeWidth = 84;

bool mustBeEscaped(char32_t character)
{
    // Invisible marks could make the code read as other than it runs. U+200D joins emoji.
    const QChar::Category category = QChar::category(character);
    return category == QChar::Other_Control || category == QChar::Separator_Line
        || category == QChar::Separator_Paragraph
        || (category == QChar::Other_Format && character != 0x200d && character <= 0xffff);
}

QString pythonText(const QString& text)
{
    const char32_t quote = text.count(u'"') > text.count(u'\'') ? u'\'' : u'"';
    QString literal = QString::fromUcs4(&quote, 1);
    for (const char32_t character : text.toStdU32String()) {
        if (character == quote || character == u'\\')
            literal += u'\\';
        if (character == u'\n')
            literal += u"\\n"_s;
        else if (mustBeEscaped(character))
            literal += u"\\u%1"_s.arg(uint(character), 4, 16, QChar(u'0'));
        else
            literal += QString::fromUcs4(&character, 1);
    }
    return literal + literal.front();
}

QString sqlName(QString name)
{
    return u'"' + name.replace(u'"', u"\"\""_s) + u'"';
}

/// On one line if they fit, and otherwise wrapped inside the brackets.
QString bracketed(QChar opening, const QStringList& pieces, QChar closing)
{
    if (const QString line = pieces.join(u' '); line.size() <= codeWidth - 20)
        return opening + line + closing;
    QStringList lines{QString()};
    for (const QString& piece : pieces) {
        if (!lines.last().isEmpty() && lines.last().size() + piece.size() > codeWidth)
            lines.append(QString());
        lines.last() += (lines.last().isEmpty() ? u"    "_s : u" "_s) + piece;
    }
    return opening + u"\n%1\n"_s.arg(lines.join(u'\n')) + closing;
}

class StarterWriter {
    Q_DECLARE_TR_FUNCTIONS(StarterWriter)

public:
    StarterWriter(const Table& table, QStringList columns)
        : m_table(table)
        , m_columns(std::move(columns))
    {
    }

    QString chart(const QString& kind, const QString& more = {}) const;
    QString trend() const;
    QString columnList() const;
    QString missing() const;
    QString summary() const;
    QString correlations() const;

private:
    QString query(const QString& text) const
    {
        return u"sql(%1)"_s.arg(pythonText(text.arg(sqlName(m_table.name))));
    }
    qint64 rowsThatLoad() const { return mostLoadedCells / std::max<qint64>(m_columns.size(), 10); }
    bool isLarge() const { return m_table.rowCount * m_columns.size() > mostLoadedCells; }
    QString chosenColumns() const;
    QString selection() const;
    QString sample() const;
    QString textSummary() const;

    const Table& m_table;
    QStringList m_columns;
};

QString StarterWriter::chart(const QString& kind, const QString& more) const
{
    QString arguments = u"%1, x=%2"_s.arg(pythonText(m_table.name), pythonText(m_columns.first()));
    if (!m_columns.value(1).isEmpty())
        arguments += u", y="_s + pythonText(m_columns[1]);
    return u"chart(%1, kind=\"%2\"%3)"_s.arg(arguments, kind, more);
}

QString StarterWriter::trend() const
{
    const QString value = m_columns.value(1);
    const QString ofValues = addsUp(value) ? u"sum"_s : u"mean"_s;
    return chart(u"line"_s, u", agg=\"%1\""_s.arg(value.isEmpty() ? u"count"_s : ofValues));
}

QString StarterWriter::columnList() const
{
    return query(u"DESCRIBE %1"_s) + u"[[\"column_name\", \"column_type\"]]"_s;
}

QString StarterWriter::missing() const
{
    return uR"(row_count = %1.iloc[0, 0]
filled_counts = %2.iloc[0]
missing_values = (row_count - filled_counts).rename_axis("column").to_frame("missing")
missing_values["percent"] = (100 * missing_values["missing"] / row_count).round(2)
missing_values.sort_values("missing", ascending=False, kind="stable"))"_s.arg(
        query(u"SELECT count(*) FROM %1"_s), query(u"SELECT count(COLUMNS(*)) FROM %1"_s));
}

QString StarterWriter::chosenColumns() const
{
    QStringList names;
    for (const QString& column : m_columns)
        names.append(pythonText(column) + u',');
    names.last().chop(1);
    return u"chosen_columns = "_s + bracketed(u'[', names, u']') + u'\n';
}

QString StarterWriter::selection() const
{
    return chosenColumns()
        + uR"(sql_names = ", ".join('"' + name.replace('"', '""') + '"' for name in chosen_columns)
selection = "SELECT " + sql_names + %1
)"_s.arg(pythonText(u" FROM "_s + sqlName(m_table.name)));
}

QString StarterWriter::sample() const
{
    return u"sampled_rows = sql(f\"{selection} USING SAMPLE %1 ROWS (reservoir, 1)\").astype(float)\n"_s
        .arg(rowsThatLoad());
}

QString StarterWriter::textSummary() const
{
    if (m_table.rowCount * m_table.columns.size() <= mostLoadedCells)
        return u"load(%1).astype(object).describe().rename_axis(columns=\"column\").T"_s.arg(
            pythonText(m_table.name));
    return u"pd.DataFrame({\n    \"count\": %1.iloc[0],\n    \"unique (estimate)\": %2.iloc[0],\n})"_s
        .arg(query(u"SELECT count(COLUMNS(*)) FROM %1"_s),
            query(u"SELECT approx_count_distinct(COLUMNS(*)) FROM %1"_s));
}

QString StarterWriter::summary() const
{
    if (m_columns.isEmpty())
        return textSummary();
    const QString ending = u"summary_statistics.rename_axis(\"column\")"_s;
    if (!isLarge()) {
        return chosenColumns()
            + u"summary_statistics = load(%1, chosen_columns).astype(float).describe().T\n"_s.arg(
                pythonText(m_table.name))
            + ending;
    }
    return u"%1\n# %2\n%3\n\n# %4\n%5%6\n%7"_s.arg(selection(),
        tr("DuckDB goes through every row without loading the table. Infinities are left out."),
        uR"py(finite = "CASE WHEN isfinite(COLUMNS(*)::DOUBLE) THEN COLUMNS(*)::DOUBLE END"
summary_statistics = pd.DataFrame({
    name: sql(f"SELECT {name}({finite}) FROM ({selection})").iloc[0]
    for name in ["count", "mean", "stddev", "min", "max"]
}))py"_s,
        tr("Quartiles are estimated from a random sample."), sample(),
        uR"py(for share in [0.25, 0.5, 0.75]:
    summary_statistics[f"{share:.0%} (estimate)"] = sampled_rows.quantile(share))py"_s,
        ending);
}

QString StarterWriter::correlations() const
{
    const QString computed = isLarge()
        ? selection() + sample() + u"correlations = sampled_rows.corr()"_s
        : chosenColumns()
            + u"correlations = load(%1, chosen_columns).astype(float).corr()"_s.arg(
                pythonText(m_table.name));
    const QString title = isLarge() ? tr("Pearson correlation, estimated from %1 random rows")
                                          .arg(QLocale().toString(rowsThatLoad()))
                                    : tr("Pearson correlation");
    return uR"(%1
with plt.rc_context({"text.parse_math": False, "axes.grid": False}):
    sns.heatmap(correlations, vmin=-1, vmax=1, cmap="BrBG"%2)
    plt.yticks(rotation=0)
    plt.title(%3)
correlations.round(3))"_s.arg(computed,
        m_columns.size() <= 12 ? u", annot=True, fmt=\".2f\""_s : QString(), pythonText(title));
}

} // namespace

QString starterCode(const Table& table, const Starter& starter)
{
    const StarterWriter writer(table, starter.columns);
    switch (starter.kind) {
    case Starter::Kind::Histogram:
        return writer.chart(u"histogram"_s);
    case Starter::Kind::Trend:
        return writer.trend();
    case Starter::Kind::Scatter:
        return writer.chart(u"scatter"_s);
    case Starter::Kind::Counts:
        return writer.chart(u"bar"_s, u", agg=\"count\""_s);
    case Starter::Kind::Summary:
        return writer.summary();
    case Starter::Kind::Missing:
        return writer.missing();
    case Starter::Kind::Correlations:
        return writer.correlations();
    case Starter::Kind::Columns:
        break;
    }
    return writer.columnList();
}

} // namespace assay
