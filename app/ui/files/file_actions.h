#pragma once

#include "ui/files/file_copier.h"
#include "ui/files/workspace_file.h"

class QWidget;

namespace assay {

class PersistentWorkspace;
class Workbench;

/// What a user does to workspaces and their files. Each asks first where something could be lost,
/// and makes a project only when it is carried out.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workbench& workbench, QWidget* window);

    FileCopier& copier() { return m_copier; }
    /// Empty while there is no conversation or project.
    QString rootOf(bool persistent) const;
    std::optional<PersistentWorkspace> persistentWorkspace() const;

    void chooseFilesToAdd(const WorkspaceFile& folder, bool wholeFolder);
    void copyIn(const QStringList& sources, const WorkspaceFile& folder);
    void saveCopy(const WorkspaceFile& file);
    /// Hands `ready` paths that another program may have: copies, where code could swap in a link.
    void stage(
        const QList<WorkspaceFile>& files, const std::function<void(const QStringList&)>& ready);
    void addAsTables(const QList<WorkspaceFile>& files);
    void remove(const QList<WorkspaceFile>& files, Removal removal);
    /// Only ever the root: code could swap any path beneath it for a link to a program.
    void showFolder(bool persistent);

    void chooseFolder();
    /// With an empty path, the project's own.
    void useFolder(const QString& dir);
    void setWritable(bool writable);
    void allowReading();
    void reset(bool persistent, Removal removal);

signals:
    /// Files or settings may be different.
    void changed();
    void copiedIn(bool persistent, const QString& path);
    void informed(const QString& text);
    /// `withoutTrash` is set when the trash failed. It asks whether to delete for good.
    void problem(const assay::Error& error, const std::function<void()>& withoutTrash = {});

private:
    template <typename T> bool check(const Result<T>& outcome)
    {
        if (!outcome)
            emit problem(outcome.error());
        return outcome.has_value();
    }
    void changeWorkspace(const std::function<Result<>(PersistentWorkspace)>& change);
    void startCopyingIn(const QStringList& sources, const WorkspaceFile& folder);
    void confirmPersistentReset(
        const QString& root, const WorkspaceTotals& totals, Removal removal);
    void finishRemoval(
        const Result<>& outcome, Removal removal, const std::function<void()>& withoutTrash);

    Workbench& m_workbench;
    QWidget* m_window;
    FileCopier m_copier;
};

} // namespace assay
