#include "store/persistent_workspace.h"

#include "core/paths.h"
#include "data/source_guard.h"
#include "execution/profile.h"
#include "store/folder_consent.h"
#include "store/privacy.h"
#include "store/project.h"

#include <QFileInfo>
#include <QHash>
#include <QJsonArray>
#include <QUuid>

#include <future>
#include <sys/stat.h>
#include <thread>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// A project value of its own, since it outlives every choice of a folder.
constexpr auto folderHistoryKey = "workspace_folders"_L1;
constexpr auto writtenList = "written"_L1;
constexpr auto guardedList = "guarded"_L1;
/// Stands for the project's own folder, which moves with the project.
constexpr auto ownFolderMark = "."_L1;

bool isMountPoint(const QString& folder)
{
    struct stat own = {};
    struct stat above = {};
    return ::stat(QFile::encodeName(folder).constData(), &own) == 0
        && ::stat(QFile::encodeName(QFileInfo(folder).path()).constData(), &above) == 0
        && own.st_dev != above.st_dev;
}

} // namespace

PersistentWorkspace::PersistentWorkspace(Project& project, const Privacy& privacy)
    : m_project(project)
    , m_privacy(privacy)
{
}

QString PersistentWorkspace::dir() const
{
    return isChosen() ? saved().value(u"dir").toString() : m_project.dir() + u"/files"_s;
}

QString PersistentWorkspace::canonicalDir() const
{
    return isChosen() ? dir() : QFileInfo(m_project.dir()).canonicalFilePath() + u"/files"_s;
}

bool PersistentWorkspace::isChosen() const
{
    return !saved().value(u"dir").toString().isEmpty();
}

bool PersistentWorkspace::isForeign() const
{
    return isChosen() && !hasFolderConsent(saved());
}

bool PersistentWorkspace::isWritable() const
{
    return saved().value(u"writable").toBool();
}

bool PersistentWorkspace::wasWritable() const
{
    const QString ours = (isChosen() ? dir() : ownFolderMark) + u'/';
    const QJsonArray written = m_project.value(folderHistoryKey)[writtenList].toArray();
    return isWritable() || std::any_of(written.begin(), written.end(), [&](const QJsonValue& each) {
        const QString other = each.toString() + u'/';
        return ours.startsWith(other) || other.startsWith(ours);
    });
}

bool PersistentWorkspace::isWithheld() const
{
    return m_privacy.hidesColumns()
        && saved().value(u"allowed_era").toInt(-1) < m_privacy.settings().hidingEra;
}

FilesGrant PersistentWorkspace::grant() const
{
    if (isWithheld())
        return {};
    const QString folder = dir();
    const bool usable
        = isChosen() ? isReachable() : !QFileInfo(folder).isSymLink() && makePrivateDir(folder);
    if (!usable)
        return {};
    return {canonicalDir(), isWritable(), isChosen()};
}

std::function<bool()> PersistentWorkspace::presenceTest() const
{
    // The project may have been moved since.
    const QString project = QFileInfo(m_project.dir()).canonicalFilePath() + u'/';
    if (isForeign() || project.startsWith(dir() + u'/') || (dir() + u'/').startsWith(project))
        return [] { return false; };
    return [folder = dir(), wasMounted = saved().value(u"mounted").toBool()] {
        // Another canonical path means that a link has taken the folder's place.
        return QFileInfo(folder).canonicalFilePath() == folder
            && (!wasMounted || isMountPoint(folder)) && Profile::validateFolder(folder).has_value();
    };
}

/// A network folder may hang whoever looks at it, so a thread that can be left behind looks first.
bool PersistentWorkspace::isReachable() const
{
    using namespace std::chrono_literals;
    thread_local QHash<QString, std::shared_future<bool>> unanswered;
    const QString folder = dir();
    if (const auto earlier = unanswered.value(folder);
        earlier.valid() && earlier.wait_for(0s) != std::future_status::ready)
        return false;
    std::packaged_task<bool()> look(presenceTest());
    const std::shared_future<bool> answer = look.get_future();
    std::thread(std::move(look)).detach();
    unanswered.insert(folder, answer);
    return answer.wait_for(1s) == std::future_status::ready && answer.get();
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
    const QString real = folder.canonicalFilePath();
    // No other project can guess it, and so borrow this one's consent.
    const QString choice = isChosen() && !isForeign() ? saved().value(u"choice").toString()
                                                      : QUuid::createUuid().toString(QUuid::Id128);
    const QJsonObject value{
        {u"dir"_s, real}, {u"mounted"_s, isMountPoint(real)}, {u"choice"_s, choice}};
    return Profile::validateFolder(real)
        .and_then([&] { return recordFolderConsent(value); })
        .and_then([&] { return save(value, u"folder"_s); });
}

Result<> PersistentWorkspace::setWritable(bool writable)
{
    if (isForeign()) {
        return badInput(tr("%1 was chosen on another computer or account, so code runs without it. "
                           "To use it, choose it again.")
                .arg(dir()));
    }
    QJsonObject value = saved();
    value[u"writable"] = writable;
    if (!writable)
        return save(value, u"read_only"_s);
    return checkIdle()
        .and_then([this] { return admitCodesFiles(); })
        .and_then([&] { return isChosen() ? recordFolderConsent(value) : Result<>(); })
        .and_then([&] { return save(value, u"writable"_s); });
}

Result<> PersistentWorkspace::allowDespiteHiddenColumns()
{
    QJsonObject value = saved();
    value[u"allowed_era"] = m_privacy.settings().hidingEra;
    return save(value, u"allowed"_s);
}

Result<> PersistentWorkspace::checkIdle() const
{
    if (m_privacy.checkIdle())
        return {};
    return badInput(tr("The persistent workspace cannot change while a conversation is at work."),
        tr("Wait for it or stop it, then try again."));
}

void PersistentWorkspace::guardFolders() const
{
    const QString project = QFileInfo(m_project.dir()).canonicalFilePath();
    guardFolder(project + u"/conversations"_s);
    guardFolder(project + u"/files"_s);
    for (const QJsonValue folder : m_project.value(folderHistoryKey)[guardedList].toArray())
        guardFolder(folder.toString());
}

Result<> PersistentWorkspace::admitCodesFiles()
{
    guardFolder(canonicalDir());
    const Result<> guarded = isChosen() ? note(guardedList) : Result<>();
    return guarded.and_then([this] { return note(writtenList); });
}

Result<> PersistentWorkspace::note(QLatin1StringView list)
{
    QJsonObject history = m_project.value(folderHistoryKey).toObject();
    QJsonArray folders = history.value(list).toArray();
    const QString folder = isChosen() ? dir() : ownFolderMark;
    if (folders.contains(folder))
        return {};
    folders.append(folder);
    history[list] = folders;
    history[u"version"] = 1;
    return m_project.setValue(folderHistoryKey, history);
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
    return checkIdle()
        .and_then([&] {
            return m_project.audit().append(
                AuditKind::Workspace, {{u"workspace"_s, u"persistent"_s}, {u"change"_s, change}});
        })
        .and_then([&] { return m_project.setValue(key, value); });
}

} // namespace assay
