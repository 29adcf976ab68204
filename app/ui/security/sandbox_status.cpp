#include "ui/security/sandbox_status.h"

namespace assay {

SandboxStatus::SandboxStatus(const Services& services, QObject* parent)
    : QObject(parent)
    , m_services(services)
{
    connect(&services.settings, &Settings::changed, this, &SandboxStatus::changed);
    connect(&services.selfTest, &SelfTest::changed, this, &SandboxStatus::changed);
}

void SandboxStatus::setConversation(Conversation* conversation)
{
    if (m_conversation)
        m_conversation->kernel().disconnect(this);
    m_conversation = conversation;
    if (conversation) {
        const KernelSession* kernel = &conversation->kernel();
        connect(kernel, &KernelSession::protectionChanged, this, &SandboxStatus::changed);
        connect(kernel, &KernelSession::usageMeasured, this, &SandboxStatus::usageMeasured);
    }
    emit changed();
}

Profile SandboxStatus::profile() const
{
    if (m_conversation)
        return m_conversation->kernel().profile();
    return Profile::named(m_services.settings.defaultProfile(), customProfile())
        .value_or(Profile::standard());
}

Profile SandboxStatus::customProfile() const
{
    return Profile::custom(m_services.settings.customProfile());
}

Backend SandboxStatus::backend() const
{
    return m_conversation ? m_conversation->kernel().backend() : Backend();
}

Protection SandboxStatus::protection() const
{
    return m_conversation ? m_conversation->kernel().protection() : Protection();
}

std::optional<Error> SandboxStatus::problem() const
{
    if (!m_services.runtime)
        return m_services.runtime.error();
    return m_conversation ? m_conversation->kernel().problem() : std::nullopt;
}

bool SandboxStatus::isStarting() const
{
    return m_conversation && m_conversation->kernel().isAlive() && !protection().isActive()
        && !problem();
}

QString SandboxStatus::headline() const
{
    if (problem())
        return tr("No code can run.");
    if (protection().isActive())
        return protection().enforcer();
    return isStarting()
        ? tr("The sandbox is starting…")
        : tr("No sandbox is running right now. One starts when there is work to do, and code "
             "never runs outside it.");
}

} // namespace assay
