#pragma once

#include "execution/fetcher.h"
#include "execution/overlay.h"
#include "execution/profile.h"

namespace assay {

class Project;

/// Packages, and who asked for them.
struct InstallRequest {
    QStringList names;
    bool byClaude = false;
    qint64 conversationId = 0;
};

/// The packages that a project adds to the runtime. It installs one request at a time, and audits
/// each.
class PackageLibrary : public QObject {
    Q_OBJECT

public:
    PackageLibrary(Project& project, Result<Runtime> runtime);
    ~PackageLibrary() override;

    /// For kernels to mount. Empty when it cannot be used.
    QString dir() const;
    const std::optional<Error>& problem() const { return m_overlay.problem(); }
    /// Those that the runtime's Python can load.
    QList<Package> packages() const;
    /// Those that were installed for another Python or computer, and must be installed again.
    QList<Package> unusable() const;
    /// "name==version" of the usable ones that were asked for by name.
    QStringList wanted() const;
    /// "name==version" of each, if the runtime and the project have them all; otherwise empty.
    QStringList satisfying(const QStringList& names) const;

    /// On the command line, where nobody can approve what Claude asks for.
    void setUnattended() { m_unattended = true; }
    bool isUnattended() const { return m_unattended; }

    /// Why nothing can be installed under this profile, if that is so.
    Result<> checkAllowed(const Profile& profile) const;
    /// The user must have approved the names. Unless it fails at once, `done` gets what was added,
    /// as "name==version". The install goes on if `context` is destroyed.
    Result<> install(const InstallRequest& asked, const Profile& profile, QObject* context,
        Callback<QStringList> done);
    void cancel();
    bool isInstalling() const { return m_fetcher != nullptr; }
    const FetchProgress& progress() const { return m_progress; }
    /// A kernel that has already imported it keeps it until it restarts.
    Result<> remove(const QString& name);

    /// Records a request that never reached install(): "declined" or "refused".
    void audit(
        const InstallRequest& request, const QString& status, const QStringList& installed = {});

signals:
    /// The packages, or whether an install runs.
    void changed();
    void progressed();

private:
    Result<QStringList> conclude(
        const InstallRequest& request, const QString& workDir, const Result<QJsonObject>& fetched);
    void discard(const QStringList& folders);

    Project& m_project;
    Result<Runtime> m_runtime;
    Overlay m_overlay;
    QString m_python;
    Fetcher* m_fetcher = nullptr;
    InstallRequest m_running;
    FetchProgress m_progress;
    int m_runs = 0;
    bool m_unattended = false;
};

} // namespace assay
