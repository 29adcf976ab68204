#include "report/export.h"

#include "core/background.h"
#include "core/deferred.h"
#include "data/data_service.h"
#include "data/staged_file.h"
#include "report/document_html.h"
#include "report/notebook.h"
#include "report/printed_pages.h"
#include "report/recipe/recipe_writer.h"
#include "report/workbook.h"

#include <QFileInfo>

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct ExportWords {
    Q_DECLARE_TR_FUNCTIONS(ExportWords)
};

/// In the order of ExportFormat.
constexpr std::array exportSuffixes{
    "html"_L1, "pdf"_L1, "xlsx"_L1, "ipynb"_L1, "py"_L1, "assay"_L1, "csv"_L1, "parquet"_L1};

void drawNextChart(const std::shared_ptr<Document>& document, qsizetype from,
    const ChartDrawer& draw, QObject* context, const Callback<Document>& done)
{
    QList<Block>& blocks = document->blocks;
    const auto block = std::find_if(blocks.begin() + from, blocks.end(),
        [](const Block& each) { return each.kind == Block::Kind::Chart; });
    if (block == blocks.end())
        return done(*document);
    const ChartPicture picture = draw(block->output.chart);
    block->output.png = picture.png;
    block->output.size = picture.size;
    QTimer::singleShot(0, context, [=, next = block - blocks.begin() + 1] {
        drawNextChart(document, next, draw, context, done);
    });
}

Result<QString> lastTablePath(const Document& document)
{
    const QList<Block>& blocks = document.blocks;
    const auto last
        = std::ranges::find(blocks.rbegin(), blocks.rend(), Block::Kind::Table, &Block::kind);
    if (last == blocks.rend())
        return badInput(ExportWords::tr("No step shows a table, so there is none to export."));
    if (last->tablePath.isEmpty()) {
        return failure(ExportWords::tr("The last table was not kept at full length."),
            ExportWords::tr("Open it in the grid, and export it from there."));
    }
    return last->tablePath;
}

void writeLastTable(const ExportJob& job, ExportFormat format, const Callback<>& done)
{
    const Result<QString> table = lastTablePath(*job.document);
    if (!table)
        return deferred(job.context, done)(errorOf(table));
    job.service->exportFiles({{u"type"_s, QString(u"export."_s + suffixOf(format))}}, {*table},
        {job.path}, job.context, {},
        [done](const Result<QJsonObject>& reply) { done(reply.map([](const QJsonObject&) {})); });
}

} // namespace

QString suffixOf(ExportFormat format)
{
    return exportSuffixes.at(static_cast<size_t>(format));
}

Result<ExportFormat> formatOfPath(const QString& path)
{
    const auto found = std::ranges::find(exportSuffixes, QFileInfo(path).suffix().toLower());
    if (found != exportSuffixes.end())
        return static_cast<ExportFormat>(found - exportSuffixes.begin());
    return badInput(ExportWords::tr("The ending of %1 names no format.").arg(path),
        ExportWords::tr("Use one of these: %1.")
            .arg(u'.' + QStringList(exportSuffixes.begin(), exportSuffixes.end()).join(u", .")));
}

bool needsCode(ExportFormat format)
{
    return format == ExportFormat::Notebook || format == ExportFormat::Script
        || format == ExportFormat::Recipe;
}

DocumentSource withChartPictures(DocumentSource source, ChartDrawer draw)
{
    return [source = std::move(source), draw = std::move(draw)](
               const DocumentOptions& options, QObject* context, const Callback<Document>& done) {
        source(options, context, [=](const Result<Document>& document) {
            if (!document)
                return done(document);
            drawNextChart(std::make_shared<Document>(*document), 0, draw, context, done);
        });
    };
}

void writeInBackground(
    const ExportJob& job, std::function<Result<QByteArray>()> content, Callback<> done)
{
    using Staged = Result<std::shared_ptr<StagedFile>>;
    inBackground(
        job.context,
        [path = job.path, content = std::move(content)] {
            return StagedFile::create(path).and_then([&](const auto& file) -> Staged {
                return content()
                    .and_then([&](const QByteArray& bytes) { return file->write(bytes); })
                    .map([&] { return file; });
            });
        },
        // Only here, so that a job that was cancelled replaces nothing.
        [done = std::move(done)](const Staged& staged) {
            done(staged.and_then([](const auto& file) { return file->commit(); }));
        });
}

void writeExport(const ExportJob& job, ExportFormat format, Callback<> done)
{
    const auto document = job.document;
    switch (format) {
    case ExportFormat::Html:
        return writeInBackground(job, [document] { return webPage(*document); }, std::move(done));
    case ExportFormat::Pdf:
        return writeInBackground(job, [document] { return pdfOf(*document); }, std::move(done));
    case ExportFormat::Workbook:
        return writeWorkbook(job, std::move(done));
    case ExportFormat::Notebook:
        return writeNotebook(job, std::move(done));
    case ExportFormat::Script:
        return writeScript(job, std::move(done));
    case ExportFormat::Recipe:
        return writeRecipe(job, std::move(done));
    case ExportFormat::Csv:
    case ExportFormat::Parquet:
        return writeLastTable(job, format, done);
    }
}

} // namespace assay
