#include "ui/files/file_actions.h"

#include "core/background.h"
#include "core/paths.h"
#include "core/text.h"
#include "store/privacy.h"
#include "ui/prompts.h"
#include "ui/widgets/save_dialog.h"
#include "ui/workbench.h"

#include <QDesktopServices>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qint64 largestDraggedBytes = qint64{1} << 30;

Result<QString> copyOut(
    const WorkspaceFile& file, const QString& target, FileTransfer& transfer, bool replaces)
{
    return copyOutOfWorkspace(file.root, file.path, target, transfer, replaces).map([&] {
        return target;
    });
}

Result<> checkDraggedSize(const QList<WorkspaceFile>& files)
{
    double bytes = 0;
    for (const WorkspaceFile& file : files) {
        bytes += double(file.isFolder()
                ? measureWorkspaceFolder(file.root, file.path).value_or(WorkspaceTotals()).bytes
                : file.entry.size);
    }
    if (bytes <= largestDraggedBytes)
        return {};
    return badInput(FileActions::tr("At most %1 can be dragged out at once.")
                        .arg(formatBytes(largestDraggedBytes)),
        FileActions::tr("Save a copy instead."));
}

QString fateOfDeleted(qsizetype trashed, qsizetype all)
{
    if (trashed == 0)
        return FileActions::tr("This cannot be undone.");
    if (trashed == all)
        return FileActions::tr("This goes to the trash.");
    return FileActions::tr("Files of the persistent workspace go to the trash. Those of the "
                           "temporary one are deleted for good.");
}

} // namespace

FileActions::FileActions(Workbench& workbench, QWidget* window)
    : QObject(window)
    , m_workbench(workbench)
    , m_window(window)
{
    connect(&m_copier, &FileCopier::skipped, this, [this](int count) {
        emit informed(
            tr("The copy is complete, except for %Ln link(s) or special file(s).", nullptr, count));
    });
}

QString FileActions::rootOf(bool persistent) const
{
    if (persistent)
        return m_workbench.project() ? persistentWorkspace()->canonicalDir() : QString();
    return m_workbench.conversation() ? m_workbench.conversation()->workspaceDir() : QString();
}

