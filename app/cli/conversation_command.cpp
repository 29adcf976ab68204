#include "cli/conversation_command.h"

#include "cli/data_arguments.h"
#include "cli/install_option.h"
#include "cli/workspace_options.h"

#include <QDir>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

QJsonValue errorText(const StepResult& result)
{
    if (result.status == StepResult::Status::Ok)
        return {};
    QStringList parts{result.error.traceback.trimmed(), result.message};
    parts.removeAll(QString());
    return parts.isEmpty() ? result.statusName() : parts.join(u'\n');
}

} // namespace

void ConversationCommand::declare(QCommandLineParser& parser)
{
    parser.addOptions({
        {u"data"_s, tr("Add this file or folder as a table. Repeatable."), u"FILE"_s},
        {u"set"_s, tr("Override a guess for the --data before it, as in “assay import”."),
            u"KEY=VALUE"_s},
        {u"profile"_s, tr("The sandbox's limits: restricted, standard (default), large or custom."),
            u"NAME"_s},
        {u"out"_s, tr("Write charts to this folder (default: a new temporary one)."), u"DIR"_s},
        {u"project"_s, tr("Keep the work in this project, made if missing."), u"DIR"_s},
    });
    declareInstallOption(parser);
    declareWorkspaceOptions(parser);
}

void ConversationCommand::start(const QCommandLineParser& parser)
{
    m_asJson = parser.isSet(u"json"_s);
    if (const auto prepared = prepare(parser); !prepared)
        return fail(prepared.error());
    whenReady([this, &parser] {
        if (const auto opened = open(parser); !opened)
            fail(opened.error());
    });
}

void ConversationCommand::interrupt()
{
    if (m_conversation && m_conversation->isBusy())
        m_conversation->stop();
    else if (m_conversation)
        concludeUnstarted();
    else
        finish(WorkFailed);
}

void ConversationCommand::concludeUnstarted()
{
    m_project->tables().disconnect(this);
    finish(conclude({{.kind = Item::Kind::TurnEnd, .end = {TurnEnd::Outcome::Cancelled}}}, {}));
}

Result<> ConversationCommand::open(const QCommandLineParser& parser)
{
    const bool choosesProfile = parser.isSet(u"profile"_s);
    const auto profile = choosesProfile ? Profile::named(parser.value(u"profile"_s),
                                              Profile::custom(m_services.settings.customProfile()))
                                        : Profile::standard();
    if (!profile)
        return badInput(tr("There is no profile named “%1”.").arg(parser.value(u"profile"_s)),
            tr("Choose restricted, standard, large or custom."));
    const QString dir = parser.value(u"project"_s);
    if (parser.isSet(u"project"_s) && dir.isEmpty())
        return badInput(tr("--project needs a folder."));
    if (m_continues && !Project::exists(dir))
        return badInput(tr("--continue needs --project with the folder of an existing project."));
    const auto data = parseDataArguments(parser);
    if (!data)
        return errorOf(data);
    m_outDir = parser.value(u"out"_s);
    if (parser.isSet(u"out"_s) && m_outDir.isEmpty())
        return badInput(tr("--out needs a folder."));
    if (!m_outDir.isEmpty() && !(QDir().mkpath(m_outDir) && QFileInfo(m_outDir).isWritable()))
        return badInput(tr("Charts cannot be written to the folder %1.").arg(m_outDir));

    const auto conversation = openProject(dir).and_then([&](OpenProject* project) {
        m_project = project;
        return m_continues ? project->latestConversation() : project->newConversation(*profile);
    });
    if (!conversation)
        return errorOf(conversation);
    m_conversation = *conversation;
    m_conversation->setUnattended();
    if (const auto set = choosesProfile ? m_conversation->setProfile(*profile) : Result<>(); !set)
        return set;
    if (const auto set = applyWorkspaceOptions(parser, *m_conversation); !set)
        return set;
    if (m_warmsKernel)
        m_conversation->kernel().warmUp();

    TableLibrary& tables = m_project->tables();
    showProgressOnTerminal(tables);
    connect(&tables, &TableLibrary::profilingFinished, this, &ConversationCommand::begin);
    connect(m_project, &OpenProject::problem, this, &ConversationCommand::fail);
    connect(&tables, &TableLibrary::failed, this, &ConversationCommand::fail);
    connect(&tables, &TableLibrary::imported, this, [this](const Table& table) {
        for (const Notice& notice : table.notices)
            printError(u"%1: %2\n"_s.arg(table.name, notice.message()));
        m_imported.append(table);
        --m_importsLeft;
        actOnceImported();
    });
    m_importsLeft = data->size();
    for (const DataArgument& each : *data)
        tables.importSource(each.source, each.options);
    ++m_importsLeft;
    return installFromOption(parser, m_project->packages(), m_conversation->kernel().profile(),
        m_conversation->info().id, this, [this](const Result<>& installed) {
            if (!installed)
                return fail(installed.error());
            --m_importsLeft;
            actOnceImported();
        });
}

