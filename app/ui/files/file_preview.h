#pragma once

#include "ui/files/file_content.h"

#include <QTimer>
#include <QWidget>

class QPlainTextEdit;
class QStackedLayout;

namespace assay {

class DataService;
class EmptyState;
class Label;
class SampleGrid;

/// The start of one workspace file, as a table, a picture or text, or else what it is.
class FilePreview : public QWidget {
    Q_OBJECT

public:
    explicit FilePreview(DataService& service, QWidget* parent = nullptr);

    /// Reads it only if it is another file, or has changed.
    void setFile(const WorkspaceFile& file);

private:
    class Picture;

    void load();
    void loadTable(const FileContent& otherwise);
    void present(const FileContent& content);
    void showPage(QWidget* page, const QString& note);

    DataService& m_service;
    WorkspaceFile m_file;
    std::unique_ptr<QObject> m_job; ///< The context of the reading that is under way.
    bool m_isStale = false;
    QTimer m_pause;
    QStackedLayout* m_pages;
    EmptyState* m_message;
    QPlainTextEdit* m_text;
    Picture* m_picture;
    SampleGrid* m_grid;
    Label* m_note;
};

} // namespace assay
