#pragma once

#include "agent/tracing/figure.h"
#include "execution/step_result.h"

#include <vector>

namespace assay {

/// One table, one stretch of printed text or one warning, with the numbers that it shows.
struct ResultPart {
    struct Number {
        double value = 0;
        int row = 0;
        int column = 0;
        int rowLabel = 0; ///< These two index `labels`.
        int columnLabel = 0;
        TextSpan span; ///< In its cell or line.
        bool whole = false; ///< Shown without decimals.
        bool percent = false; ///< Shown with a percent sign.
    };
    struct Label {
        QString text;
        QStringList stems;
    };

    ResultPlace::Source source = ResultPlace::Source::Line;
    int part = 0;
    QStringList header;
    QList<QStringList> rows; ///< A line is one text.
    QList<Label> labels;
    std::vector<Number> numbers;
    /// Texts that hold digits and name something, in lower case: "store 12", "18-24".
    QStringList names;

    ResultPlace placeOf(const Number& number) const;
    Receipt::Excerpt excerptOf(const Number& number) const;
};

/// Of each output's text, only this many lines from its start and from its end are read.
inline constexpr qsizetype tracedLines = 1000;

QList<ResultPart> resultParts(const QList<Output>& outputs, const QList<StepWarning>& warnings);

/// Every number of the parts, in order.
QList<ResultPlace> placesIn(const QList<ResultPart>& parts);

/// Finds the numbers of one run of a step among those of another: by their labels, so rows may
/// have moved.
class PlaceIndex {
public:
    explicit PlaceIndex(QList<ResultPlace> places);

    const QList<ResultPlace>& places() const { return m_places; }
    /// Its position in places(), or -1 when it is no longer there.
    qsizetype find(const ResultPlace& place) const;

private:
    QList<ResultPlace> m_places;
    QHash<QString, QList<qsizetype>> m_byLabels;
};

} // namespace assay
