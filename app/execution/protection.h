#pragma once

#include "execution/sandbox_limits.h"

#include <QCoreApplication>
#include <QStringList>

namespace assay {

/// What the launcher reported as enforced on a running sandbox.
struct Protection {
    QString backend; ///< "bubblewrap" or "seatbelt"; empty while no sandbox runs.
    QStringList mechanisms; ///< Codes, listed in docs/sandbox.md.
    Limits limits;

    static Protection fromJson(const QJsonObject& json);

    bool isActive() const { return !backend.isEmpty(); }
    /// Translated sentences in plain words, one for each guarantee.
    QStringList explanation() const;

    Q_DECLARE_TR_FUNCTIONS(Protection)
};

} // namespace assay
