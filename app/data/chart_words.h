#pragma once

#include "data/chart.h"

#include <QCoreApplication>
#include <QDateTime>

namespace assay {

struct ChartTitles {
    QString title;
    QString x;
    QString y;
};

/// A chart in the user's language. All of it is plain text on one line, and may quote the data.
class ChartWords {
    Q_DECLARE_TR_FUNCTIONS(assay::ChartWords)

public:
    static QString kind(ChartKind kind);
    static QString aggregate(Aggregate aggregate);
    static QString period(Period period);

    /// Without line breaks and control characters.
    static QString line(const QString& text);
    static QString label(const ChartLabel& label);
    /// What y measures: "Sum of price".
    static QString measure(const Chart& chart);
    /// Those given in the description, and automatic ones for the rest.
    static ChartTitles titles(const Chart& chart);
    static QStringList notes(const Chart& chart);
    /// For a screen reader: the kind, the title, the extremes and the notes.
    static QString summary(const Chart& chart);

    /// The category, bin, moment or number at a point's x.
    static QString place(const Chart& chart, double x);
    /// "1,234.57".
    static QString number(double value);
    /// "412k".
    static QString shortNumber(double value);
    /// "31.6%".
    static QString share(double fraction);
    /// With as many digits as tell it from its neighbours, `step` away, on an axis up to `largest`.
    static QString tickNumber(double value, double step, double largest);

    /// Why the engine made no chart.
    static Error refusal(const QString& code, const QJsonObject& args);

private:
    static QString automaticTitle(const Chart& chart);
    static QString note(const ChartNote& note);
};

QDateTime chartMoment(double milliseconds);

} // namespace assay
