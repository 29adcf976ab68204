#pragma once

#include "core/result.h"
#include "execution/step_result.h"

#include <QCoreApplication>
#include <QStringList>

namespace assay {

/// What may be asked of the index: "name" or "name==version", and never an address, a file or an
/// option of pip.
class PackageName {
    Q_DECLARE_TR_FUNCTIONS(PackageName)

public:
    static constexpr qsizetype maxAtOnce = 10;

    /// Each as an index spells it, and once. Names the first that is malformed.
    static Result<QStringList> parse(const QStringList& typed);
    /// Parts at spaces and commas.
    static QStringList split(const QString& typed);
    /// Without the version, as an index spells it.
    static QString canonical(const QString& requirement);
    /// The likeliest package for an import that failed; empty when none could help.
    static QString forFailedImport(const StepError& error);
};

} // namespace assay
