#pragma once

#include "core/result.h"

#include <QCoreApplication>

namespace assay {

/// Puts the codes of the Python package assay_remote into words for the user.
class ServerMessages {
    Q_DECLARE_TR_FUNCTIONS(ServerMessages)

public:
    /// `detail` is untrusted.
    static Error describe(const QString& server, const QString& code, const QString& detail);

private:
    static Error ofConnecting(const QString& server, const QString& code, const QString& detail);
};

} // namespace assay
