#pragma once

#include "agent/open_project.h"
#include "store/project_catalog.h"
#include "ui/import/file_sorter.h"

namespace assay {

/// Which project and conversation the window shows, and the actions that change that. A failure
/// becomes problem(), and leaves things as they were.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Services& services, QObject* parent = nullptr);

    Services& services() { return m_services; }
    const ProjectCatalog& catalog() const { return m_catalog; }
    /// Both are null until the first file or message.
    OpenProject* project() const { return m_project.get(); }
    Conversation* conversation() const { return m_conversation; }

    void openLastProject();
    bool openProject(const QString& dir);
    bool createProject(const QString& name);
    void renameProject(const QString& name);
    void moveProjectToTrash();

    /// Files and folders become tables, unless groupFound() asks first. A project or a
    /// recipe is opened.
    void openPaths(const QStringList& paths);
    /// Each becomes a table. One that has given tables before refreshes them.
    void addSources(const QList<Source>& sources);
    void addPastedText(const QString& text);
    void addSampleData();

    /// Makes a project and a conversation if there are none.
    bool ensureConversation();
    void newConversation();
    /// With an event, also brings its branch into view and emits eventWanted().
    void showConversation(qint64 id, qint64 eventId = 0);
    void renameConversation(qint64 id, const QString& title);
    void moveConversationToTrash(qint64 id);
    void chooseProfile(const Profile& profile);
    void chooseBackend(const QString& id);
    void startSandbox();
    void stopSandbox();
    void stop();

    QJsonObject draft() const;
    void saveDraft(const QJsonObject& draft);

    /// Tells of a failure, and returns whether there was none.
    template <typename T> bool check(const Result<T>& outcome)
    {
        if (!outcome)
            emit problem(outcome.error());
        return outcome.has_value();
    }

signals:
    void projectChanged();
    void leavingConversation();
    void conversationChanged();
    void tableWanted(const QString& name);
    /// The answer goes to addSources().
    void groupFound(const assay::FileGroup& group);
    /// With the other files that came along.
    void recipeWanted(const QString& path, const QStringList& data);
    void eventWanted(qint64 eventId);
    void problem(const assay::Error& error);

private:
    bool canLeaveProject();
    void closeProject();
    void followTables();
    void addSorted(const SortedFiles& sorted);
    void show(const Result<Conversation*>& conversation);
    void showLatest();
    Profile defaultProfile() const;

    Services& m_services;
    ProjectCatalog m_catalog;
    std::unique_ptr<OpenProject> m_project;
    Conversation* m_conversation = nullptr;
};

} // namespace assay