void FileActions::chooseFilesToAdd(const WorkspaceFile& folder, bool wholeFolder)
{
    auto* dialog = new QFileDialog(m_window, tr("Copy into %1").arg(folder.title()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(wholeFolder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    // Queued, so that the dialog has gone before a question is asked.
    connect(
        dialog, &QFileDialog::filesSelected, this,
        [this, folder](const QStringList& files) { copyIn(files, folder); }, Qt::QueuedConnection);
    dialog->open();
}

void FileActions::copyIn(const QStringList& sources, const WorkspaceFile& folder)
{
    if (!m_workbench.ensureConversation())
        return;
    const bool isWithheld = folder.persistent && persistentWorkspace()->isWithheld();
    if (isWithheld || !m_workbench.project()->tables().privacy().hidesColumns())
        return startCopyingIn(sources, folder);
    askToConfirm(m_window, tr("Let code read these files?"),
        tr("Columns are hidden in this project. Code reads a workspace's files whole, so Claude "
           "can see any hidden values that they hold."),
        tr("Copy in"), [this, sources, folder] { startCopyingIn(sources, folder); });
}

void FileActions::startCopyingIn(const QStringList& sources, const WorkspaceFile& folder)
{
    const QString root = rootOf(folder.persistent);
    if (root.isEmpty())
        return;
    const bool isChosen = folder.persistent && persistentWorkspace()->isChosen();
    // Only now, since a copy that waits must not bring back a project that went to the trash.
    if (!isChosen && !check(makePrivateDir(root)))
        return;
    const std::function<bool()> isThere = isChosen ? persistentWorkspace()->presenceTest()
                                                   : [root] { return QFileInfo::exists(root); };
    // From a temporary workspace, or dragged out of one.
    const QString project = m_workbench.project()->project().dir() + u'/';
    const auto isCodes = [&](const QString& source) {
        return source.startsWith(project + u"run/"_s)
            || findInTemporaryWorkspace(source, m_workbench.project()->project());
    };
    if (folder.persistent && std::ranges::any_of(sources, isCodes)
        && !check(persistentWorkspace()->admitCodesFiles()))
        return;
    for (const QString& source : sources) {
        m_copier.add(
            QDir(source).dirName(),
            [source, root, isThere, path = folder.path](FileTransfer& transfer) -> Result<QString> {
                if (!isThere())
                    return failure(tr("%1 is not available, so nothing was copied.").arg(root));
                return copyIntoWorkspace(source, root, path, transfer);
            },
            [this, root, persistent = folder.persistent](const Result<QString>& path) {
                if (check(path) && root == rootOf(persistent))
                    emit copiedIn(persistent, *path);
            });
    }
}

void FileActions::saveCopy(const WorkspaceFile& file)
{
    QFileDialog* dialog = openSaveDialog(m_window, tr("Save a copy"), file.title());
    if (file.isFolder())
        dialog->setDefaultSuffix({});
    connect(dialog, &QFileDialog::fileSelected, this, [this, file](const QString& target) {
        if (!m_workbench.project()
            || !check(m_workbench.project()->tables().checkExportTarget(target)))
            return;
        // The dialog has asked about replacing.
        m_copier.add(
            file.title(),
            [file, target](
                FileTransfer& transfer) { return copyOut(file, target, transfer, file.isFile()); },
            [this](const Result<QString>& saved) {
                if (check(saved))
                    emit informed(tr("Saved as %1.").arg(*saved));
            });
    });
}

void FileActions::stage(
    const QList<WorkspaceFile>& files, const std::function<void(const QStringList&)>& ready)
{
    const auto isUsersOwn = [this](const WorkspaceFile& file) {
        return file.persistent && !persistentWorkspace()->wasWritable();
    };
    // The originals, so that an editor saves to them.
    if (std::ranges::all_of(files, isUsersOwn)) {
        QStringList paths;
        for (const WorkspaceFile& file : files)
            paths.append(file.root + u'/' + file.path);
        // The caller is amid a mouse event.
        return QTimer::singleShot(0, this, [ready, paths] { ready(paths); });
    }
    const auto bin = m_workbench.project()->project().runDir(u"dragged"_s);
    if (!check(bin))
        return;
    // A folder for each, since two may have one name. They stay until the project is closed, as
    // the other program may be slow to read them.
    const QString dir = *bin + u'/' + QUuid::createUuid().toString(QUuid::Id128);
    QStringList targets;
    for (const WorkspaceFile& file : files)
        targets.append(u"%1-%2/%3"_s.arg(dir, QString::number(targets.size()), file.title()));
    m_copier.add(
        files.first().title(),
        [files, targets](FileTransfer& transfer) {
            Result<QString> outcome = checkDraggedSize(files).map([] { return QString(); });
            for (qsizetype i = 0; outcome && i < files.size(); ++i) {
                outcome = makePrivateDir(QFileInfo(targets[i]).path()).and_then([&] {
                    return copyOut(files[i], targets[i], transfer, false);
                });
            }
            return outcome;
        },
        [this, targets, ready](const Result<QString>& outcome) {
            if (check(outcome))
                ready(targets);
        });
}

void FileActions::addAsTables(const QList<WorkspaceFile>& files)
{
    const auto add = [this, files] {
        for (const WorkspaceFile& file : files) {
            if (file.root == rootOf(file.persistent))
                m_workbench.check(
                    addAsTable(file.root, file.path, m_workbench.project()->tables()));
        }
    };
    if (std::ranges::none_of(files, &WorkspaceFile::persistent)
        || !persistentWorkspace()->isWithheld())
        return add();
    askToConfirm(m_window, tr("Add with all columns hidden?"),
        tr("This workspace is withheld from code, so the table's columns start out hidden from "
           "Claude. You can show them from their menus in the grid."),
        tr("Add as table"), add);
}

void FileActions::remove(const QList<WorkspaceFile>& files, Removal removal)
{
    const qsizetype trashed = removal == Removal::ToTrash
        ? std::ranges::count_if(files, &WorkspaceFile::goesToTrash)
        : 0;
    QStringList names;
    for (const WorkspaceFile& file : files)
        names.append(file.title());
    const QString fate = fateOfDeleted(trashed, files.size());
    askToConfirm(m_window, tr("Delete %Ln item(s)?", nullptr, int(files.size())),
        shortened(names.join(u", "_s), 300) + u"\n\n"_s + fate, tr("Delete"), [=, this] {
            const auto left = std::make_shared<QList<WorkspaceFile>>(files);
            inBackground(
                this,
                [left, removal] {
                    for (; !left->isEmpty(); left->removeFirst()) {
                        const WorkspaceFile& file = left->first();
                        if (auto removed = removeFromWorkspace(file.root, file.path,
                                file.goesToTrash() ? removal : Removal::Permanent);
                            !removed)
                            return removed;
                    }
                    return Result<>();
                },
                [=, this](const Result<>& outcome) {
                    finishRemoval(outcome, trashed > 0 ? removal : Removal::Permanent,
                        [this, left] { remove(*left, Removal::Permanent); });
                });
        });
}

void FileActions::finishRemoval(
    const Result<>& outcome, Removal removal, const std::function<void()>& withoutTrash)
{
    emit changed();
    if (outcome)
        return;
    const bool blamesTrash
        = removal == Removal::ToTrash && outcome.error().kind == Error::Kind::Failed;
    emit problem(outcome.error(), blamesTrash ? withoutTrash : nullptr);
}

void FileActions::showFolder(bool persistent)
{
    if (!m_workbench.ensureConversation())
        return;
    const QString root = rootOf(persistent);
    const bool isOwn = !persistent || !persistentWorkspace()->isChosen();
    if (isOwn && !check(makePrivateDir(root)))
        return;
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(root)))
        emit problem({tr("No file manager could be opened."), tr("The folder is %1.").arg(root)});
}

} // namespace assay
