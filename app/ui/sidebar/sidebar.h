#pragma once

#include "ui/project_actions.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace assay {

class Button;
class EntryList;
class Label;
class TableActions;
class TableList;

/// The left pane: the project, its tables and its conversations, or what a search finds in them.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    Sidebar(Workbench& workbench, ProjectActions& actions, TableActions& tableActions,
        QWidget* parent = nullptr);

    void focusSearch();

signals:
    void settingsWanted();
    void conversationChosen();
    /// Those of the conversation that is shown by now.
    void filesWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followProject();
    void showConversations();
    void showHits(const QList<ConversationInfo>& conversations);
    void showMenu(qint64 conversationId, const QPoint& position);
    void fitTables();

    Workbench& m_workbench;
    ProjectActions& m_actions;
    Button* m_project;
    QLineEdit* m_search;
    QTimer m_searchDelay;
    TableList* m_tables;
    Label* m_noTables;
    Label* m_heading;
    Label* m_noConversations;
    EntryList* m_conversations;
};

} // namespace assay
