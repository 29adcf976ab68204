#pragma once

#include "store/project.h"

#include <QTemporaryDir>

namespace assay {

/// An empty folder for a project that is thrown away, and is removed with this object. It lies in
/// the cache, since the system's temporary folder is often in memory and too small for a table.
class ScratchFolder {
    Q_DECLARE_TR_FUNCTIONS(ScratchFolder)

public:
    static Result<std::unique_ptr<ScratchFolder>> make(const QString& cacheDir);
    /// Removes the copies of data that killed processes left behind.
    static void removeAbandoned(const QString& cacheDir);

    explicit ScratchFolder(const QString& cacheDir);
    ~ScratchFolder();

    QString path() const { return m_dir.path(); }

private:
    QTemporaryDir m_dir;
};

/// A project in such a folder.
class ScratchProject {
public:
    static Result<std::unique_ptr<ScratchProject>> open(const QString& cacheDir);

    Project& project() const { return *m_project; }

private:
    std::unique_ptr<ScratchFolder> m_folder;
    std::unique_ptr<Project> m_project;
};

} // namespace assay
