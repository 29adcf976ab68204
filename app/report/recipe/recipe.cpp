#include "report/recipe/recipe.h"

#include "agent/desk.h"
#include "agent/tracing/tracer.h"
#include "core/text.h"
#include "execution/kernel_output.h"
#include "execution/package_name.h"
#include "execution/row_warning.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

Item stepItem(const DocumentStep& each)
{
    Item item{.kind = Item::Kind::Step, .step = each.step};
    QList<Output> outputs = each.outputs;
    outputs.removeIf([](const Output& output) {
        return output.kind == Output::Kind::Image || output.kind == Output::Kind::Stderr;
    });
    item.step.record.outputs = inlineOutputs(outputs);
    return item;
}

QJsonObject itemToJson(const Item& item)
{
    if (item.kind != Item::Kind::Step) {
        return {{u"kind"_s, item.kind == Item::Kind::Question ? u"question"_s : u"answer"_s},
            {u"text"_s, item.text}, {u"stale"_s, item.stale}};
    }
    const Step& step = item.step;
    const StepResult& result = step.record.result;
    QJsonArray warnings;
    for (const StepWarning& warning : result.warnings) {
        if (warning.isAboutRows())
            warnings.append(QJsonObject{{u"kind"_s, warning.kind}, {u"facts"_s, warning.facts}});
    }
    QJsonObject json{{u"kind"_s, u"step"_s}, {u"title"_s, step.title},
        {u"language"_s, step.language}, {u"code"_s, step.record.code},
        {u"outputs"_s, step.record.outputs}, {u"warnings"_s, warnings}};
    if (result.status != StepResult::Status::Ok)
        json[u"statements"] = result.statements;
    return json;
}

Step stepFromJson(const QJsonValue& json, int number)
{
    Step step{.state = Step::State::Finished,
        .id = number,
        .number = number,
        .title = boundedText(json[u"title"], 200).simplified(),
        .language = json[u"language"] == u"sql"_s ? u"sql"_s : u"python"_s,
        .record = {.code = wellFormed(json[u"code"].toString())},
        .revisionId = number};
    // Only these two fields, since the others name files.
    for (const QJsonValue output : json[u"outputs"].toArray()) {
        if (output[u"kind"] != u"image"_s) {
            step.record.outputs.append(
                QJsonObject{{u"kind"_s, output[u"kind"]}, {u"content"_s, output[u"content"]}});
        }
    }
    QList<Output> outputs = recordedOutputs(step);
    std::ranges::transform(outputs, outputs.begin(), validated);
    step.record.outputs = inlineOutputs(outputs);
    StepResult& result = step.record.result;
    for (const QJsonValue warning : json[u"warnings"].toArray()) {
        const QString kind = warning[u"kind"].toString();
        const QJsonObject facts = readRowFacts(warning[u"facts"].toObject());
        if (const QString message = describeRowWarning(kind, facts); !message.isEmpty())
            result.warnings.append({kind, message, facts});
    }
    if (json[u"statements"].isDouble()) {
        result.status = StepResult::Status::Error;
        result.statements = std::max(0, json[u"statements"].toInt());
    }
    return step;
}

QJsonObject inputToJson(const RecipeInput& input)
{
    const Table& table = input.table;
    QJsonArray columns;
    for (const Column& column : table.columns)
        columns.append(
            QJsonObject{{u"name"_s, column.name}, {u"type"_s, columnTypeName(column.type)}});
    return {{u"name"_s, table.name},
        {u"former_names"_s, QJsonArray::fromStringList(table.formerNames)},
        {u"file"_s, QFileInfo(table.sourcePath).fileName()}, {u"sha256"_s, table.sha256},
        {u"format"_s, table.format}, {u"options"_s, optionsToJson(table.options)},
        {u"used"_s, optionsToJson(table.used)}, {u"row_count"_s, table.rowCount},
        {u"columns"_s, columns}, {u"hides_others"_s, input.hidesOthers},
        {u"data_bytes"_s, input.data.size()}};
}

