#include "store/persistent_workspace.h"

#include "core/paths.h"
#include "execution/profile.h"
#include "store/privacy.h"
#include "store/project.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace assay {

PersistentWorkspace::PersistentWorkspace(Project& project, const Privacy& privacy)
    : m_project(project)
    , m_privacy(privacy)
{
}

QString PersistentWorkspace::dir() const
{
    return isChosen() ? saved().value(u"dir").toString() : m_project.dir() + u"/files"_s;
}

bool PersistentWorkspace::isChosen() const
{
    return !saved().value(u"dir").toString().isEmpty();
}

bool PersistentWorkspace::isWritable() const
{
    return saved().value(u"writable").toBool();
}

bool PersistentWorkspace::isWithheld() const
{
    return m_privacy.hidesColumns()
        && saved().value(u"allowed_era").toInt(-1) < m_privacy.settings().hidingEra;
}

FilesGrant PersistentWorkspace::grant() const
{
    const QString folder = dir();
    const bool usable = isChosen()
        ? Profile::validateFolder(folder) && !m_privacy.overlapsProject(folder)
        : !QFileInfo(folder).isSymLink() && makePrivateDir(folder);
    if (!usable || isWithheld())
        return {};
    return {QFileInfo(folder).canonicalFilePath(), isWritable(), isChosen()};
}

Result<> PersistentWorkspace::choose(const QString& dir)
{
    if (dir.isEmpty())
        return save({}, u"folder"_s);
    const QFileInfo folder(dir);
    if (!folder.isDir())
        return badInput(tr("The folder %1 does not exist.").arg(dir));
    if (m_privacy.overlapsProject(dir))
        return badInput(tr("%1 overlaps the project's own folder.").arg(dir));
    return Profile::validateFolder(folder.canonicalFilePath()).and_then([&] {
        return save({{u"dir"_s, folder.canonicalFilePath()}}, u"folder"_s);
    });
}

Result<> PersistentWorkspace::setWritable(bool writable)
{
    QJsonObject value = saved();
    value[u"writable"] = writable;
    return save(value, writable ? u"writable"_s : u"read_only"_s);
}

Result<> PersistentWorkspace::allowDespiteHiddenColumns()
{
    QJsonObject value = saved();
    value[u"allowed_era"] = m_privacy.settings().hidingEra;
    return save(value, u"allowed"_s);
}

QJsonObject PersistentWorkspace::saved() const
{
    return m_project.value(key).toObject();
}

Result<> PersistentWorkspace::save(QJsonObject value, const QString& change)
{
    value[u"version"] = 1;
    if (value == saved())
        return {};
    return m_privacy.checkIdle()
        .and_then([&] {
            return m_project.audit().append(
                AuditKind::Workspace, {{u"workspace"_s, u"persistent"_s}, {u"change"_s, change}});
        })
        .and_then([&] { return m_project.setValue(key, value); });
}

} // namespace assay
