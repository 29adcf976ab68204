#pragma once

#include <QBasicTimer>
#include <QWidget>

namespace assay {

/// A small turning arc. It costs nothing while hidden.
class Spinner : public QWidget {
    Q_OBJECT

public:
    explicit Spinner(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    QBasicTimer m_timer;
    int m_degrees = 0;
};

} // namespace assay
