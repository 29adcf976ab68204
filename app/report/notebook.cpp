#include "report/notebook.h"

#include "data/hidden_columns.h"
#include "report/service_document.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct ProgramWords {
    Q_DECLARE_TR_FUNCTIONS(ProgramWords)
};

QJsonObject notebookOutput(const Output& output, const QList<Block>& blocks)
{
    // A chart's picture is with its block.
    const auto drawn = std::ranges::find_if(blocks, [&](const Block& block) {
        return block.kind == Block::Kind::Chart && block.output.chart == output.chart;
    });
    QJsonObject json = outputForService(drawn == blocks.end() ? output : drawn->output);
    if (output.kind == Output::Kind::Stdout || output.kind == Output::Kind::Stderr)
        json.insert(u"stream", output.kind == Output::Kind::Stdout ? u"stdout"_s : u"stderr"_s);
    return json;
}

ServiceDocument prepareProgram(const Document& document, const QString& path)
{
    ServiceDocument prepared(document);
    QJsonArray inputs;
    for (const DocumentInput& input : document.inputs) {
        inputs.append(QJsonObject{{u"name"_s, input.table.name},
            {u"former_names"_s, QJsonArray::fromStringList(input.table.formerNames)},
            {u"columns"_s, QJsonArray::fromStringList(columnNames(input.table))},
            {u"file"_s, prepared.attach(input.path)}});
    }
    const QString archive = QFileInfo(dataArchivePath(path)).fileName();
    prepared.json.insert(u"inputs", inputs);
    prepared.json.insert(u"archive", archive);
    prepared.json.insert(u"usage",
        ProgramWords::tr("Keep %1 beside this file. It holds the tables, and the code behind "
                         "load(), sql() and chart(). No sandbox protects you here, so read the "
                         "steps before you run them. They need Python 3.11 or later, and these "
                         "packages as well as any that they import:")
            .arg(archive));
    return prepared;
}

ServiceDocument prepareNotebook(const Document& document, const QString& path)
{
    ServiceDocument prepared = prepareProgram(document, path);
    prepared.extend(u"steps", [&](qsizetype index) {
        QJsonArray outputs;
        for (const Output& output : document.steps[index].outputs)
            outputs.append(notebookOutput(output, document.blocks));
        return QJsonObject{{u"outputs"_s, outputs}};
    });
    return prepared;
}

} // namespace

QString dataArchivePath(const QString& path)
{
    return path + u".data.zip"_s;
}

void writeNotebook(const ExportJob& job, Callback<> done)
{
    writeThroughService(
        job, u"export.notebook"_s, {dataArchivePath(job.path), job.path},
        [path = job.path](const Document& document) { return prepareNotebook(document, path); },
        std::move(done));
}

void writeScript(const ExportJob& job, Callback<> done)
{
    writeThroughService(
        job, u"export.script"_s, {dataArchivePath(job.path), job.path},
        [path = job.path](const Document& document) { return prepareProgram(document, path); },
        std::move(done));
}

} // namespace assay
