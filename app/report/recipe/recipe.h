#pragma once

#include "report/document.h"

namespace assay {

struct RecipeInput {
    /// Its name, former names, file name, hash, options, format, row count and columns.
    Table table;
    QByteArray data; ///< The table as Parquet. Empty unless the recipe carries its data.
    bool hidesOthers = false; ///< The table had more columns, which the steps did not see.
};

/// An analysis that can be run again, as docs/recipes.md describes it. One that was read from a
/// file is untrusted.
struct Recipe {
    static constexpr int mostSteps = 1000;
    static constexpr int mostInputs = 100;
    static constexpr int mostOutputs = 5000;

    QString title;
    QDateTime made;
    quint32 seed = 0;
    QList<RecipeInput> inputs;
    /// Questions, steps and answers in order. A step holds its outputs, and needs no blob.
    QList<Item> items;
    QList<std::pair<QString, QString>> versions;
    QStringList packages;
    QList<StepSetting> settings; ///< Of the steps, in their order.
    /// By row, the figures of the answers. They are never stored: traceFigures() works them out
    /// from the text and the results, so a file cannot claim a receipt that does not fit.
    QMap<int, QList<Figure>> figures;

    /// Refuses a document with no step, with stale ones or from several conversations.
    static Result<Recipe> of(const Document& document);

    /// Without the inputs' data, of which only the sizes are given.
    QJsonObject toJson() const;
    /// `data` is that of all inputs, one after the other.
    static Result<Recipe> fromJson(const QJsonObject& json, QByteArrayView data);

    /// Call it off the UI thread.
    void traceFigures();

    Q_DECLARE_TR_FUNCTIONS(Recipe)
};

/// What a step of a recipe showed.
QList<Output> recordedOutputs(const Step& step);

} // namespace assay
