// The part of Conversation that decides where its code runs, and resets its workspace.

#include "agent/conversation.h"
#include "agent/event_kinds.h"
#include "core/background.h"
#include "store/files.h"
#include "store/workspace_files.h"

#include <QDir>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace assay {

Result<> Conversation::setBackend(const QString& id)
{
    if (id == m_info.backendId)
        return {};
    return checkIdle()
        .and_then([&] { return updateInfo([&](ConversationInfo& info) { info.backendId = id; }); })
        .and_then([&] {
            m_desk.audit(AuditKind::Backend, {{u"backend"_s, id}});
            return fitKernel();
        });
}

Result<> Conversation::stopSandbox()
{
    return checkIdle().map([this] {
        m_commands.killAll();
        m_kernel.retire();
    });
}

Result<> Conversation::resetWorkspace()
{
    const auto bin
        = stopSandbox().and_then([this] { return m_desk.project.runDir(u"discarded"_s); });
    if (!bin)
        return errorOf(bin);
    // Moved first, so that what a dying sandbox still writes goes with it.
    const QString name = QUuid::createUuid().toString(QUuid::Id128);
    const auto emptied
        = replaceFile(workspaceDir(), *bin + u'/' + name)
              .and_then([this] { return fitKernel(); })
              .and_then([this] { return m_journal.append(kinds::workspaceReset, {}); });
    if (!emptied)
        return errorOf(emptied);
    m_desk.audit(
        AuditKind::Workspace, {{u"workspace"_s, u"temporary"_s}, {u"change"_s, u"reset"_s}});
    setActivity({Activity::Kind::Running});
    emit filesChanged();
    // What a dying sandbox adds meanwhile goes when the project is closed.
    inBackground(
        this, [root = *bin, name] { return removeFromWorkspace(root, name); },
        [this](const Result<>&) { finish({}); });
    return {};
}

} // namespace assay
