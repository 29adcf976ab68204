#pragma once

#include "ui/import/file_sorter.h"
#include "ui/widgets/banner.h"

namespace assay {

/// Asks whether some files are one table or several, one group after another.
class FileGroupBanner : public Banner {
    Q_OBJECT

public:
    explicit FileGroupBanner(QWidget* parent = nullptr);

    void ask(const FileGroup& group);
    void dropQuestions();

signals:
    /// Each is to be a table.
    void answered(const QList<assay::Source>& sources);

private:
    void showFirst();
    FileGroup takeFirst();

    QList<FileGroup> m_groups;
};

} // namespace assay
