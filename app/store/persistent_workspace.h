#pragma once

#include "core/result.h"
#include "execution/files_grant.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace assay {

class Privacy;
class Project;

/// A project's folder of files that people manage. It holds no state of its own: a change shows as
/// Project::valueChanged(key), and is audited.
class PersistentWorkspace {
    Q_DECLARE_TR_FUNCTIONS(PersistentWorkspace)

public:
    static constexpr QLatin1StringView key{"workspace"};

    PersistentWorkspace(Project& project, const Privacy& privacy);

    QString dir() const;
    QString canonicalDir() const;
    /// Otherwise it is the project's own folder `files`.
    bool isChosen() const;
    /// The folder was chosen on another computer or account. It is not used until it is again.
    bool isForeign() const;
    bool isWritable() const;
    /// Now or at any earlier time, so that its files may be of code's making.
    bool wasWritable() const;
    /// Columns are hidden, and the user has not said since that code may read these files.
    bool isWithheld() const;
    /// Makes the project's own folder if need be. Empty while it is withheld or missing, and
    /// when a chosen folder does not answer within a second.
    FilesGrant grant() const;
    /// Gives a function for any thread, which tells whether a chosen folder can be used. One that
    /// was a mount point when it was chosen cannot while nothing is mounted on it.
    std::function<bool()> presenceTest() const;

    /// With an empty path, the project's own again. It starts read-only.
    Result<> choose(const QString& dir);
    Result<> setWritable(bool writable);
    /// Until the next hiding.
    Result<> allowDespiteHiddenColumns();
    /// Every change is refused while a conversation is at work.
    Result<> checkIdle() const;

    /// Hands guardFolder() every folder in which this project's code has been able to plant links.
    void guardFolders() const;
    /// Adds the present folder to those and makes wasWritable() true, both for good.
    Result<> admitCodesFiles();

private:
    bool isReachable() const;
    Result<> note(QLatin1StringView list);
    QJsonObject saved() const;
    Result<> save(QJsonObject value, const QString& change);

    Project& m_project;
    const Privacy& m_privacy;
};

} // namespace assay
