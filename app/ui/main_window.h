#pragma once

#include "ui/text_zoom.h"
#include "ui/widgets/save_dialog.h"
#include "ui/workbench.h"

#include <QMainWindow>
#include <QPointer>

class QSplitter;

namespace assay {

class AuditDialog;
class ChatPane;
class DataPane;
class FileActions;
class FileGroupBanner;
class FilesTab;
class Notifier;
class ProjectActions;
class ReportActions;
class SentDialog;
class SettingsDialog;
class Sidebar;
class TableActions;

/// Three panes and the menus, on one workbench. Files can be dropped anywhere on it.
class MainWindow : public QMainWindow, public SaveGuard {
    Q_OBJECT

public:
    explicit MainWindow(Services& services);
    ~MainWindow() override;

    Workbench& workbench() { return m_workbench; }
    /// Opens the Files tab with that file selected. The path is relative to its workspace.
    void showFile(bool persistent, const QString& path);
    Result<> checkSaveTarget(const QString& path) override;

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addConversationMenu();
    void addHelpMenu();
    void makePanes();
    void connectDataPane();
    void fillWindowWithData(bool fills);
    QString currentTable() const;
    void zoomText(int direction);
    void followProject();
    void showTitle();
    void showSettings();
    void addFilesTab();
    void showFiles();
    void addSecurityTab();
    void showSecurity();
    void showSent();
    void showAudit();
    void togglePane(QWidget* pane);
    void restorePanes();
    void saveLayout();

    Services& m_services;
    TextZoom m_zoom;
    Workbench m_workbench;
    ProjectActions* m_actions;
    TableActions* m_tableActions;
    ReportActions* m_reportActions;
    bool m_mayEndCommands = false;
    FileActions* m_fileActions;
    FileGroupBanner* m_fileGroups;
    Notifier* m_notifier;
    QSplitter* m_splitter = nullptr;
    Sidebar* m_sidebar = nullptr;
    ChatPane* m_chat = nullptr;
    DataPane* m_data = nullptr;
    FilesTab* m_files = nullptr;
    QWidget* m_security = nullptr;
    QWidget* m_dropCue;
    QString m_wantedTable;
    bool m_dataFillsWindow = false;
    QPointer<SettingsDialog> m_settings;
    QPointer<SentDialog> m_sent;
    QPointer<AuditDialog> m_audit;
};

} // namespace assay
