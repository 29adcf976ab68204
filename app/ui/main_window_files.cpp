#include "ui/chat/chat_pane.h"
#include "ui/data/data_pane.h"
#include "ui/files/files_tab.h"
#include "ui/main_window.h"
#include "ui/sidebar/sidebar.h"

namespace assay {

void MainWindow::addFilesTab()
{
    m_data->addTab(m_files = new FilesTab(m_workbench, *m_fileActions), tr("Files"));
    connect(m_chat, &ChatPane::fileWanted, this, &MainWindow::showFile);
    connect(m_sidebar, &Sidebar::filesWanted, this, [this] { showFile(false, {}); });
}

void MainWindow::showFiles()
{
    m_data->showTab(m_files);
    m_data->show();
    m_files->setFocus();
}

void MainWindow::showFile(bool persistent, const QString& path)
{
    showFiles();
    m_files->showFile(persistent, path);
}

} // namespace assay
