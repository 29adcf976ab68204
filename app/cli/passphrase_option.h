#pragma once

#include "core/result.h"

class QCommandLineParser;

namespace assay::cli {

/// A passphrase never comes from the command line itself, which other users can read.
void declarePassphraseOption(QCommandLineParser& parser);
/// The file's first line; empty without the option.
Result<QString> passphraseFromOption(const QCommandLineParser& parser);

} // namespace assay::cli
