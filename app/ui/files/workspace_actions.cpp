// The part of FileActions that sets up and resets whole workspaces.

#include "core/background.h"
#include "ui/files/file_actions.h"
#include "ui/prompts.h"
#include "ui/workbench.h"

#include <QFileDialog>

using namespace Qt::StringLiterals;

namespace assay {

std::optional<PersistentWorkspace> FileActions::persistentWorkspace() const
{
    OpenProject* open = m_workbench.project();
    if (!open)
        return std::nullopt;
    return PersistentWorkspace(open->project(), open->tables().privacy());
}

void FileActions::changeWorkspace(const std::function<Result<>(PersistentWorkspace)>& change)
{
    if (m_workbench.ensureConversation())
        check(change(*persistentWorkspace()));
    emit changed();
}

void FileActions::chooseFolder()
{
    auto* dialog = new QFileDialog(m_window, tr("Choose the persistent workspace"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, &FileActions::useFolder);
    dialog->open();
}

void FileActions::useFolder(const QString& dir)
{
    changeWorkspace([&](PersistentWorkspace workspace) { return workspace.choose(dir); });
}

void FileActions::setWritable(bool writable)
{
    changeWorkspace([&](PersistentWorkspace workspace) { return workspace.setWritable(writable); });
}

void FileActions::allowReading()
{
    changeWorkspace(
        [](PersistentWorkspace workspace) { return workspace.allowDespiteHiddenColumns(); });
}

void FileActions::reset(bool persistent, Removal removal)
{
    const QString root = rootOf(persistent);
    if (root.isEmpty())
        return;
    if (!persistent) {
        return askToConfirm(m_window, tr("Reset the temporary workspace?"),
            tr("Its files are deleted for good, and Python forgets its variables. The conversation "
               "and the tables stay."),
            tr("Reset"), [this, root] {
                if (root == rootOf(false))
                    check(m_workbench.conversation()->resetWorkspace());
            });
    }
    inDetachedThread(
        this, [root] { return measureWorkspaceFolder(root); },
        [this, root, removal](const Result<WorkspaceTotals>& totals) {
            if (check(totals) && root == rootOf(true))
                confirmPersistentReset(root, *totals, removal);
        });
}

void FileActions::confirmPersistentReset(
    const QString& root, const WorkspaceTotals& totals, Removal removal)
{
    const bool trashes = removal == Removal::ToTrash;
    const QString fate = trashes ? tr("Everything in this folder goes to the trash, whoever put it "
                                      "there. The folder and the tables stay.")
                                 : tr("Everything in this folder is deleted for good, whoever put "
                                      "it there. This cannot be undone.");
    askToConfirm(m_window, tr("Reset the persistent workspace?"),
        u"%1\n%2\n\n%3"_s.arg(root, describeTotals(totals), fate),
        trashes ? tr("Move all to the trash") : tr("Delete all"), [this, root, removal] {
            if (root != rootOf(true))
                return;
            resetPersistentWorkspace(m_workbench.project()->tables(), removal, this,
                [this, removal](const Result<>& outcome) {
                    finishRemoval(outcome, removal, [this] { reset(true, Removal::Permanent); });
                });
        });
}

} // namespace assay
