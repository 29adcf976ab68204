#include "cli/data_arguments.h"

#include "store/table_library.h"

#include <QCommandLineParser>

#include <cstdio>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

struct DataArguments {
    Q_DECLARE_TR_FUNCTIONS(DataArguments)
};

Result<> addImportOption(ImportOptions& options, const QString& pair)
{
    // A column's name may hold `=`, and the name of a type never does.
    const qsizetype equals
        = pair.startsWith(u"type.") ? pair.lastIndexOf(u'=') : pair.indexOf(u'=');
    if (equals < 1)
        return badInput(DataArguments::tr("--set takes KEY=VALUE, not “%1”.").arg(pair));
    options.insert(pair.left(equals), pair.mid(equals + 1));
    return {};
}

} // namespace

QString importOptionKeys()
{
    return u"encoding, separator, quote, escape, skip, header, footer, decimal, dates, missing, "
           "types, type.COLUMN, sheet, member"_s;
}

Result<ImportOptions> parseImportOptions(const QStringList& pairs)
{
    ImportOptions options;
    for (const QString& pair : pairs) {
        if (const auto added = addImportOption(options, pair); !added)
            return errorOf(added);
    }
    return options;
}

Result<QList<DataArgument>> parseDataArguments(const QCommandLineParser& parser)
{
    QStringList paths = parser.values(u"data"_s);
    QStringList pairs = parser.values(u"set"_s);
    QList<DataArgument> arguments;
    for (const QString& name : parser.optionNames()) {
        if (name == u"data") {
            if (paths.first().isEmpty())
                return badInput(DataArguments::tr("--data needs a file or a folder."));
            arguments.append({Source::at({paths.takeFirst()})});
            if (const auto listed = listSource(arguments.last().source); !listed)
                return errorOf(listed);
        } else if (name == u"set") {
            if (arguments.isEmpty())
                return badInput(DataArguments::tr("--set must follow the --data that it is for."));
            if (const auto added = addImportOption(arguments.last().options, pairs.takeFirst());
                !added)
                return errorOf(added);
        }
    }
    return arguments;
}

void showProgressOnTerminal(TableLibrary& library)
{
    if (::isatty(STDERR_FILENO) == 0)
        return;
    const auto isShown = std::make_shared<bool>(false);
    QObject::connect(&library, &TableLibrary::pendingChanged, &library, [&library, isShown] {
        const PendingImport running = library.pending().value(0);
        // An import that ends before there is an estimate shows nothing.
        const bool shows = running.secondsLeft.has_value();
        if (std::exchange(*isShown, shows) || shows)
            std::fprintf(stderr, "\r\033[K%s", shows ? qUtf8Printable(running.progressText()) : "");
    });
}

} // namespace assay::cli
