// The part of Conversation that keeps its kernel and its history within the privacy settings, and
// writes its entries of the audit log.

#include "agent/conversation.h"
#include "agent/event_kinds.h"
#include "agent/gate/compaction.h"
#include "core/hashing.h"
#include "store/privacy.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace assay {

Privacy& Conversation::privacy() const
{
    return m_desk.tables.privacy();
}

void Conversation::followPrivacy()
{
    m_journal.setEra(privacy().settings().era);
    m_steps.setDisclosure([this] { return disclosureOf(m_desk); });
    connect(&privacy(), &Privacy::tightened, this, [this](bool hidColumns) {
        m_journal.setEra(privacy().settings().era);
        // Their commands and output may spell out what is private now.
        m_commands.forgetAll();
        if (!hidColumns)
            return;
        // Whatever else fails, no code may run in a kernel that has mapped the original.
        m_kernel.retire();
        std::ignore = fitKernel();
    });
    const auto refit = [this] {
        if (!isBusy())
            std::ignore = fitKernel();
    };
    const auto refitQuickly = [this] {
        if (!isBusy())
            std::ignore = fitKernelQuickly();
    };
    connect(&privacy(), &Privacy::changed, this, refit);
    connect(&m_desk.tables, &TableLibrary::changed, this, refitQuickly);
    connect(&m_desk.services.settings, &Settings::changed, this, refitQuickly);
    connect(&m_desk.project, &Project::valueChanged, this, [refit](const QString& key) {
        if (key == PersistentWorkspace::key)
            refit();
    });
    connect(&m_steps, &StepRunner::ran, this, &Conversation::filesChanged);
    // Within a turn too, so that a folder, a domain or a server that the user has removed stops
    // working.
    const auto refitInTurn = [this] {
        m_kernel.setBackend(Backend::named(m_info.backendId, m_desk.services.settings));
        fitProfile(m_kernel.profile());
    };
    connect(&m_steps, &StepRunner::launching, this, refitInTurn);
    connect(&m_kernel, &KernelSession::aboutToStartTool, this, refitInTurn);
    connect(&m_steps, &StepRunner::ran, this, &Conversation::auditStep);
    connect(&m_kernel, &KernelSession::limitHit, this,
        [this](Limit limit) { m_desk.auditLimit(limit, 0); });
}

Profile Conversation::permitted(Profile profile, const Services& services, const Privacy& privacy)
{
    if (profile.isCustom())
        profile = Profile::custom(services.settings.customProfile());
    profile.folders = privacy.mountable(profile.folders);
    return profile;
}

QStringList Conversation::withheldFolders() const
{
    if (!m_kernel.profile().isCustom())
        return {};
    QStringList folders = Profile::custom(m_desk.services.settings.customProfile()).folders;
    folders.removeIf(
        [this](const QString& each) { return m_kernel.profile().folders.contains(each); });
    return folders;
}

Result<> Conversation::fitKernel()
{
    return fitKernelQuickly().map([this] { m_kernel.setFiles(persistentWorkspace().grant()); });
}

Result<> Conversation::fitKernelQuickly()
{
    const auto workspace = m_desk.project.conversations().workspaceDir(m_info.id);
    if (!workspace)
        return errorOf(workspace);
    if (const QString earlier = m_kernel.workspaceDir(); earlier != *workspace) {
        m_kernel.setWorkspaceDir(*workspace);
        m_results.setWorkspaceDir(*workspace);
        // Goes only if it is empty.
        QDir().rmdir(earlier);
        emit filesChanged();
    }
    if (const PersistentWorkspace files = persistentWorkspace();
        !files.isChosen() || files.isWithheld())
        m_kernel.setFiles(files.grant());
    m_kernel.setBackend(Backend::named(m_info.backendId, m_desk.services.settings));
    fitProfile(m_kernel.profile());
    return {};
}

void Conversation::fitProfile(const Profile& wanted)
{
    const Profile profile = permitted(wanted, m_desk.services, privacy());
    if (profile == m_kernel.profile())
        return;
    m_desk.audit(
        AuditKind::Profile, {{u"profile"_s, profile.id}, {u"settings"_s, profile.toJson()}});
    m_kernel.setProfile(profile);
}

Result<> Conversation::markTightening()
{
    const QList<Event>& path = m_journal.path();
    const PrivacySettings& settings = privacy().settings();
    // Not simply the last event: a later one may be a copy, or the end of an interrupted turn.
    int era = -1;
    for (const Event& event : path) {
        if (era < 0 || event.kind == kinds::privacyTightened)
            era = eraOf(event);
    }
    if (path.isEmpty() || era >= settings.era)
        return {};
    return m_journal.append(kinds::privacyTightened, {{u"hid_columns"_s, era < settings.hidingEra}})
        .map([](qint64) {});
}

Result<> Conversation::ensureContext()
{
    const QList<Event>& path = m_journal.path();
    const auto context
        = std::ranges::find(path.rbegin(), path.rend(), kinds::context, &Event::kind);
    const bool isFirst = context == path.rend();
    if (!isFirst && !predatesTightening(*context))
        return {};
    const bool searches = m_desk.services.settings.webSearch();
    return m_journal
        .append(kinds::context, isFirst ? firstContext(searches) : contextAfterTightening(searches))
        .map([](qint64) {});
}

bool Conversation::predatesTightening(const Event& event) const
{
    return eraOf(event) < privacy().settings().era;
}

void Conversation::auditStep(const Step& step, int replayed)
{
    const StepResult& result = step.record.result;
    const QString profile = m_kernel.profile().id;
    const QString outsider = m_clientCall ? u"client"_s : u"user"_s;
    m_desk.audit(AuditKind::Step,
        {{u"by"_s, m_turn ? u"claude"_s : outsider}, {u"step"_s, step.id},
            {u"language"_s, step.language}, {u"place"_s, m_kernel.backend().id},
            {u"code_sha256"_s, sha256(step.record.code.toUtf8())},
            {u"status"_s, result.statusName()}, {u"seconds"_s, result.seconds},
            {u"profile"_s, profile}, {u"backend"_s, m_steps.backend()}, {u"replayed"_s, replayed}});
    if (result.limit != Limit::None)
        m_desk.auditLimit(result.limit, step.id);
}

} // namespace assay
