#pragma once

#include "report/document.h"

#include <memory>

namespace assay {

class DataService;

enum class ExportFormat { Html, Pdf, Workbook, Notebook, Script, Recipe, Csv, Parquet };

QString suffixOf(ExportFormat format);
/// By the name's ending. The error lists the endings.
Result<ExportFormat> formatOfPath(const QString& path);
/// Whether it is of no use without the steps' code.
bool needsCode(ExportFormat format);

struct ChartPicture {
    QByteArray png; ///< Empty when the chart cannot be drawn.
    QSize size;
};

/// Draws a chart's description on white. That takes Qt Widgets, so the program hands it in.
using ChartDrawer = std::function<ChartPicture(const QJsonObject& description)>;

/// The same documents with a picture for each chart. They are drawn on this thread, one at a time.
DocumentSource withChartPictures(DocumentSource source, ChartDrawer draw);

/// A document on its way into a file.
struct ExportJob {
    std::shared_ptr<const Document> document;
    QString path;
    DataService* service = nullptr;
    /// Destroying it cancels the job: nothing is written, and no callback follows.
    QObject* context = nullptr;
    bool withData = false; ///< These two are for a recipe.
    QString passphrase;
};

/// The file is replaced all at once, or left as it was.
void writeExport(const ExportJob& job, ExportFormat format, Callback<> done);

/// Makes the content on another thread, and replaces the job's file with it.
void writeInBackground(
    const ExportJob& job, std::function<Result<QByteArray>()> content, Callback<> done);

} // namespace assay
