#include "ui/project_actions.h"

#include "core/text.h"
#include "ui/notes_dialog.h"
#include "ui/prompts.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace assay {

ProjectActions::ProjectActions(Workbench& workbench, QWidget* window)
    : QObject(window)
    , m_workbench(workbench)
    , m_window(window)
{
}

void ProjectActions::fillProjectMenu(QMenu& menu)
{
    constexpr qsizetype recentShown = 10;
    menu.clear();
    OpenProject* open = m_workbench.project();
    for (const RecentProject& recent : m_workbench.catalog().recent().mid(0, recentShown)) {
        QAction* entry = menu.addAction(shortened(recent.name, 48).replace(u'&', u"&&"_s), this,
            [this, dir = recent.dir] { m_workbench.openProject(dir); });
        entry->setCheckable(true);
        entry->setChecked(open && open->project().dir() == recent.dir);
    }
    menu.addSeparator();
    menu.addAction(tr("New project…"), this, [this] {
        askForName(m_window, tr("Name of the new project"), tr("Create"), {},
            [this](const QString& name) { m_workbench.createProject(name); });
    });
    menu.addAction(tr("Open project…"), this, &ProjectActions::chooseProject);
    if (!open)
        return;
    menu.addSeparator();
    menu.addAction(tr("Project notes…"), this, &ProjectActions::editNotes);
    menu.addAction(tr("Rename project…"), open, [this, open] {
        askForName(m_window, tr("Name of the project"), tr("Rename"), open->project().name(),
            [this](const QString& name) { m_workbench.renameProject(name); });
    });
    menu.addAction(
        tr("Show project folder"), open, [this, open] { reveal(open->project().dir()); });
    menu.addAction(tr("Move project to trash…"), this, &ProjectActions::deleteProject);
}

void ProjectActions::chooseProject()
{
    auto* dialog
        = new QFileDialog(m_window, tr("Open project"), m_workbench.services().paths.projects);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, &m_workbench, &Workbench::openProject);
    dialog->open();
}

void ProjectActions::editNotes()
{
    if (m_workbench.ensureConversation())
        (new NotesDialog(m_workbench.project()->project(), m_window))->open();
}

void ProjectActions::renameConversation(const ConversationInfo& conversation)
{
    askForName(m_window, tr("Name of the conversation"), tr("Rename"), conversation.title,
        [this, id = conversation.id](
            const QString& name) { m_workbench.renameConversation(id, name); });
}

void ProjectActions::deleteConversation(const ConversationInfo& conversation)
{
    askToConfirm(m_window, tr("Move this conversation to the trash?"),
        tr("The messages, charts and files of “%1” go to the system's trash as ordinary files. "
           "Assay cannot read them back in.")
            .arg(conversation.title.isEmpty() ? tr("New conversation") : conversation.title),
        tr("Move to trash"),
        [this, id = conversation.id] { m_workbench.moveConversationToTrash(id); });
}

void ProjectActions::deleteProject()
{
    askToConfirm(m_window, tr("Move this project to the trash?"),
        tr("“%1” goes to the system's trash with its tables, conversations and workspace files. "
           "The "
           "originals of its tables, and a folder that you chose, are left alone.")
            .arg(m_workbench.project()->project().name()),
        tr("Move to trash"), [this] { m_workbench.moveProjectToTrash(); });
}

void ProjectActions::reveal(const QString& folder)
{
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
        emit m_workbench.problem(
            {tr("No file manager could be opened."), tr("The folder is %1.").arg(folder)});
}

} // namespace assay
