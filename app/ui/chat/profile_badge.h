#pragma once

#include "ui/security/sandbox_status.h"
#include "ui/widgets/pill.h"

namespace assay {

/// Shows the protection that the conversation's sandbox reports, never the one merely asked for.
/// A click explains it and offers the other profiles and back ends.
class ProfileBadge : public Pill {
    Q_OBJECT

public:
    explicit ProfileBadge(const Services& services, QWidget* parent = nullptr);

    void setConversation(Conversation* conversation) { m_status.setConversation(conversation); }

signals:
    void profileChosen(const assay::Profile& profile);
    void backendChosen(const QString& id);
    void startWanted();
    void stopWanted();
    void securityWanted();
    void backendSettingsWanted();

private:
    QString reach(const Protection& protection) const;
    QWidget* makeExplanation() const;
    QWidget* makeBackendChooser(QWidget* popup);
    void refresh();
    void explain();

    const Settings& m_settings;
    SandboxStatus m_status;
};

} // namespace assay
