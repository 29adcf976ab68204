#pragma once

#include <QDialog>

class QPlainTextEdit;

namespace assay {

class Banner;
class Project;

/// Edits the notes that Claude gets in every conversation of a project. It deletes itself.
class NotesDialog : public QDialog {
    Q_OBJECT

public:
    NotesDialog(Project& project, QWidget* parent);

    void accept() override;

private:
    Project& m_project;
    QPlainTextEdit* m_text;
    Banner* m_problem;
};

} // namespace assay
