#include "report/document.h"

#include "agent/result_shelf.h"
#include "agent/step_runner.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

std::optional<Block> blockOf(const Output& output)
{
    switch (output.kind) {
    case Output::Kind::Table:
        return Block{.kind = Block::Kind::Table, .output = output};
    case Output::Kind::Chart:
        return Block{.kind = Block::Kind::Chart, .output = output};
    case Output::Kind::Image:
        return Block{.kind = Block::Kind::Image, .output = output};
    case Output::Kind::Stdout:
    case Output::Kind::Value:
        return Block{.kind = Block::Kind::Text, .text = output.text};
    case Output::Kind::Stderr:
        break;
    }
    return {};
}

} // namespace

Document briefOf(const Document& document)
{
    constexpr qint64 mostRows = 20;
    Document brief = document;
    brief.isBrief = true;
    QStringList longTables;
    brief.blocks.removeIf([&](const Block& block) {
        const bool isLong = block.output.table[u"row_count"].toInteger() > mostRows;
        if (isLong)
            longTables.append(block.title);
        return isLong || block.kind == Block::Kind::Code || block.kind == Block::Kind::Text;
    });
    longTables.removeDuplicates();
    if (!longTables.isEmpty()) {
        brief.blocks.append({Block::Kind::Omission,
            QCoreApplication::translate("Document", "Long tables left out: %1")
                .arg(longTables.join(u"; "))});
    }
    return brief;
}

QList<Block> resultBlocks(const Step& step, const QString& title, const StepResult& result,
    const QString& resultsDir, bool stale)
{
    QList<Block> blocks;
    for (const Output& output : result.outputs) {
        if (auto block = blockOf(output)) {
            block->title = title;
            block->stepId = step.id;
            block->stale = stale;
            block->tablePath = ResultShelf({}, resultsDir).path(output.resultId);
            blocks.append(*block);
        }
    }
    for (const StepWarning& warning : result.warnings) {
        if (warning.isAboutRows())
            blocks.append({Block::Kind::Warning, warning.message, {}, step.id});
    }
    return blocks;
}

QStringList numberedRowWarnings(const Step& step, const StepResult& result)
{
    QStringList lines;
    for (const StepWarning& warning : result.warnings) {
        if (warning.isAboutRows())
            lines.append(numberedStep(step.number, {}) + u" · "_s + warning.message);
    }
    return lines;
}

QString headingOf(const Step& step)
{
    const QString heading = numberedStep(step.number, stepLabel(step));
    return step.record.result.status == StepResult::Status::Ok
        ? heading
        : QCoreApplication::translate("Document", "%1 (it failed, and only its start took effect)")
              .arg(heading);
}

void StepSetting::writeTo(QJsonObject& step) const
{
    if (restarts)
        step[u"restarts"] = true;
    if (!unknownNames.isEmpty())
        step[u"unknown_names"] = QJsonArray::fromStringList(unknownNames);
}

StepSetting StepSetting::of(const QJsonValue& step)
{
    return {step[u"restarts"].toBool(), step[u"unknown_names"].toVariant().toStringList()};
}

QString filesRemark()
{
    return QCoreApplication::translate("Document",
        "This analysis also used commands or workspace files. A notebook, a script or a "
        "recipe repeats only its Python and SQL, and does not carry those files.");
}

QString staleRemark()
{
    return QCoreApplication::translate(
        "Document", "Out of date: a step or a table that this rests on has changed since.");
}

} // namespace assay
