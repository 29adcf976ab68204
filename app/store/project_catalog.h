#pragma once

#include "core/paths.h"

#include <QDateTime>
#include <QList>
#include <QObject>

namespace assay {

struct RecentProject {
    QString dir;
    QString name;
    QDateTime opened;
};

/// The projects that the user has opened, known without opening them.
class ProjectCatalog : public QObject {
    Q_OBJECT

public:
    explicit ProjectCatalog(Paths paths, QObject* parent = nullptr);

    /// Last opened first. Leaves out those whose folder is not there now.
    QList<RecentProject> recent() const;

    /// Puts a project first, under this name. Call it after opening or renaming one.
    Result<> remember(const QString& dir, const QString& name);
    /// Leaves the folder alone.
    Result<> forget(const QString& dir);

    /// Makes an empty folder under Paths::projects for Project::open(), named after `name`.
    Result<QString> makeProjectDir(const QString& name) const;

    /// Moves a project to the system's trash and forgets it. Refuses one that is open.
    Result<> moveToTrash(const QString& dir);

signals:
    void changed();

private:
    Paths m_paths;
};

} // namespace assay
