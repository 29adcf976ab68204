#include "agent/open_project.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Each may hold a kernel of 100 MB and more.
constexpr qsizetype conversationsKeptOpen = 3;

} // namespace

Result<std::unique_ptr<OpenProject>> OpenProject::open(Services& services, const QString& dir)
{
    auto project = Project::open(dir);
    if (!project)
        return errorOf(project);
    const auto tablesDir = (*project)->runDir(u"tables"_s);
    if (!tablesDir)
        return errorOf(tablesDir);
    std::unique_ptr<OpenProject> opened(new OpenProject(services, *std::move(project), *tablesDir));
    if (const auto linked = opened->m_tables.linkInto(*tablesDir); !linked)
        return errorOf(linked);
    return opened;
}

OpenProject::OpenProject(Services& services, std::unique_ptr<Project> project, QString tablesDir)
    : m_services(services)
    , m_project(std::move(project))
    , m_tables(*m_project, services.data)
    , m_packages(*m_project, services.runtime)
    , m_tablesDir(std::move(tablesDir))
{
    connect(&m_project->audit(), &AuditLog::failed, this, &OpenProject::problem);
    connect(&m_tables, &TableLibrary::changed, this, [this] {
        if (const auto linked = m_tables.linkInto(m_tablesDir); !linked)
            emit problem(linked.error());
    });
}

Result<Conversation*> OpenProject::conversation(qint64 id)
{
    if (!m_conversations.contains(id)) {
        auto opened
            = Conversation::open(m_services, *m_project, m_tables, m_tablesDir, id, m_packages);
        if (!opened)
            return errorOf(opened);
        watch(opened->get());
        emit conversationOpened(opened->get());
        m_conversations[id] = *std::move(opened);
    }
    m_byLastUse.removeOne(id);
    m_byLastUse.prepend(id);
    return m_conversations[id].get();
}

Result<Conversation*> OpenProject::newConversation(const Profile& profile)
{
    const auto all = m_project->conversations().list();
    if (!all)
        return errorOf(all);
    const auto unused = std::ranges::find_if(*all, [&](const ConversationInfo& info) {
        return info.headId == 0 && !info.titleIsCustom && info.profileId == profile.id
            && info.backendId == Backend().id && !isBusy(info.id);
    });
    if (unused != all->end())
        return conversation(unused->id);
    return m_project->conversations()
        .create(profile.id)
        .and_then([this](const ConversationInfo& info) { return conversation(info.id); });
}

Result<Conversation*> OpenProject::latestConversation()
{
    const auto all = m_project->conversations().list();
    if (!all)
        return errorOf(all);
    const auto latest = std::ranges::find_if(*all, &ConversationInfo::headId);
    if (latest == all->end())
        return badInput(tr("The project in %1 has no conversation yet.").arg(m_project->dir()));
    return conversation(latest->id);
}

Result<> OpenProject::moveToTrash(qint64 conversationId)
{
    if (isBusy(conversationId))
        return badInput(tr("This conversation is busy."), tr("Stop it before you delete it."));
    m_conversations.erase(conversationId);
    m_byLastUse.removeOne(conversationId);
    return m_project->conversations().moveToTrash(conversationId).map([&] {
        std::ignore
            = m_project->audit().append(AuditKind::Deletion, {{u"conversation"_s, conversationId}});
    });
}

void OpenProject::closeUnused()
{
    for (const qint64 id : m_byLastUse.mid(conversationsKeptOpen)) {
        if (isBusy(id) || m_conversations[id]->commands().runningCount() > 0)
            continue;
        m_conversations.erase(id);
        m_byLastUse.removeOne(id);
    }
}

bool OpenProject::isBusy(qint64 conversationId) const
{
    return m_busySince.contains(conversationId);
}

bool OpenProject::anyIsBusy() const
{
    return !m_busySince.isEmpty();
}

bool OpenProject::runsCommands() const
{
    return std::ranges::any_of(m_conversations,
        [](const auto& entry) { return entry.second->commands().runningCount() > 0; });
}

void OpenProject::watch(Conversation* conversation)
{
    const qint64 id = conversation->info().id;
    connect(conversation, &Conversation::activityChanged, this, [this, conversation, id] {
        if (conversation->activity().kind == Activity::Kind::AwaitingApproval)
            emit approvalNeeded(conversation);
        if (conversation->isBusy() == isBusy(id))
            return;
        if (conversation->isBusy())
            m_busySince[id].start();
        else
            emit conversationFinished(conversation, m_busySince.take(id).elapsed());
        emit busyChanged();
    });
}

} // namespace assay
