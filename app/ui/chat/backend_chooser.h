#pragma once

#include <QWidget>

class QComboBox;

namespace assay {

class Button;
class SandboxStatus;
class Settings;

/// The part of the badge's popup that chooses where code runs, and starts and stops it there.
class BackendChooser : public QWidget {
    Q_OBJECT

public:
    BackendChooser(const SandboxStatus& status, const Settings& settings);

signals:
    void backendChosen(const QString& id);
    void startWanted();
    void stopWanted();
    void setUpWanted();

private:
    bool isRunning() const;
    void refresh();

    const SandboxStatus& m_status;
    QComboBox* m_choice;
    Button* m_switch;
};

} // namespace assay
