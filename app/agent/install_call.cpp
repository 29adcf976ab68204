#include "agent/install_call.h"

#include "execution/fetcher_messages.h"
#include "execution/package_name.h"
#include "store/package_library.h"

using namespace Qt::StringLiterals;

namespace assay {

InstallCall::InstallCall(const Desk& desk)
    : m_desk(desk)
{
}

void InstallCall::start(const QJsonObject& call)
{
    m_install = Install::fromCall(call);
    if (const auto names = PackageName::parse(requestedPackages(call)); !names) {
        return conclude(Install::State::Failed, names.error().message,
            u"Nothing was installed: `packages` must list from 1 to %1 strings, each a name or "
            "name==version."_s.arg(PackageName::maxAtOnce));
    }
    if (const QString present = m_desk.packages.satisfying(m_install.names).join(u", ");
        !present.isEmpty())
        return conclude(
            Install::State::Installed, present, u"Already installed: %1."_s.arg(present));
    if (const Result<> possible = checkPossible(); !possible) {
        m_desk.packages.audit(request(), u"refused"_s);
        // Other failures name the user's folders.
        const Error& why = possible.error();
        return conclude(Install::State::Failed, why.text(),
            u"Nothing was installed, and the user has been told why. Do not ask again in this "
            "turn; work with the packages that are here. %1"_s.arg(
                why.kind == Error::Kind::BadInput ? why.message : QString()));
    }
    setState(Install::State::AwaitingApproval);
    emit awaitingApproval();
}

Result<> InstallCall::checkPossible() const
{
    if (Result<> allowed = m_desk.packages.checkAllowed(m_desk.kernel.profile()); !allowed)
        return allowed;
    if (const Protection protection = m_desk.kernel.protection(); protection.isReduced())
        return tl::unexpected(FetcherMessages::offline(protection));
    if (!m_desk.services.settings.allowInstallRequests())
        return badInput(tr("Claude's requests for packages are turned off in Settings."));
    if (m_desk.packages.isUnattended()) {
        return badInput(tr("Nobody can approve an install on the command line."),
            tr("To allow it, add: %1").arg(u"--install "_s + m_install.names.join(u" --install ")));
    }
    return {};
}

void InstallCall::decide(bool approved)
{
    if (m_install.state != Install::State::AwaitingApproval)
        return;
    if (!approved) {
        m_desk.packages.audit(request(), u"declined"_s);
        return conclude(Install::State::Declined, {},
            u"The user declined this install. Do not ask again; work with the packages that are here."_s);
    }
    const Result<> begun = m_desk.packages.install(request(), m_desk.kernel.profile(), this,
        [this](const Result<QStringList>& added) { onInstalled(added); });
    if (!begun)
        return onInstalled(errorOf(begun));
    setState(Install::State::Running);
    emit started();
}

bool InstallCall::cancel()
{
    if (m_install.state == Install::State::Running) {
        m_desk.packages.cancel();
        return true;
    }
    m_install = {};
    return false;
}

void InstallCall::onInstalled(const Result<QStringList>& added)
{
    if (added) {
        const QString list = (added->isEmpty() ? m_install.names : *added).join(u", ");
        return conclude(Install::State::Installed, list,
            u"Installed: %1. Import it in the next step; your variables are intact."_s.arg(list));
    }
    // Claude is told of faults in its request. Others name the user's servers and folders.
    const Error& error = added.error();
    QString why = u"It failed for a reason that the user has been shown."_s;
    if (error.kind != Error::Kind::Failed)
        why = error.kind == Error::Kind::Cancelled ? u"The user cancelled it."_s : error.text();
    conclude(Install::State::Failed, error.text(), u"Nothing was installed. "_s + why);
}

void InstallCall::setState(Install::State state)
{
    m_install.state = state;
    m_desk.transcript.changeInstall(m_install.callId, [&](Install& shown) { shown.state = state; });
}

void InstallCall::conclude(Install::State state, const QString& message, const QString& report)
{
    Install ended = std::exchange(m_install, {});
    ended.state = state;
    ended.message = message;
    emit answered(ended, report.trimmed());
}

InstallRequest InstallCall::request() const
{
    return {m_install.names, true, m_desk.conversationId()};
}

} // namespace assay
