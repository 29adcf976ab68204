#pragma once

#include "report/recipe/recipe.h"

namespace assay {

/// What running a recipe gave.
struct RerunResults {
    QList<DocumentInput> inputs;
    bool sameData = true;
    /// In the order of the recipe's steps. The last one is where it stopped, if it failed.
    QList<StepResult> steps;
    QList<std::pair<QString, QString>> versions;
    QString resultsDir;
};

/// A number as the recipe has it and as it is now. One side is empty when it is not there.
struct Change {
    QString label;
    QString before;
    QString after;
    bool same = false;

    QJsonObject toJson() const;
};

struct Comparison {
    static constexpr qsizetype mostChanges = 1000;

    QList<Change> figures; ///< Each traced figure of the answers, changed or not.
    QList<Change> changes; ///< The figures that changed, then the other results that did.
    qsizetype unlisted = 0; ///< Changes beyond `mostChanges`.
    QSet<qint64> changedSteps;
    QMap<int, QList<Figure>> confirmed; ///< By row. A figure that changed has lost its receipt.
    bool sameData = true;

    /// One or two sentences.
    QString verdict() const;

    /// Of the steps that ran.
    static Comparison of(const Recipe& recipe, const RerunResults& results);

    Q_DECLARE_TR_FUNCTIONS(Comparison)
};

/// A step of the recipe, of which only the start is run if it had failed.
StepRequest recipeRequest(const Step& step);

} // namespace assay
