#pragma once

#include "execution/step_result.h"

#include <QWidget>

namespace assay {

/// The foot of a card: the files that its step or tool made, changed or removed.
class ChangedFiles : public QWidget {
    Q_OBJECT

public:
    ChangedFiles();

    /// Hidden while there are none.
    void present(const QList<FileChange>& files, int count);

signals:
    void fileWanted(bool persistent, const QString& path);

private:
    QWidget* makeLine(const FileChange& file);

    QList<FileChange> m_shown;
    QWidget* m_lines = nullptr;
};

} // namespace assay
