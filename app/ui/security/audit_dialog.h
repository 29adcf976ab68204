#pragma once

#include "ui/security/audit_model.h"
#include "ui/security/latest_job.h"

#include <QDialog>
#include <QTimer>

class QLineEdit;
class QPlainTextEdit;
class QStackedWidget;

namespace assay {

class Banner;
class Button;
class EmptyState;
class GridView;
class Project;

/// A project's audit log, read from the disk and verified whenever it grows or the user asks. It
/// deletes itself, at the latest with the project.
class AuditDialog : public QDialog {
    Q_OBJECT

public:
    AuditDialog(Project& project, QWidget* parent);

private:
    QLayout* makeToolbar();
    QWidget* makeEntries();
    void verify();
    void present(const Result<AuditModel::Listing>& listing);
    void presentVerdict();
    void showEntry();
    void copyRows();

    QString m_projectDir;
    LatestJob m_job;
    QTimer m_soon;
    AuditModel* m_model;
    QLineEdit* m_search;
    Button* m_export = nullptr;
    Banner* m_verdict;
    Banner* m_saved;
    QStackedWidget* m_stack;
    EmptyState* m_placeholder;
    GridView* m_grid;
    QPlainTextEdit* m_entry;
};

} // namespace assay
