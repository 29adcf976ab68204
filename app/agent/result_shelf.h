#pragma once

#include "execution/profile.h"
#include "execution/step_result.h"

namespace assay {

/// How much a step may write of the tables that it shows, unasked and when the user asks for one.
qint64 usualResultBytes(const Profile& profile);
qint64 mostResultBytes(const Profile& profile);

/// Where the tables that steps showed are kept at full length, out of the kernel's reach. It is a
/// cache: running a step again gives its tables back. Safe to use from any thread.
class ResultShelf {
public:
    /// Beyond this, the oldest large tables make way for a new one.
    static constexpr qint64 capacityBytes = 512 << 20;

    ResultShelf(QString workspaceDir, QString dir);
    /// Where a conversation keeps its shelf.
    static QString dirBeside(const QString& workspaceDir);
    void setWorkspaceDir(const QString& dir) { m_workspaceDir = dir; }

    /// Copies the files that the outputs name out of the workspace, as bytes and following no link,
    /// and sets their `resultId`. A file that is no plain file, or does not fit, is left out.
    void collect(QList<Output>& outputs, qint64 mostBytes, qint64 capacity = capacityBytes) const;

    /// Empty when the table is not, or no longer, here.
    QString path(const QString& resultId) const;
    void removeAllBut(const QString& resultId) const;

private:
    QString copyIn(int folder, const QByteArray& name, qint64& room) const;
    void trim(const QStringList& newIds, qint64 capacity) const;

    QString m_workspaceDir;
    QString m_dir;
};

} // namespace assay
