#include "agent/gate/step_report.h"

#include "agent/gate/secrets.h"
#include "agent/gate/step_status.h"
#include "core/text.h"
#include "execution/row_warning.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype reportedOutputLength = 12'000;
constexpr qsizetype reportedErrorLength = 3000;
constexpr qsizetype reportedRowWarnings = 12;
constexpr qsizetype reportedPythonWarnings = 5;
constexpr qsizetype reportedCharts = 4;
constexpr qsizetype reportedFiles = 10;
/// Under every model's limits, however many images a conversation comes to hold.
constexpr int reportedChartSide = 1568;
constexpr qsizetype reportedChartBytes = 1'500'000;

QByteArray fitForClaude(const QByteArray& png)
{
    QImage image = QImage::fromData(png, "PNG");
    if (image.isNull())
        return {};
    int side = std::max(image.width(), image.height());
    QByteArray fitted = png;
    while (side > reportedChartSide || fitted.size() > reportedChartBytes) {
        side = std::min(side * 3 / 4, reportedChartSide);
        fitted.clear();
        QBuffer buffer(&fitted);
        const QSize size = image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
        image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).save(&buffer, "PNG");
    }
    return fitted;
}

QString outputText(const QList<Output>& outputs)
{
    QString text;
    for (const Output& output : outputs) {
        const QString piece = withoutMiddle(output.text, reportedOutputLength);
        if (output.kind == Output::Kind::Chart)
            text += u"[The user sees this as an interactive chart.]\n"_s;
        text += output.kind == Output::Kind::Image ? u"[Chart: %1]"_s.arg(piece) : piece;
        if (!text.endsWith(u'\n'))
            text += u'\n';
    }
    return withoutMiddle(text, reportedOutputLength);
}

QStringList warningLines(const QList<StepWarning>& warnings)
{
    QStringList aboutRows;
    QStringList others;
    for (const StepWarning& warning : warnings) {
        if (warning.isAboutRows())
            aboutRows.append(u"Row warning: "_s + shortened(warning.message, 1000));
        else
            others.append(u"Warning: "_s + shortened(warning.message, 400));
    }
    if (const qsizetype unsent = aboutRows.size() - reportedRowWarnings; unsent > 0) {
        aboutRows.resize(reportedRowWarnings);
        aboutRows.append(
            u"%1 more row warnings were shown to the user but not to you."_s.arg(unsent));
    }
    return aboutRows + others.mid(0, reportedPythonWarnings);
}

/// The code did not ask to show these values, so they are treated like a table's samples.
QString withoutSecretKeys(const StepWarning& warning)
{
    const QStringList columns = warning.facts[u"columns"].toVariant().toStringList();
    // Values of no named column may be from any.
    const bool mayBeSecret = columns.isEmpty() || std::ranges::any_of(columns, namesSecret);
    if (!warning.isAboutRows() || !mayBeSecret)
        return warning.message;
    QJsonObject facts = warning.facts;
    facts.remove(u"values");
    return describeRowWarning(warning.kind, facts);
}

QStringList fileLines(const StepResult& result)
{
    constexpr std::array verbs{"Made"_L1, "Changed"_L1, "Removed"_L1};
    QStringList lines;
    for (const FileChange& file : result.files.mid(0, reportedFiles)) {
        lines.append(u"[%1 the %2 file %3]"_s.arg(verbs.at(size_t(file.kind)),
            file.isPersistent ? u"persistent"_s : u"temporary"_s, shortened(file.path, 200)));
    }
    if (const qsizetype more = result.fileCount - lines.size(); more > 0)
        lines.append(u"[%1 more files changed]"_s.arg(more));
    return lines;
}

QStringList troubleText(const StepResult& result)
{
    QStringList lines = fileLines(result) + warningLines(result.warnings);
    if (result.exitCode.value_or(0) != 0)
        lines.append(u"Exit status: %1."_s.arg(*result.exitCode));
    if (!result.error.name.isEmpty()) {
        const StepError& error = result.error;
        lines.append(withoutMiddle(
            error.traceback.isEmpty() ? error.name + u": "_s + error.message : error.traceback,
            reportedErrorLength));
    }
    if (result.status == StepResult::Status::Cancelled)
        lines.append(u"The user stopped this step. Part of it may have run."_s);
    // Beside an exception alone, the message only says it again in the user's language.
    const bool repeats
        = !result.error.name.isEmpty() && result.limit == Limit::None && !result.variablesLost;
    if (!result.message.isEmpty() && !repeats)
        lines.append(result.message);
    if (result.variablesLost)
        lines.append(
            u"Python was restarted: all variables are gone. Tables can be loaded again."_s);
    return lines;
}

/// Before anything is shortened, since the end of a secret alone is not recognised.
StepResult withMaskedSecrets(StepResult result, const QString& ownKey)
{
    for (Output& output : result.outputs)
        output.text = maskSecrets(output.text, ownKey);
    for (StepWarning& warning : result.warnings)
        warning.message = maskSecrets(withoutSecretKeys(warning), ownKey);
    for (FileChange& file : result.files)
        file.path = maskSecrets(file.path, ownKey);
    StepError& error = result.error;
    for (QString* text : {&error.name, &error.message, &error.traceback, &result.message})
        *text = maskSecrets(*text, ownKey);
    return result;
}

} // namespace

QJsonObject StepReport::toJson() const
{
    return {{u"text"_s, text}, {u"images"_s, QJsonArray::fromStringList(images)},
        {u"is_error"_s, isError}};
}

StepReport StepReport::fromJson(const QJsonObject& json)
{
    return {json[u"text"].toString(), json[u"images"].toVariant().toStringList(),
        json[u"is_error"].toBool()};
}

Result<StepReport> reportStep(const StepResult& result, const QString& code,
    const Disclosure& disclosure, const BlobStore* blobs)
{
    StepReport report{.isError = result.status != StepResult::Status::Ok};
    if (disclosure.schemaOnly) {
        report.text = statusOnlyReport(result, code);
        return report;
    }
    const StepResult masked = withMaskedSecrets(result, disclosure.ownKey);
    QStringList closing = troubleText(masked);
    int unsent = 0;
    for (const Output& output : result.outputs) {
        if (!blobs || output.kind != Output::Kind::Image)
            continue;
        const QByteArray png
            = report.images.size() < reportedCharts ? fitForClaude(output.png) : QByteArray();
        if (png.isEmpty()) {
            ++unsent;
            continue;
        }
        const auto hash = blobs->put(png);
        if (!hash)
            return errorOf(hash);
        report.images.append(*hash);
    }
    if (unsent > 0)
        closing.append(u"%1 more charts were shown to the user but not to you."_s.arg(unsent));

    report.text = wellFormed(outputText(masked.outputs) + closing.join(u'\n'));
    while (!report.text.isEmpty() && report.text.back().isSpace())
        report.text.chop(1);
    if (report.text.isEmpty())
        report.text = u"The step finished with no output."_s;
    return report;
}

} // namespace assay
