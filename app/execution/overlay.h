#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QJsonArray>

namespace assay {

struct Package {
    QString name;
    QString version;
    QString folder; ///< Within the overlay.
    QString python; ///< The Python and processor that its wheel was chosen for.
    QStringList needs;
    bool isWanted = false; ///< It was asked for by name, and is no mere dependency.
    QDateTime installedAt;

    QString pinned() const { return name + QLatin1StringView("==") + version; }
};

/// A project's added packages: a folder for each, and packages.json, which lists them. Only what
/// the list names can be imported, so replacing it is what installs or removes.
class Overlay {
    Q_DECLARE_TR_FUNCTIONS(Overlay)

public:
    /// Makes the folder if need be, and reads the list.
    explicit Overlay(QString dir);

    const QString& dir() const { return m_dir; }
    const QList<Package>& packages() const { return m_packages; }
    /// Why the list could not be read. Then nothing may change.
    const std::optional<Error>& problem() const { return m_problem; }

    /// Moves in `staging`/N for the Nth of what the fetcher described, and marks as wanted all
    /// that `wanted` names. Gives the packages that were added.
    Result<QList<Package>> adopt(
        const QString& staging, const QJsonArray& described, const QStringList& wanted);
    /// Takes out a package, and those that only it needed. Gives them all.
    Result<QList<Package>> remove(const QString& name);
    /// Folders that the list does not name, which the caller may delete.
    QStringList leftovers() const;

private:
    Result<> load();
    Result<> save(QList<Package> packages);

    QString m_dir;
    QList<Package> m_packages;
    std::optional<Error> m_problem;
};

} // namespace assay
