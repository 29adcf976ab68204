#include "store/project_catalog.h"

#include "data/table.h"
#include "store/files.h"
#include "store/project.h"
#include "store/project_lock.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int catalogVersion = 1;

QString catalogPath(const Paths& paths)
{
    return paths.config + u"/projects.json"_s;
}

QJsonObject readCatalog(const Paths& paths)
{
    QFile file(catalogPath(paths));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                          : QJsonObject();
}

QString catalogKey(const QString& dir)
{
    return QDir::cleanPath(QDir(dir).absolutePath());
}

/// Drops the entry for `dir`, and puts `first` at the top unless it is empty.
Result<> rewriteCatalog(const Paths& paths, const QString& dir, const QJsonObject& first)
{
    const QJsonObject catalog = readCatalog(paths);
    if (catalog[u"version"].toInt() > catalogVersion) {
        return failure(ProjectCatalog::tr("%1 was saved by a newer version of Assay, and was left "
                                          "as it is.")
                .arg(catalogPath(paths)));
    }
    QJsonArray entries;
    if (!first.isEmpty())
        entries.append(first);
    for (const QJsonValue entry : catalog[u"projects"].toArray()) {
        if (entry[u"dir"].toString() != catalogKey(dir))
            entries.append(entry);
    }
    const QJsonObject next{{u"version"_s, catalogVersion}, {u"projects"_s, entries}};
    return makePrivateDir(paths.config).and_then([&] {
        return writeFileAtomically(catalogPath(paths), QJsonDocument(next).toJson());
    });
}

} // namespace

ProjectCatalog::ProjectCatalog(Paths paths, QObject* parent)
    : QObject(parent)
    , m_paths(std::move(paths))
{
}

QList<RecentProject> ProjectCatalog::recent() const
{
    QList<RecentProject> projects;
    for (const QJsonValue entry : readCatalog(m_paths).value(u"projects").toArray()) {
        if (const QString dir = entry[u"dir"].toString(); Project::exists(dir)) {
            projects.append({dir, entry[u"name"].toString(),
                QDateTime::fromString(entry[u"opened"].toString(), Qt::ISODate).toLocalTime()});
        }
    }
    return projects;
}

Result<> ProjectCatalog::remember(const QString& dir, const QString& name)
{
    const QJsonObject entry{{u"dir"_s, catalogKey(dir)}, {u"name"_s, name},
        {u"opened"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}};
    return rewriteCatalog(m_paths, dir, entry).map([this] { emit changed(); });
}

Result<> ProjectCatalog::forget(const QString& dir)
{
    return rewriteCatalog(m_paths, dir, {}).map([this] { emit changed(); });
}

Result<QString> ProjectCatalog::makeProjectDir(const QString& name) const
{
    const QString stem = m_paths.projects + u'/' + plainName(name, u"project"_s);
    QString dir = stem;
    for (int number = 2; QFileInfo::exists(dir); ++number)
        dir = stem + u'_' + QString::number(number);
    return makePrivateDir(dir).map([&] { return dir; });
}

Result<> ProjectCatalog::moveToTrash(const QString& dir)
{
    if (!Project::exists(dir))
        return badInput(tr("%1 is not an Assay project.").arg(dir));
    const auto lock = ProjectLock::take(dir);
    if (!lock)
        return errorOf(lock);
    return moveFolderToTrash(catalogKey(dir)).and_then([&](const QString&) { return forget(dir); });
}

} // namespace assay