void ConversationCommand::actOnceImported()
{
    if (m_importsLeft > 0)
        return;
    TableLibrary& tables = m_project->tables();
    if (m_needsProfiles)
        tables.profileTables();
    if (!tables.isProfiling())
        begin();
}

void ConversationCommand::begin()
{
    const Transcript& transcript = m_conversation->transcript();
    m_firstRow = transcript.items().size();
    const auto onRow = [this, &transcript](int row) {
        if (row < m_firstRow || m_asJson)
            return;
        follow(row, transcript.items()[row]);
        printRowWarnings(transcript.items()[row].step);
    };
    connect(&transcript, &Transcript::inserted, this, onRow);
    connect(&transcript, &Transcript::changed, this, onRow);
    connect(m_conversation, &Conversation::activityChanged, this, [this] {
        const Activity& activity = m_conversation->activity();
        const bool isRoutine = activity.kind == Activity::Kind::WaitingForClaude
            || activity.kind == Activity::Kind::WaitingForFiles;
        if (!isRoutine && !activity.describe().isEmpty())
            printError(activity.describe() + u'\n');
    });
    connect(m_conversation, &Conversation::finished, this, &ConversationCommand::onFinished);
    if (const auto started = act(*m_conversation); !started)
        fail(started.error());
}

void ConversationCommand::printRowWarnings(const Step& step)
{
    if (step.state != Step::State::Finished || step.revisionId <= m_warnedRevisionId)
        return;
    m_warnedRevisionId = step.revisionId;
    for (const StepWarning& warning : step.record.result.warnings) {
        if (warning.isAboutRows())
            printError(tr("Warning: %1").arg(warning.message) + u'\n');
    }
}

void ConversationCommand::onFinished(const std::optional<Error>& error)
{
    if (error && error->kind == Error::Kind::Cancelled)
        return concludeUnstarted();
    if (error)
        return fail(*error);
    const QList<Item> items = m_conversation->transcript().items().mid(m_firstRow);
    QJsonArray steps;
    for (const Item& item : items) {
        if (item.kind == Item::Kind::Notice)
            printError(item.text + u'\n');
        if (item.kind == Item::Kind::Install)
            printError(item.install.summary() + u'\n');
        if (item.step.revisionId == 0)
            continue;
        const auto step = stepJson(item.step);
        if (!step)
            return fail(step.error());
        steps.append(*step);
    }
    finish(conclude(items, steps));
}

Result<QJsonObject> ConversationCommand::stepJson(const Step& step)
{
    QString out;
    QString err;
    QJsonArray images;
    QJsonArray charts;
    for (const Output& output : loadOutputs(step.record.outputs, m_conversation->blobs())) {
        if (output.kind == Output::Kind::Chart)
            charts.append(output.chart);
        if (output.kind == Output::Kind::Stdout) {
            out += output.text;
        } else if (output.kind == Output::Kind::Stderr) {
            err += output.text;
        } else if (output.kind != Output::Kind::Image) {
            out += output.text + u'\n';
        } else if (const auto path = saveChart(output.png)) {
            images.append(*path);
        } else {
            return errorOf(path);
        }
    }
    const StepResult& result = step.record.result;
    const QJsonObject stored = step.record.toJson();
    return QJsonObject{{u"status"_s, result.statusName()}, {u"title"_s, step.title},
        {u"code"_s, step.record.code}, {u"stdout"_s, out}, {u"stderr"_s, err},
        {u"error"_s, errorText(result)}, {u"images"_s, images}, {u"charts"_s, charts},
        {u"warnings"_s, stored[u"warnings"]},
        {u"limit"_s, result.limit == Limit::None ? QJsonValue() : limitName(result.limit)},
        {u"variables_lost"_s, result.variablesLost}, {u"profile"_s, step.record.profileId},
        {u"seconds"_s, result.seconds}, {u"peak_mb"_s, result.peakMb},
        {u"language"_s, step.language}, {u"exit_code"_s, stored[u"exit_code"]},
        {u"files"_s, stored[u"files"]}};
}

Result<QString> ConversationCommand::saveChart(const QByteArray& png)
{
    if (m_outDir.isEmpty()) {
        QTemporaryDir folder(QDir::tempPath() + u"/assay-charts-XXXXXX"_s);
        if (!folder.isValid())
            return failure(tr("No temporary folder could be made: %1.").arg(folder.errorString()));
        folder.setAutoRemove(false);
        m_outDir = folder.path();
    }
    QString path;
    while (path.isEmpty() || QFileInfo::exists(path))
        path = QDir(m_outDir).absoluteFilePath(u"chart-%1.png"_s.arg(++m_chartNumber));
    return writeFileAtomically(path, png).map([&] {
        if (!m_asJson)
            printError(tr("Chart: %1").arg(path) + u'\n');
        return path;
    });
}

} // namespace assay::cli
