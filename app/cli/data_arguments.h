#pragma once

#include "data/source.h"

class QCommandLineParser;

namespace assay {
class TableLibrary;
}

namespace assay::cli {

struct DataArgument {
    Source source;
    ImportOptions options;
};

/// For help texts.
QString importOptionKeys();
/// From the KEY=VALUE pairs of `--set`. The data service is what judges them.
Result<ImportOptions> parseImportOptions(const QStringList& pairs);
/// Each `--data`, with the `--set` options that follow it. A source that is not there is refused
/// here, so that a mistyped name makes no project.
Result<QList<DataArgument>> parseDataArguments(const QCommandLineParser& parser);

/// Keeps a line with the progress of a long import on standard error, if that is a terminal.
void showProgressOnTerminal(TableLibrary& library);

} // namespace assay::cli
