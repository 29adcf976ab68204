#include "cli/command.h"
#include "cli/passphrase_option.h"
#include "report/document_builder.h"
#include "report/notebook.h"
#include "report/recipe/recipe_file.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

class ExportCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    explicit ExportCommand(ChartDrawer draw)
        : m_draw(std::move(draw))
    {
    }

    void declare(QCommandLineParser& parser) override
    {
        parser.addOptions({
            {u"project"_s, tr("The project whose latest conversation to export."), u"DIR"_s},
            {u"to"_s,
                tr("The file to write. Its ending picks the format: html, pdf, xlsx, ipynb, py, "
                   "assay, csv or parquet."),
                u"FILE"_s},
            {u"report"_s, tr("Export the project's report in place of the conversation.")},
            {u"brief"_s, tr("Put only the text, charts and short tables into the PDF.")},
            {u"no-code"_s, tr("Leave the steps' code out.")},
            {u"include-hidden"_s,
                tr("Include hidden columns, and all that is older than their hiding.")},
            {u"with-data"_s, tr("Put the tables into the recipe.")},
        });
        declarePassphraseOption(parser);
    }

    void start(const QCommandLineParser& parser) override
    {
        m_asJson = parser.isSet(u"json"_s);
        const auto source = readOptions(parser).and_then([&] { return openSource(parser); });
        if (!source)
            return fail(source.error());
        const DocumentOptions options{
            !parser.isSet(u"no-code"_s), parser.isSet(u"include-hidden"_s)};
        withChartPictures(
            *source, m_draw)(options, &m_context, [this](const Result<Document>& document) {
            if (!document)
                return fail(document.error());
            m_job.document
                = std::make_shared<const Document>(m_isBrief ? briefOf(*document) : *document);
            writeExport(m_job, m_format, [this](const Result<>& written) { conclude(written); });
        });
    }

private:
    Result<> readOptions(const QCommandLineParser& parser)
    {
        for (const QString& option : {u"project"_s, u"to"_s}) {
            if (parser.value(option).isEmpty())
                return badInput(tr("--%1 is missing.").arg(option));
        }
        const auto format = formatOfPath(parser.value(u"to"_s));
        if (!format)
            return errorOf(format);
        m_format = *format;
        if (needsCode(m_format) && parser.isSet(u"no-code"_s))
            return badInput(tr("--no-code does not apply to a notebook, a script or a recipe."));
        m_isBrief = parser.isSet(u"brief"_s);
        if (m_isBrief && m_format != ExportFormat::Pdf)
            return badInput(tr("--brief applies only to a PDF."));
        for (const QString& option : {u"with-data"_s, u"passphrase-file"_s}) {
            if (m_format != ExportFormat::Recipe && parser.isSet(option))
                return badInput(tr("--%1 applies only to a recipe.").arg(option));
        }
        return passphraseFromOption(parser).and_then([&](const QString& passphrase) {
            m_job = {{}, QFileInfo(parser.value(u"to"_s)).absoluteFilePath(), &m_services.data,
                &m_context, parser.isSet(u"with-data"_s), passphrase};
            return passphrase.isEmpty() ? Result<>() : RecipeFile::checkNewPassphrase(passphrase);
        });
    }

    Result<DocumentSource> openSource(const QCommandLineParser& parser)
    {
        const QString dir = parser.value(u"project"_s);
        if (!Project::exists(dir))
            return badInput(tr("There is no project in %1.").arg(dir));
        const auto project = openProject(dir);
        if (!project)
            return errorOf(project);
        OpenProject& open = **project;
        return open.tables()
            .checkExportTarget(m_job.path)
            .and_then([&]() -> Result<DocumentSource> {
                if (parser.isSet(u"report"_s))
                    return reportSource(open);
                return open.latestConversation().map([&](Conversation* latest) {
                    return conversationSource(open, latest->info().id);
                });
            });
    }

    void conclude(const Result<>& written)
    {
        if (!written)
            return fail(written.error());
        QStringList files{m_job.path};
        if (m_format == ExportFormat::Notebook || m_format == ExportFormat::Script)
            files.append(dataArchivePath(m_job.path));
        if (needsCode(m_format) && m_job.document->restsOnFiles)
            printError(u"assay: "_s + filesRemark() + u'\n');
        const int withheld = m_job.document->withheld;
        if (withheld > 0) {
            printError(u"assay: "_s
                + tr("Parts left out because they are older than a hiding: %L1. --include-hidden "
                     "includes them.")
                    .arg(withheld)
                + u'\n');
        }
        if (m_asJson) {
            printJson({{u"format"_s, suffixOf(m_format)},
                {u"files"_s, QJsonArray::fromStringList(files)}, {u"withheld"_s, withheld}});
        } else {
            print(files.join(u'\n') + u'\n');
        }
        finish(Done);
    }

    ChartDrawer m_draw;
    QObject m_context; ///< Goes before the project does, and cancels the work.
    ExportJob m_job;
    ExportFormat m_format = ExportFormat::Html;
    bool m_isBrief = false;
    bool m_asJson = false;
};

} // namespace

std::unique_ptr<Command> makeExportCommand(ChartDrawer draw)
{
    return std::make_unique<ExportCommand>(std::move(draw));
}

} // namespace assay::cli
