#pragma once

#include <QString>

namespace assay {

/// The one folder that the data service may write to, for what does not fit in its memory.
/// It is locked while in use, so that what a killed process left can be told apart and removed.
class SpillFolder {
public:
    /// With no `parentDir`, the system's temporary folder. Makes nothing yet.
    explicit SpillFolder(QString parentDir);
    ~SpillFolder();
    Q_DISABLE_COPY_MOVE(SpillFolder)

    /// Replaces the folder with an empty one. The path is empty if none could be made, which fails
    /// only the jobs that need to spill.
    QString renew();

private:
    void release();

    QString m_parentDir;
    QString m_path;
    int m_lock = -1;
};

} // namespace assay
