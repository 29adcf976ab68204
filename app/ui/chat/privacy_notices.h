#pragma once

#include "agent/privacy_hints.h"

#include <QWidget>

namespace assay {

class Banner;
class Pill;
class Workbench;

/// The strips above the composer that the user should read before asking: what is sent, which
/// columns look private, and which folders code does not get.
class PrivacyNotices : public QWidget {
    Q_OBJECT

public:
    explicit PrivacyNotices(Workbench& workbench);

    /// Says what is withheld, if anything is. The caller places it.
    Pill* badge() const { return m_badge; }
    /// Call it once this and the badge have been placed.
    void start();
    /// Whether the composer is set to ask Claude.
    void setAsking(bool asking);
    /// The user has had the notice of what is sent before them, and need not see it again.
    void acknowledge();

signals:
    void settingsWanted();

private:
    Banner* addBanner(Banner* banner, const char* objectName);
    void followProject();
    void refresh();
    void showHints(bool wanted);
    void showFolders();
    void showBadge();
    void hideHinted();

    Workbench& m_workbench;
    Pill* m_badge;
    Banner* m_sent = nullptr;
    Banner* m_hint = nullptr;
    Banner* m_folders = nullptr;
    QList<PrivacyHint> m_hints;
    bool m_asking = true;
};

} // namespace assay
