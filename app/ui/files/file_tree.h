#pragma once

#include "ui/files/workspace_file.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QTreeWidget>

#include <array>

namespace assay {

class FileItem;

/// Both workspaces as one tree. While it is visible it lists the open folders again and again, off
/// the UI thread: a watcher would miss changes on a network folder, and could hang on one.
class FileTree : public QTreeWidget {
    Q_OBJECT

public:
    enum class Reach { Fine, Slow, Missing };

    explicit FileTree(QWidget* parent = nullptr);

    /// `isThere` runs on another thread. Without it, a root that does not exist counts as empty.
    void setRoot(bool persistent, const QString& root, std::function<bool()> isThere = {});
    /// Stands beside a workspace's name.
    void setRemark(bool persistent, const QString& remark);
    void refresh();
    /// Opens the folders above it and selects it, or emits notFound().
    void reveal(bool persistent, const QString& path);

    WorkspaceFile currentFile() const;
    /// Without the workspaces themselves, and without what lies in a folder that is selected too.
    QList<WorkspaceFile> selectedFiles() const;
    Reach reach(bool persistent) const { return m_sides.at(persistent).reach; }
    bool isEmpty(bool persistent) const;
    /// Marks and returns the folder that a drop at this point of the viewport goes to.
    WorkspaceFile aimAt(const QPoint& point);
    void stopAiming();

signals:
    /// The selection, what is known of it, reach() or isEmpty() may be different.
    void changed();
    void notFound(const QString& path);
    void dragWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void startDrag(Qt::DropActions /*actions*/) override { emit dragWanted(); }
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
        const QModelIndex& index) const override;

private:
    struct Side {
        std::function<bool()> isThere;
        std::unique_ptr<QObject> job; ///< The context of the listing that is under way.
        QElapsedTimer clock; ///< Since the last listing began.
        qint64 restMs = 0;
        bool again = false;
        Reach reach = Reach::Fine;
    };
    using Listings = QList<std::pair<QString, Result<WorkspaceListing>>>;

    void poll();
    void list(bool persistent);
    void take(bool persistent, const Listings& listings);
    void finishReveal(bool persistent, const QString& path);
    FileItem* itemAtPath(bool persistent, const QString& path) const;
    FileItem* currentFileItem() const;

    std::array<Side, 2> m_sides;
    std::optional<std::pair<bool, QString>> m_wanted;
    QPersistentModelIndex m_aim;
    QTimer m_poll;
};

} // namespace assay
