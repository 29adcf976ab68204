#pragma once

#include "store/workspace_files.h"

#include <QObject>
#include <QTimer>

namespace assay {

/// Runs copies into and out of workspaces off the UI thread, one at a time and in order.
class FileCopier : public QObject {
    Q_OBJECT

public:
    /// Gives the path of the copy.
    using Copy = std::function<Result<QString>(FileTransfer&)>;

    explicit FileCopier(QObject* parent = nullptr);
    ~FileCopier() override;

    /// `done` is called unless the copy is cancelled. A failure does not stop the others.
    void add(const QString& name, Copy copy, Callback<QString> done);
    /// Stops the copy that runs, which leaves nothing behind, and drops those that wait.
    void cancel();
    bool isBusy() const { return !m_queue.isEmpty(); }
    /// "Copying logs… 120 MB".
    QString progressText() const;

signals:
    /// isBusy() or progressText() is different.
    void progressed();
    void skipped(int count);

private:
    struct Job {
        QString name;
        Copy copy;
        Callback<QString> done;
    };

    void startNext();

    QList<Job> m_queue; ///< The first one runs.
    std::shared_ptr<FileTransfer> m_transfer = std::make_shared<FileTransfer>();
    QTimer m_tick;
};

} // namespace assay
