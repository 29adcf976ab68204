#include "report/recipe/recipe_documents.h"

#include "report/inputs.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct RerunWords {
    Q_DECLARE_TR_FUNCTIONS(RerunWords)
};

void addCodeBlock(Document& document, const Step& step)
{
    document.blocks.append({Block::Kind::Code, step.record.code, headingOf(step), step.id});
}

Block figuresBlock(const QList<Change>& figures)
{
    QJsonArray columns;
    for (const QString& name :
        {RerunWords::tr("Figure"), RerunWords::tr("Before"), RerunWords::tr("Now"), QString()})
        columns.append(QJsonObject{{u"name"_s, name}, {u"type"_s, u"text"_s}});
    QJsonArray rows;
    for (const Change& figure : figures) {
        QString verdict = figure.same ? RerunWords::tr("Confirmed") : RerunWords::tr("Changed");
        if (figure.after.isEmpty())
            verdict = RerunWords::tr("No longer there");
        rows.append(QJsonArray{figure.label, figure.before, figure.after, verdict});
    }
    return {.kind = Block::Kind::Table,
        .title = RerunWords::tr("Figures before and now"),
        .output = {.kind = Output::Kind::Table,
            .table = {{u"columns"_s, columns}, {u"rows"_s, rows}, {u"row_count"_s, rows.size()},
                {u"column_count"_s, columns.size()}}}};
}

void addRerunStep(
    Document& document, const Step& step, const RerunResults& results, bool changed, bool withCode)
{
    const StepResult& now = results.steps[step.number - 1];
    document.steps.append({step, now.outputs});
    if (!withCode)
        document.steps.last().step.record.code.clear();
    else
        addCodeBlock(document, step);
    if (recipeRequest(step).statements)
        return;
    document.warnings += numberedRowWarnings(step, now);
    document.blocks += resultBlocks(step,
        changed ? RerunWords::tr("Now: %1").arg(step.title) : step.title, now, results.resultsDir);
    if (changed) {
        document.blocks += resultBlocks(
            step, RerunWords::tr("Before: %1").arg(step.title), {.outputs = recordedOutputs(step)});
    }
}

} // namespace

Document documentOf(const Recipe& recipe)
{
    Document document{.title = recipe.title, .made = recipe.made, .versions = recipe.versions};
    for (const RecipeInput& input : recipe.inputs)
        document.inputs.append({input.table});
    for (int row = 0; row < recipe.items.size(); ++row) {
        const Item& item = recipe.items[row];
        if (item.kind == Item::Kind::Step) {
            addCodeBlock(document, item.step);
            document.blocks += resultBlocks(item.step, item.step.title,
                {.outputs = recordedOutputs(item.step),
                    .warnings = item.step.record.result.warnings});
            continue;
        }
        document.blocks.append(
            {.kind = item.kind == Item::Kind::Question ? Block::Kind::Question : Block::Kind::Prose,
                .text = item.text,
                .stale = item.stale,
                .figures = recipe.figures[row]});
    }
    return document;
}

Document documentOf(
    const Recipe& recipe, const RerunResults& results, const Comparison& comparison, bool withCode)
{
    Document document{.title = recipe.title,
        .made = QDateTime::currentDateTime(),
        .blocks = {{Block::Kind::Omission, comparison.verdict()}},
        .inputs = results.inputs,
        .warnings = importWarnings(results.inputs),
        .versions = results.versions};
    if (!comparison.figures.isEmpty())
        document.blocks.append(figuresBlock(comparison.figures));
    for (int row = 0; row < recipe.items.size(); ++row) {
        const Item& item = recipe.items[row];
        if (item.kind == Item::Kind::Step) {
            addRerunStep(document, item.step, results,
                comparison.changedSteps.contains(item.step.id), withCode);
        } else if (item.kind == Item::Kind::Question) {
            document.blocks.append({Block::Kind::Question, item.text});
        } else if (results.sameData) {
            Block prose{
                .text = item.text, .stale = item.stale, .figures = comparison.confirmed[row]};
            for (Figure& figure : prose.figures) {
                if (figure.receipt && !withCode)
                    figure.receipt->code.clear();
            }
            document.blocks.append(prose);
        } else {
            document.blocks.append({Block::Kind::Warning,
                RerunWords::tr(
                    "The text below was written for the earlier data, and may no longer hold.")});
            document.blocks.append({Block::Kind::Prose, item.text});
        }
    }
    for (DocumentStep& step : document.steps)
        step.seed = recipe.seed;
    return document;
}

} // namespace assay
