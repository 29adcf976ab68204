#pragma once

#include "core/marked_text.h"

#include <QJsonObject>
#include <QMap>

#include <optional>

namespace assay {

/// Where a number stands among a step's results. All of its text is untrusted.
struct ResultPlace {
    enum class Source {
        Cell, ///< Of a table, or of the numbers behind a chart.
        Size, ///< A table's number of rows (`column` 0) or of columns (1).
        Line, ///< Of printed text or a value.
        Warning, ///< A count in a row warning.
    };

    Source source = Source::Line;
    int part = 0; ///< From 0 among the step's results of this source.
    int row = 0; ///< Of text, the line.
    int column = 0; ///< Of text, which of the line's numbers.
    QString rowLabel; ///< The cells or words that name the row. Empty when it has none.
    QString columnLabel;
    QString shown; ///< The number as the step showed it.
    double value = 0;

    /// "West · revenue", or "Line 3" where nothing names it.
    QString label() const;

    QJsonObject toJson() const;
    bool operator==(const ResultPlace&) const = default;
};

/// Where a figure was computed.
struct Receipt {
    /// The cell or the line among its neighbours. It is not part of the JSON.
    struct Excerpt {
        QList<QStringList> rows; ///< For a cell, the header comes first. A line is one text.
        int row = 0;
        int column = 0;

        bool operator==(const Excerpt&) const = default;
    };

    qint64 stepId = 0;
    int stepNumber = 0;
    QString stepTitle;
    QString language;
    QString code;
    /// By name, the SHA-256 of the tables that this step and those before it name.
    QMap<QString, QString> inputs;
    bool stale = false; ///< The step rests on code or a table that has changed since it ran.
    ResultPlace place;
    Excerpt excerpt;

    QJsonObject toJson() const;
    bool operator==(const Receipt&) const = default;
};

/// A number that an answer states.
struct Figure {
    TextSpan span; ///< In the answer's Markdown.
    QString text; ///< As written, with its sign, currency symbol, scale or percent sign.
    double value = 0; ///< 1200000 for "1.2M", 31.6 for "31.6%".
    double scale = 1; ///< 1000000 for "1.2M".
    double precision = 1; ///< What its last digit stands for: 100000 for "1.2M".
    bool decimalComma = false;
    /// The receipt's value times this is the figure: 100 for a share written in percent, and
    /// negative where the sign is in words, as in "fell by 3".
    double factor = 1;
    std::optional<Receipt> receipt; ///< Without one, the figure is "not computed".

    /// A stale step's receipt is kept, but does not make a figure traced.
    bool isTraced() const { return receipt && !receipt->stale; }
    /// Whether a result's value, such as a rerun's, gives this figure at the precision shown.
    bool agreesWith(double resultValue) const;
    /// The figure as it would be written for another value of its result: "$1.4M" for "$1.2M".
    QString restated(double resultValue) const;

    QJsonObject toJson() const;
    bool operator==(const Figure&) const = default;
};

QList<TextSpan> spansOf(const QList<Figure>& figures);

/// A sentence that lists those that are not traced. Empty when all are.
QString untracedRemark(const QList<Figure>& figures);

/// "Step 3: Revenue by region".
QString numberedStep(int number, const QString& title);

} // namespace assay
