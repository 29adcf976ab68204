// The part of workspace_files.h that knows of projects.

#include "core/background.h"
#include "store/persistent_workspace.h"
#include "store/privacy.h"
#include "store/project.h"
#include "store/table_library.h"
#include "store/workspace_access.h"
#include "store/workspace_files.h"

#include <QFileInfo>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Before every hiding.
constexpr int unknownEra = -1;

/// ConversationStore names a temporary workspace after the hiding that began it.
int eraOfWorkspace(const QString& root)
{
    const QString name = root.section(u'/', -1);
    return name.startsWith(u"workspace-") ? name.section(u'-', 1).toInt() : 0;
}

} // namespace

Result<qint64> addAsTable(
    const QString& root, const QString& path, TableLibrary& tables, const ImportOptions& options)
{
    if (path.isEmpty())
        return badInput(WorkspaceFiles::tr("No file was named."));
    if (const auto plain = checkWorkspacePath(path); !plain)
        return errorOf(plain);
    PersistentWorkspace persistent(tables.project(), tables.privacy());
    if (root != persistent.dir() && root != persistent.canonicalDir()) {
        if (!findGuard(root))
            guardFolder(QFileInfo(root).canonicalFilePath());
        return tables.importSnapshot(root + u'/' + path, eraOfWorkspace(root), options);
    }
    const QString file = persistent.canonicalDir() + u'/' + path;
    // The user's own folder is not guarded, since their other tables may come through links in it.
    const Result<> isInside = findGuard(persistent.canonicalDir())
        ? Result<>()
        : openWorkspaceFile(persistent.canonicalDir(), path).map([](const auto&) {});
    return isInside.map([&] {
        if (persistent.isWithheld())
            return tables.importSnapshot(file, unknownEra, options);
        if (persistent.wasWritable())
            return tables.importSnapshot(file, tables.privacy().settings().era, options);
        return tables.importSource({Origin::File, file}, options);
    });
}

std::optional<GuardedPath> findInTemporaryWorkspace(const QString& file, const Project& project)
{
    const auto guarded = findGuard(file);
    const QString conversations
        = QFileInfo(project.dir()).canonicalFilePath() + u"/conversations"_s;
    if (!guarded || guarded->root != conversations
        || !guarded->path.section(u'/', 1, 1).startsWith(u"workspace"))
        return std::nullopt;
    return GuardedPath{
        conversations + u'/' + guarded->path.section(u'/', 0, 1), guarded->path.section(u'/', 2)};
}

void resetPersistentWorkspace(
    TableLibrary& tables, Removal removal, QObject* context, const Callback<>& done)
{
    const PersistentWorkspace persistent(tables.project(), tables.privacy());
    const Result<> begun = persistent.checkIdle().and_then([&] {
        return tables.project().audit().append(AuditKind::Workspace,
            {{u"workspace"_s, u"persistent"_s}, {u"change"_s, u"reset"_s},
                {u"trash"_s, removal == Removal::ToTrash}});
    });
    if (!begun)
        return QTimer::singleShot(0, context, [done, begun] { done(begun); });
    inBackground(
        context,
        [root = persistent.dir(), isChosen = persistent.isChosen(),
            isThere = persistent.presenceTest(), removal]() -> Result<> {
            // What lies under a drive that is not mounted is not the workspace.
            if (isChosen && !isThere()) {
                return badInput(
                    WorkspaceFiles::tr("%1 is not available, so nothing was deleted.").arg(root));
            }
            // The project's own folder is made only when it is needed.
            return isChosen || QFileInfo::exists(root) ? removeFromWorkspace(root, {}, removal)
                                                       : Result<>();
        },
        done);
}

} // namespace assay
