#pragma once

#include "report/pins.h"

#include <QDialog>
#include <QTimer>

class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QVBoxLayout;

namespace assay {

class Banner;
class Button;
class DocumentView;
class OpenProject;

/// Orders and edits the project's report, beside its preview. Changes are saved as they are made.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(OpenProject& project, QWidget* parent);

    void done(int result) override;

signals:
    void exportWanted();

private:
    QVBoxLayout* makeEditor();
    void follow();
    void showPin();
    QString originalText(const Pin& pin) const;
    bool saveTexts();
    void move(int by);
    void addText();
    bool check(const Result<>& outcome);
    void preview();

    OpenProject* m_project;
    PinBoard m_board;
    Report m_report;
    Pin m_shown; ///< The one in the fields.
    QLineEdit* m_title;
    QListWidget* m_list;
    QLineEdit* m_heading;
    QPlainTextEdit* m_text;
    Button* m_up = nullptr;
    Button* m_down = nullptr;
    Button* m_remove = nullptr;
    Button* m_export = nullptr;
    Banner* m_problem;
    DocumentView* m_preview;
    QTimer m_typing;
    std::unique_ptr<QObject> m_building;
};

} // namespace assay
