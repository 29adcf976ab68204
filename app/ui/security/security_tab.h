#pragma once

#include <QScrollArea>

class QBoxLayout;

namespace assay {

class Banner;
class Button;
class CheckList;
class Label;
class SandboxStatus;
class SelfTest;
class Spinner;
class Workbench;

/// The evidence for the conversation in view: what protects it, what it uses, and the self-test.
class SecurityTab : public QScrollArea {
    Q_OBJECT

public:
    explicit SecurityTab(Workbench& workbench, QWidget* parent = nullptr);

    /// Takes the widget and puts it last, below a line. The tab gives it margins and scrolls; the
    /// section brings its own heading.
    void addSection(QWidget* section);

private:
    QWidget* makeSandboxSection();
    QWidget* makeSelfTestSection();
    void refreshSandbox();
    void refreshSelfTest();

    SelfTest& m_selfTest;
    SandboxStatus* m_status;
    QBoxLayout* m_sections;
    Label* m_headline = nullptr;
    Banner* m_remedy = nullptr;
    CheckList* m_protections = nullptr;
    Label* m_verdict = nullptr;
    Button* m_run = nullptr;
    Spinner* m_spinner = nullptr;
    CheckList* m_checks = nullptr;
};

} // namespace assay
