// The part of FilesTab that drags files in and out.

#include "ui/files/file_tree.h"
#include "ui/files/files_tab.h"
#include "ui/table_actions.h"
#include "ui/theme/icons.h"
#include "ui/widgets/label.h"

#include <QDrag>
#include <QDragEnterEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QPointer>

namespace assay {

void FilesTab::dragOut()
{
    QList<WorkspaceFile> files = m_tree->selectedFiles();
    files.removeIf([](const WorkspaceFile& file) { return !file.canBeCopied(); });
    if (files.isEmpty() || m_actions.copier().isBusy())
        return;
    m_actions.stage(files, [this, alive = QPointer(this), files](const QStringList& copies) {
        if (!alive)
            return;
        if (!QGuiApplication::mouseButtons().testFlag(Qt::LeftButton)) {
            return tell(tr("What you drag is copied first. Hold the button until that is done, or "
                           "save a copy."),
                false);
        }
        QList<QUrl> urls;
        for (const QString& copy : copies)
            urls.append(QUrl::fromLocalFile(copy));
        auto* content = new QMimeData;
        content->setUrls(urls);
        auto* drag = new QDrag(this);
        drag->setMimeData(content);
        drag->setPixmap(
            theme::icon(files.first().isFolder() ? Icon::Folder : Icon::File).pixmap(24));
        m_dragged = files;
        // Qt has no other way to start a drag. Events keep flowing meanwhile.
        drag->exec(Qt::CopyAction);
        if (alive)
            m_dragged.clear();
    });
}

bool FilesTab::addDraggedAsTables()
{
    if (m_dragged.isEmpty())
        return false;
    QTimer::singleShot(0, this, [this, files = m_dragged] { m_actions.addAsTables(files); });
    return true;
}

std::optional<WorkspaceFile> FilesTab::dropTarget(const QDropEvent& event)
{
    const WorkspaceFile folder
        = m_tree->aimAt(m_tree->viewport()->mapFrom(this, event.position().toPoint()));
    const auto isThere = [&](const WorkspaceFile& file) {
        return file.root == folder.root
            && (file.path == folder.path || file.parent().path == folder.path);
    };
    if (std::ranges::none_of(m_dragged, isThere))
        return folder;
    m_tree->stopAiming();
    return std::nullopt;
}

void FilesTab::dragEnterEvent(QDragEnterEvent* event)
{
    if (localFiles(*event->mimeData()).isEmpty())
        return;
    dragMoveEvent(event);
    event->accept();
}

void FilesTab::dragMoveEvent(QDragMoveEvent* event)
{
    const auto folder = dropTarget(*event);
    m_hint->setText(folder ? tr("Into %1").arg(folder->title()) : QString());
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(folder.has_value());
}

void FilesTab::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_tree->stopAiming();
    m_hint->clear();
}

void FilesTab::dropEvent(QDropEvent* event)
{
    const auto folder = dropTarget(*event);
    dragLeaveEvent(nullptr);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (!folder)
        return;
    // Once the drag has let go of the mouse, which a question would need.
    QTimer::singleShot(0, this, [this, folder, files = localFiles(*event->mimeData())] {
        m_actions.copyIn(files, *folder);
    });
}

} // namespace assay
