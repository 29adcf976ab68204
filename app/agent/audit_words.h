#pragma once

#include "store/audit_chain.h"

#include <QDateTime>

namespace assay {

/// An entry of the audit log in the user's language, for one line of a list.
struct AuditWords {
    QDateTime time;
    QString kind;
    QString detail;

    static AuditWords of(const AuditEntry& entry);

    Q_DECLARE_TR_FUNCTIONS(AuditWords)
};

} // namespace assay
