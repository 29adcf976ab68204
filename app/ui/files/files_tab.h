#pragma once

#include "ui/files/file_actions.h"

#include <QWidget>

class QBoxLayout;
class QMenu;
class QStackedLayout;

namespace assay {

class Banner;
class Button;
class FilePreview;
class FileTree;
class Label;
class ProgressLine;
class WorkspacePanel;

/// The temporary and the persistent workspace: a tree, and below it the file or the workspace that
/// is selected. It reads nothing while it is hidden, and makes nothing until it is used.
class FilesTab : public QWidget {
    Q_OBJECT

public:
    /// The actions outlive the tab, so that a copy goes on when the panes are made anew.
    FilesTab(Workbench& workbench, FileActions& actions, QWidget* parent = nullptr);

    void showFile(bool persistent, const QString& path);
    /// Adds what is being dragged out of the tree as tables. False for any other drag.
    bool addDraggedAsTables();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QBoxLayout* makeToolbar();
    QWidget* makeDetails();
    void makeCommands();
    void follow();
    void followRoots();
    void present();
    void presentPersistent();
    void presentSelection();
    void tell(const QString& text, bool isError, const std::function<void()>& withoutTrash = {});
    void dragOut();
    /// Nothing where a drop would only copy the dragged files onto themselves.
    std::optional<WorkspaceFile> dropTarget(const QDropEvent& event);

    Workbench& m_workbench;
    FileActions& m_actions;
    std::unique_ptr<QObject> m_following; ///< The context of the connections to the project.
    QList<WorkspaceFile> m_dragged;
    FileTree* m_tree;
    Label* m_hint;
    Banner* m_unavailable;
    Banner* m_withheld;
    Banner* m_message;
    ProgressLine* m_progress;
    Label* m_title;
    Label* m_facts;
    QStackedLayout* m_details;
    WorkspacePanel* m_panel;
    FilePreview* m_preview;
    QMenu* m_menu;
    Button* m_tableButton = nullptr;
    Button* m_menuButton = nullptr;
    QAction* m_addAsTable = nullptr;
    QAction* m_saveCopy = nullptr;
    QAction* m_delete = nullptr;
};

} // namespace assay
