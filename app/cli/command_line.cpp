#include "cli/command_line.h"

#include "cli/command.h"
#include "core/signals.h"
#include "core/version.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <csignal>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

struct CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

struct CommandEntry {
    QString name;
    QString argument; ///< Empty when it takes none.
    QString summary;
    std::function<std::unique_ptr<Command>()> make;
    bool takesSeveral = false;
};

QList<CommandEntry> commandEntries(const ChartDrawer& draw = {})
{
    return {
        {u"import"_s, u"FILE"_s, CommandLine::tr("Read a file and show how it was understood."),
            makeImportCommand, true},
        {u"run"_s, u"SCRIPT.py"_s,
            CommandLine::tr("Run a Python script as one step in the sandbox."), makeRunCommand},
        {u"ask"_s, u"QUESTION"_s, CommandLine::tr("Ask Claude a question about your data."),
            makeAskCommand},
        {u"export"_s, {}, CommandLine::tr("Write a conversation or the report to a file."),
            [draw] { return makeExportCommand(draw); }},
        {u"rerun"_s, u"FILE.assay"_s, CommandLine::tr("Run a recipe again, without Claude."),
            makeRerunCommand},
        {u"mcp"_s, {}, CommandLine::tr("Serve the sandbox and its tools to MCP clients."),
            [draw] { return makeMcpCommand(draw); }},
        {u"doctor"_s, {}, CommandLine::tr("Try the Python runtime and the sandbox."),
            makeDoctorCommand},
        {u"serve"_s, {}, CommandLine::tr("Run sandboxes for another computer, over ssh."),
            makeServeCommand},
        {u"sent"_s, {}, CommandLine::tr("Show what a project has sent to Claude."),
            makeSentCommand},
        {u"audit"_s, {}, CommandLine::tr("Verify, list or export a project's audit log."),
            makeAuditCommand},
    };
}

QString overview()
{
    QString text
        = CommandLine::tr("Usage: assay [FILE...]\n       assay COMMAND [options]\n\n"
                          "With no command, opens the window with these files.\n\nCommands:\n");
    for (const CommandEntry& entry : commandEntries())
        text += u"  %1%2\n"_s.arg(entry.name.leftJustified(10), entry.summary);
    return text
        + CommandLine::tr("\nOptions:\n  -h, --help     Show this help, or a command's.\n"
                          "  -v, --version  Show the version.\n\n"
                          "Exit status: 0 done, 1 the work failed, 2 bad input or usage.\n");
}

int usageError(const QString& message, const QString& command)
{
    printError(u"assay: %1 %2\n"_s.arg(message, CommandLine::tr("See “%1 --help”.").arg(command)));
    return BadUsage;
}

int runCommand(const CommandEntry& entry, const QStringList& arguments)
{
    const std::unique_ptr<Command> command = entry.make();
    const QString program = u"assay "_s + entry.name;
    QCommandLineParser parser;
    parser.setApplicationDescription(entry.summary);
    parser.addOption({{u"h"_s, u"help"_s}, CommandLine::tr("Show this help.")});
    parser.addOption({u"json"_s, CommandLine::tr("Print the result as one JSON object.")});
    command->declare(parser);
    if (!parser.parse(arguments))
        return usageError(parser.errorText(), program);
    if (parser.isSet(u"help"_s)) {
        print(parser.helpText().replace(
            QCoreApplication::arguments().first() + u" ["_s, program + u" ["_s));
        return Done;
    }
    const QStringList given = parser.positionalArguments();
    const qsizetype wanted = entry.argument.isEmpty() ? 0 : 1;
    if (wanted > 0 && (given.isEmpty() || given.contains(QString())))
        return usageError(CommandLine::tr("%1 is missing.").arg(entry.argument), program);
    if (given.size() > wanted && !entry.takesSeveral) {
        return usageError(
            CommandLine::tr("“%1” is one argument too many. Put quotes around one that has spaces.")
                .arg(given[wanted]),
            program);
    }

    // Not SIG_IGN, which children inherit. Dying of a closed pipe would skip the cleaning up.
    std::signal(SIGPIPE, [](int) {});
    onEndSignal(command.get(), [&] { command->interrupt(); });
    QTimer::singleShot(0, command.get(), [&] { command->start(parser); });
    return QCoreApplication::exec();
}

} // namespace

bool handles(const QStringList& arguments)
{
    const QStringList given = arguments.mid(1, arguments.indexOf(u"--"_s) - 1);
    if (given.isEmpty())
        return false;
    const QString& first = given.first();
    const bool isBareWord
        = !first.contains(u'.') && !first.contains(u'/') && !QFileInfo::exists(first);
    return isBareWord || std::ranges::any_of(commandEntries(), [&](const CommandEntry& entry) {
        return entry.name == first;
    }) || std::ranges::any_of(given, [](const QString& word) { return word.startsWith(u'-'); });
}

bool draws(const QStringList& arguments)
{
    return arguments.value(1) == u"export" || arguments.value(1) == u"mcp";
}

int run(const QStringList& arguments, const ChartDrawer& draw)
{
    const bool asksAboutCommand = arguments.size() > 2 && arguments[1] == u"help";
    const QString first = arguments.value(asksAboutCommand ? 2 : 1);
    for (const CommandEntry& entry : commandEntries(draw)) {
        if (entry.name == first)
            return runCommand(
                entry, asksAboutCommand ? QStringList{first, u"--help"_s} : arguments.mid(1));
    }
    if (first == u"--help" || first == u"-h" || first == u"help") {
        print(overview());
        return Done;
    }
    if (first == u"--version" || first == u"-v") {
        if (arguments.size() > 2)
            return usageError(
                CommandLine::tr("“%1” cannot follow %2.").arg(arguments[2], first), u"assay"_s);
        print(u"assay %1\n"_s.arg(version()));
        return Done;
    }
    const auto option = std::ranges::find_if(
        arguments, [](const QString& word) { return word.startsWith(u'-'); });
    if (option != arguments.end() && (first.startsWith(u'-') || QFileInfo::exists(first)))
        return usageError(
            CommandLine::tr("The option %1 is not known here.").arg(*option), u"assay"_s);
    return usageError(
        CommandLine::tr("“%1” is neither a command nor a file.").arg(first), u"assay"_s);
}

} // namespace assay::cli