Table inputFromJson(const QJsonValue& json)
{
    Table table{.name = json[u"name"].toString(),
        .sourcePath = QFileInfo(boundedText(json[u"file"], 300)).fileName(),
        .sha256 = boundedText(json[u"sha256"], 64),
        .options = optionsFromJson(json[u"options"].toObject()),
        .rowCount = json[u"row_count"].toInteger(),
        .format = boundedText(json[u"format"], 20),
        .used = optionsFromJson(json[u"used"].toObject()),
        .formerNames = json[u"former_names"].toVariant().toStringList()};
    for (const QJsonValue column : json[u"columns"].toArray())
        table.columns.append(
            {column[u"name"].toString(), columnTypeFromName(column[u"type"].toString())});
    return table;
}

tl::unexpected<Error> damagedRecipe()
{
    return badInput(Recipe::tr("The recipe is damaged."), Recipe::tr("Ask for a new copy."));
}

Result<QList<RecipeInput>> inputsFromJson(const QJsonArray& listed, QByteArrayView data)
{
    QList<RecipeInput> inputs;
    QSet<QString> names;
    for (const QJsonValue json : listed) {
        const Table table = inputFromJson(json);
        const qint64 size = json[u"data_bytes"].toInteger();
        // The name becomes that of a file.
        if (table.name != plainName(table.name, u"table"_s) || names.contains(table.name)
            || size < 0 || size > data.size())
            return damagedRecipe();
        names.insert(table.name);
        inputs.append({table, data.first(size).toByteArray(), json[u"hides_others"].toBool()});
        data = data.sliced(size);
    }
    return data.isEmpty() ? Result<QList<RecipeInput>>(inputs) : damagedRecipe();
}

Result<> checkRecipeSize(qsizetype steps, qsizetype inputs, qsizetype outputs)
{
    if (outputs > Recipe::mostOutputs) {
        return badInput(Recipe::tr("A recipe holds at most %L1 printouts, tables and charts.")
                .arg(Recipe::mostOutputs));
    }
    if (steps == 0)
        return badInput(Recipe::tr("A recipe needs at least one step that worked."));
    if (steps > Recipe::mostSteps || inputs > Recipe::mostInputs) {
        return badInput(Recipe::tr("A recipe holds at most %L1 steps and %L2 tables.")
                .arg(Recipe::mostSteps)
                .arg(Recipe::mostInputs));
    }
    return {};
}

} // namespace

Result<Recipe> Recipe::of(const Document& document)
{
    QList<DocumentStep> steps = document.steps;
    steps.removeIf([](const DocumentStep& each) { return each.step.isCommand(); });
    qsizetype outputs = 0;
    for (const DocumentStep& step : steps)
        outputs += step.outputs.size();
    if (const Result<> fits = checkRecipeSize(steps.size(), document.inputs.size(), outputs); !fits)
        return errorOf(fits);
    if (steps.first().session != steps.last().session)
        return badInput(tr("A recipe holds the steps of one conversation, and this has several."));
    if (std::ranges::any_of(steps, &DocumentStep::stale))
        return badInput(tr("Some steps are stale."), tr("Refresh them before you save a recipe."));

    Recipe recipe{.title = document.title,
        .made = document.made,
        .seed = steps.first().seed,
        .versions = document.versions,
        .packages = document.packages};
    for (const DocumentInput& input : document.inputs)
        recipe.inputs.append({input.table, {}, input.columnsLeftOut > 0});
    for (const DocumentStep& step : std::as_const(steps))
        recipe.settings.append(step.setting);
    auto next = steps.begin();
    for (const Block& block : document.blocks) {
        for (; next != steps.end() && next->step.id <= block.stepId; ++next)
            recipe.items.append(stepItem(*next));
        if (block.kind == Block::Kind::Question)
            recipe.items.append({.kind = Item::Kind::Question, .text = block.text});
        else if (block.kind == Block::Kind::Prose)
            recipe.items.append(
                {.kind = Item::Kind::Answer, .text = block.text, .stale = block.stale});
    }
    std::transform(next, steps.end(), std::back_inserter(recipe.items), stepItem);
    return recipe;
}

