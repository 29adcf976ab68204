#pragma once

#include "ui/workbench.h"

class QMenu;
class QWidget;

namespace assay {

/// The commands on projects and conversations that first ask the user something. The menu bar and
/// the sidebar both offer them.
class ProjectActions : public QObject {
    Q_OBJECT

public:
    ProjectActions(Workbench& workbench, QWidget* window);

    /// Replaces the menu's entries with the recent projects and the commands on the open one.
    void fillProjectMenu(QMenu& menu);

    void editNotes();
    void renameConversation(const ConversationInfo& conversation);
    void deleteConversation(const ConversationInfo& conversation);
    void reveal(const QString& folder);

private:
    void chooseProject();
    void deleteProject();

    Workbench& m_workbench;
    QWidget* m_window;
};

} // namespace assay
