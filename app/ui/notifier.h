#pragma once

#include <QObject>

class QWidget;

namespace assay {

/// Tells the user that work is done or needs them, unless they are already looking at the window.
class Notifier : public QObject {
    Q_OBJECT

public:
    explicit Notifier(QWidget& window);

    void notify(const QString& title, const QString& body);

signals:
    void notified(const QString& title, const QString& body);

private:
    QWidget& m_window;
};

} // namespace assay
