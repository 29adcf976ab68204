#include "execution/overlay.h"

#include "core/paths.h"
#include "execution/package_name.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int overlayVersion = 1;
constexpr QLatin1StringView overlayListName("/packages.json");

Package packageFrom(const QJsonValue& json)
{
    return {json[u"name"].toString(), json[u"version"].toString(), json[u"folder"].toString(),
        json[u"python"].toString(), json[u"needs"].toVariant().toStringList(),
        json[u"wanted"].toBool(),
        QDateTime::fromString(json[u"installed"].toString(), Qt::ISODate)};
}

QJsonObject packageJson(const Package& package)
{
    return {{u"name"_s, package.name}, {u"version"_s, package.version},
        {u"folder"_s, package.folder}, {u"python"_s, package.python},
        {u"needs"_s, QJsonArray::fromStringList(package.needs)}, {u"wanted"_s, package.isWanted},
        {u"installed"_s, package.installedAt.toString(Qt::ISODate)}};
}

/// Its fields come from a sandbox or a file, and become a path.
bool isSound(const Package& package)
{
    static const QRegularExpression word(uR"(\A[A-Za-z0-9][\w.!+-]{0,199}\z)"_s);
    return std::ranges::all_of(QStringList{package.name, package.version, package.folder},
        [](const QString& text) { return word.match(text).hasMatch(); });
}

bool isPlainFolder(const QString& path)
{
    const QFileInfo entry(path);
    return entry.isDir() && !entry.isSymLink();
}

/// The names of the wanted packages and of all that they need.
QSet<QString> namesInUse(const QList<Package>& packages)
{
    QSet<QString> used;
    for (qsizetype before = -1; std::exchange(before, used.size()) != used.size();) {
        for (const Package& package : packages) {
            if (!package.isWanted && !used.contains(package.name))
                continue;
            used.insert(package.name);
            used.unite({package.needs.begin(), package.needs.end()});
        }
    }
    return used;
}

} // namespace

Overlay::Overlay(QString dir)
    : m_dir(std::move(dir))
{
    if (const Result<> loaded = load(); !loaded)
        m_problem = loaded.error();
}

Result<> Overlay::load()
{
    // A project from elsewhere must not get another folder mounted, or emptied, by a link.
    if (QFileInfo(m_dir).isSymLink())
        return failure(
            tr("%1 is a link, so its packages are not used.").arg(m_dir), tr("Remove the link."));
    if (Result<> made = makePrivateDir(m_dir); !made)
        return made;
    QFile file(m_dir + overlayListName);
    if (!file.exists())
        return {};
    const QJsonObject list = QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly)
        ? QJsonDocument::fromJson(file.readAll()).object()
        : QJsonObject();
    if (list[u"version"].toInt() > overlayVersion)
        return failure(
            tr("A later version of Assay installed this project's packages."), tr("Update Assay."));
    QList<Package> packages;
    for (const QJsonValue each : list[u"packages"].toArray())
        packages.append(packageFrom(each));
    if (!list[u"packages"].isArray() || !std::ranges::all_of(packages, isSound)) {
        return failure(tr("The list of packages in %1 is damaged.").arg(m_dir),
            tr("Delete that folder, reopen the project and install them again."));
    }
    m_packages = packages;
    return {};
}

Result<> Overlay::save(QList<Package> packages)
{
    if (m_problem)
        return tl::unexpected(*m_problem);
    std::ranges::sort(packages, {}, &Package::name);
    QJsonArray list;
    for (const Package& package : std::as_const(packages))
        list.append(packageJson(package));
    const QJsonObject json{{u"version"_s, overlayVersion}, {u"packages"_s, list}};
    return writeFileAtomically(m_dir + overlayListName, QJsonDocument(json).toJson()).map([&] {
        m_packages = packages;
    });
}

Result<QList<Package>> Overlay::adopt(
    const QString& staging, const QJsonArray& described, const QStringList& wanted)
{
    QList<Package> all = m_packages;
    QList<Package> added;
    for (const QJsonValue each : described) {
        Package package = packageFrom(each);
        // A name never used before, because a running kernel remembers what a folder held.
        package.folder = u"%1-%2-%3"_s.arg(package.name, package.version,
            QString::number(QRandomGenerator::global()->generate(), 36));
        package.installedAt = QDateTime::currentDateTimeUtc();
        const QString source = staging + u'/' + QString::number(added.size());
        if (!isSound(package) || !isPlainFolder(staging) || !isPlainFolder(source)
            || !QDir().rename(source, m_dir + u'/' + package.folder))
            return failure(tr("The downloaded packages could not be moved to %1.").arg(m_dir));
        // One of the same name was for another Python.
        package.isWanted = std::ranges::any_of(
            all, [&](const Package& old) { return old.name == package.name && old.isWanted; });
        all.removeIf([&](const Package& old) { return old.name == package.name; });
        all.append(package);
        added.append(package);
    }
    for (const QString& requirement : wanted) {
        const auto found
            = std::ranges::find(all, PackageName::canonical(requirement), &Package::name);
        if (found != all.end())
            found->isWanted = true;
    }
    return save(all).map([&] { return added; });
}

Result<QList<Package>> Overlay::remove(const QString& name)
{
    QList<Package> kept = m_packages;
    const auto found = std::ranges::find(kept, name, &Package::name);
    if (found == kept.end())
        return badInput(tr("%1 is not installed in this project.").arg(name));
    found->isWanted = false;
    const QSet<QString> used = namesInUse(kept);
    if (used.contains(name)) {
        const auto user = std::ranges::find_if(kept, [&](const Package& package) {
            return used.contains(package.name) && package.needs.contains(name);
        });
        return badInput(tr("%1 cannot be removed, because %2 needs it.").arg(name, user->name));
    }
    QList<Package> removed = kept;
    removed.removeIf([&](const Package& package) { return used.contains(package.name); });
    kept.removeIf([&](const Package& package) { return !used.contains(package.name); });
    return save(kept).map([&] { return removed; });
}

QStringList Overlay::leftovers() const
{
    QStringList paths;
    if (m_problem)
        return paths;
    for (const QFileInfo& entry : QDir(m_dir).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (std::ranges::find(m_packages, entry.fileName(), &Package::folder) == m_packages.end())
            paths.append(entry.filePath());
    }
    return paths;
}

} // namespace assay
