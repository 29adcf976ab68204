#pragma once

#include "ui/workbench.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QMenu;
class QStackedLayout;

namespace assay {

class ActivityLine;
class Banner;
class Composer;
class Label;
class OngoingWork;
class PrivacyNotices;
class ProfileBadge;
class SecretWarning;
class StarterList;
class TranscriptView;
class Welcome;

/// The middle pane: the workbench's current conversation, with its header and composer.
class ChatPane : public QWidget {
    Q_OBJECT

public:
    explicit ChatPane(Workbench& workbench, QWidget* parent = nullptr);

    Composer& composer() { return *m_composer; }
    /// The header's, for the window to fill.
    QMenu& exportMenu() { return *m_exportMenu; }
    void saveDraft();
    /// Whether a question or a step is open for editing.
    bool isEditing() const;
    void inform(const QString& text);
    /// Attaches what DataPane::attachRequested() gives to the next question.
    void attachView(const QJsonObject& view);

signals:
    void addDataWanted();
    void settingsWanted();
    void backendSettingsWanted();
    void privacyWanted();
    void fileWanted(bool persistent, const QString& path);
    void sidebarToggled();
    void dataPaneToggled();
    /// For DataPane::showResult().
    void resultWanted(const QString& title, const QString& path, const QString& variable, int era);

private:
    QWidget* makeHeader();
    QWidget* makeFoot();
    void followProject();
    void onTightened(bool hidColumns);
    void followConversation();
    void showTitle();
    void showTables();
    void showReading();
    void showPage();
    void showActivity();
    void showStaleness();
    void showProblem(const Error& error);
    QList<Table> tables() const;
    void serve(StarterList& starters);
    void showStarters();
    void submit();
    void onAppended(const Event& event);

    Workbench& m_workbench;
    QPointer<Conversation> m_conversation;
    Label* m_title;
    ProfileBadge* m_badge;
    QStackedLayout* m_pages;
    Welcome* m_welcome;
    TranscriptView* m_transcript;
    Banner* m_problem;
    Banner* m_stale;
    ActivityLine* m_activity;
    OngoingWork* m_ongoing;
    Composer* m_composer;
    PrivacyNotices* m_privacy;
    SecretWarning* m_secret;
    QMenu* m_exportMenu = nullptr;
    QTimer m_draftTimer;
    QString m_starterTable;
    QString m_submitted; ///< Stays in the composer until it is on disk.
};

} // namespace assay
