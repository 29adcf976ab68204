#pragma once

#include "agent/conversation.h"
#include "store/package_library.h"

#include <QElapsedTimer>

#include <map>

namespace assay {

/// A project in use: its tables, and those of its conversations that are in view or at work.
class OpenProject : public QObject {
    Q_OBJECT

public:
    static Result<std::unique_ptr<OpenProject>> open(Services& services, const QString& dir);

    Services& services() { return m_services; }
    Project& project() { return *m_project; }
    TableLibrary& tables() { return m_tables; }
    PackageLibrary& packages() { return m_packages; }

    /// Valid until the conversation is deleted or, once others have been asked for, closed.
    Result<Conversation*> conversation(qint64 id);
    /// Reuses one in which nothing has happened yet.
    Result<Conversation*> newConversation(const Profile& profile);
    /// The one that last gained an event; BadInput when none has any.
    Result<Conversation*> latestConversation();
    Result<> moveToTrash(qint64 conversationId);
    /// Closes all but the last few conversations used, with their kernels, unless they are busy.
    void closeUnused();

    bool isBusy(qint64 conversationId) const;
    bool anyIsBusy() const;
    /// In the background of any conversation.
    bool runsCommands() const;

signals:
    void conversationOpened(assay::Conversation* conversation);
    void busyChanged();
    void conversationFinished(assay::Conversation* conversation, qint64 busyMs);
    void approvalNeeded(assay::Conversation* conversation);
    /// The tables could not be handed to the kernels, or the audit log not be written.
    void problem(const assay::Error& error);

private:
    OpenProject(Services& services, std::unique_ptr<Project> project, QString tablesDir);
    void watch(Conversation* conversation);

    Services& m_services;
    std::unique_ptr<Project> m_project;
    TableLibrary m_tables;
    PackageLibrary m_packages;
    QString m_tablesDir;
    std::map<qint64, std::unique_ptr<Conversation>> m_conversations;
    QList<qint64> m_byLastUse; ///< Most recent first.
    QHash<qint64, QElapsedTimer> m_busySince;
};

} // namespace assay
