#pragma once

#include <QWidget>

class QCheckBox;

namespace assay {

class Button;
class FileActions;
class Label;

/// What a workspace is for, and its settings.
class WorkspacePanel : public QWidget {
    Q_OBJECT

public:
    struct State {
        bool persistent = false;
        QString chosenDir; ///< Empty for the project's own folder.
        bool writable = false;
        bool canReset = false;
    };

    explicit WorkspacePanel(FileActions& actions, QWidget* parent = nullptr);

    void present(const State& state);

private:
    bool m_persistent = false;
    Label* m_purpose;
    Label* m_place;
    QWidget* m_settings;
    QCheckBox* m_writable;
    Button* m_useOwn;
    Button* m_reset;
};

} // namespace assay
