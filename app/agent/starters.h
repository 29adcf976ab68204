#pragma once

#include "data/table.h"

#include <QCoreApplication>

namespace assay {

/// A first step that Assay can write by itself for one table.
struct Starter {
    enum class Kind { Histogram, Trend, Scatter, Counts, Summary, Missing, Correlations, Columns };

    /// One choice that the user can make about its columns.
    struct Choice {
        QString label;
        QStringList options; ///< An empty name stands for the number of rows.
    };

    Kind kind = Kind::Columns;
    /// One for each of choices(), or any number of the only one if takesMany().
    QStringList columns;

    /// Those that the table has columns for, each with the columns that suit it best.
    static QList<Starter> allFor(const Table& table);

    QString label() const;
    /// For the step, where the table's name is not at hand.
    QString title(const Table& table) const;
    QList<Choice> choices(const Table& table) const;
    bool takesMany() const { return kind == Kind::Summary || kind == Kind::Correlations; }
    bool isChart() const { return kind <= Kind::Counts; }
    /// Whether `columns` are enough for it.
    bool isComplete() const;

    Q_DECLARE_TR_FUNCTIONS(Starter)
};

/// Up to three questions for Claude, made from the table's columns.
QStringList suggestedQuestions(const Table& table);

} // namespace assay
