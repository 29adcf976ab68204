#pragma once

#include "agent/activity.h"

#include <QTimer>
#include <QWidget>

namespace assay {

class Button;
class Label;
class Spinner;

/// One line above the composer that says what the conversation waits for, with any countdown.
/// It keeps its height when there is nothing to say, so the transcript does not jump.
class ActivityLine : public QWidget {
    Q_OBJECT

public:
    explicit ActivityLine(QWidget* parent = nullptr);

    void setActivity(const Activity& activity);

signals:
    void retryNowWanted();

private:
    void refresh();

    Activity m_activity;
    QTimer m_tick;
    Spinner* m_spinner;
    Label* m_text;
    Button* m_retryNow;
};

} // namespace assay
