#pragma once

#include "agent/conversation.h"

#include <QPointer>

namespace assay {

/// What is known of one conversation's sandbox: what its launcher reports, and what the self-test
/// found in its profile.
class SandboxStatus : public QObject {
    Q_OBJECT

public:
    explicit SandboxStatus(const Services& services, QObject* parent = nullptr);

    /// Without one, the status is that of the next conversation.
    void setConversation(Conversation* conversation);
    Conversation* conversation() const { return m_conversation; }

    Profile profile() const;
    Profile customProfile() const;
    Backend backend() const;
    Protection protection() const;
    /// Why no sandbox starts, if none does.
    std::optional<Error> problem() const;
    bool isStarting() const;
    /// A sentence that says what runs, if anything.
    QString headline() const;
    QList<Check> checks() const { return m_services.selfTest.checks(profile(), backend()); }
    QList<Check> failures() const { return m_services.selfTest.failures(profile(), backend()); }

signals:
    void changed();
    void usageMeasured(const assay::SandboxUsage& usage);

private:
    const Services& m_services;
    QPointer<Conversation> m_conversation;
};

} // namespace assay