QJsonObject Recipe::toJson() const
{
    QJsonArray listedInputs;
    for (const RecipeInput& input : inputs)
        listedInputs.append(inputToJson(input));
    QJsonArray listedItems;
    qsizetype step = 0;
    for (const Item& item : items) {
        QJsonObject json = itemToJson(item);
        if (item.kind == Item::Kind::Step)
            settings.value(step++).writeTo(json);
        listedItems.append(json);
    }
    QJsonObject listedVersions;
    for (const auto& [name, number] : versions)
        listedVersions[name] = number;
    return {{u"title"_s, title}, {u"made"_s, made.toUTC().toString(Qt::ISODate)},
        {u"seed"_s, qint64(seed)}, {u"inputs"_s, listedInputs}, {u"items"_s, listedItems},
        {u"versions"_s, listedVersions}, {u"packages"_s, QJsonArray::fromStringList(packages)}};
}

Result<Recipe> Recipe::fromJson(const QJsonObject& json, QByteArrayView data)
{
    const QJsonArray listedItems = json[u"items"].toArray();
    if (listedItems.isEmpty())
        return damagedRecipe();
    const auto steps = std::count_if(listedItems.begin(), listedItems.end(),
        [](const QJsonValue& item) { return item[u"kind"] == u"step"_s; });
    qsizetype outputs = 0;
    for (const QJsonValue item : listedItems)
        outputs += item[u"outputs"].toArray().size();
    const auto inputs
        = checkRecipeSize(
            std::max(steps, listedItems.size() / 4), json[u"inputs"].toArray().size(), outputs)
              .and_then([&] { return inputsFromJson(json[u"inputs"].toArray(), data); });
    if (!inputs)
        return errorOf(inputs);
    Recipe recipe{boundedText(json[u"title"], 200).simplified(),
        QDateTime::fromString(json[u"made"].toString(), Qt::ISODate),
        quint32(json[u"seed"].toInteger()), *inputs};
    QJsonObject tableVersions;
    for (const RecipeInput& input : *inputs)
        tableVersions[input.table.name] = input.table.sha256;
    int number = 0;
    for (const QJsonValue item : listedItems) {
        if (item[u"kind"] == u"step"_s) {
            recipe.items.append({.kind = Item::Kind::Step, .step = stepFromJson(item, ++number)});
            recipe.items.last().step.record.tableVersions = tableVersions;
            recipe.settings.append(StepSetting::of(item));
            continue;
        }
        recipe.items.append(
            {.kind = item[u"kind"] == u"question"_s ? Item::Kind::Question : Item::Kind::Answer,
                .text = boundedText(item[u"text"], maxMessageLength),
                .concludes = true,
                .stale = item[u"stale"].toBool()});
    }
    const QJsonObject versions = json[u"versions"].toObject();
    for (const QString& name : versions.keys().mid(0, 200))
        recipe.versions.append({shortened(name, 100), boundedText(versions[name], 40)});
    for (const QJsonValue package : json[u"packages"].toArray()) {
        const auto name = PackageName::parse({package.toString()});
        if (!name)
            return damagedRecipe();
        recipe.packages += *name;
    }
    return recipe;
}

void Recipe::traceFigures()
{
    Tracer tracer{BlobStore({})};
    for (int row = 0; row < items.size(); ++row) {
        if (items[row].kind == Item::Kind::Answer)
            figures[row] = tracer.trace(items, row);
    }
}

QList<Output> recordedOutputs(const Step& step)
{
    return loadOutputs(step.record.outputs, BlobStore({}));
}

} // namespace assay
