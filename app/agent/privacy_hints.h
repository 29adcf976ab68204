#pragma once

#include "data/table.h"

#include <QCoreApplication>

namespace assay {

class Project;

/// A column that is not hidden and looks as if it should be.
struct PrivacyHint {
    enum class Kind { Email, Phone, Card, Account, Secret };

    QString table;
    QString column;
    Kind kind = Kind::Email;

    /// Judges each column by its name, and by the first rows and common values on record.
    static QList<PrivacyHint> allFor(const Table& table);
    /// Of all the project's tables, without those that the user has declined.
    static QList<PrivacyHint> openIn(Project& project);
    static void decline(Project& project, const QList<PrivacyHint>& hints);

    /// "e-mail addresses".
    QString description() const;
    bool operator==(const PrivacyHint&) const = default;

    Q_DECLARE_TR_FUNCTIONS(PrivacyHint)
};

} // namespace assay
