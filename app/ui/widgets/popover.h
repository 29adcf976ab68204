#pragma once

#include <QFrame>

class QVBoxLayout;

namespace assay {

/// A small popup that asks for one decision without blocking. Esc or a click elsewhere closes it,
/// and it deletes itself.
class Popover : public QFrame {
    Q_OBJECT

public:
    Popover(const QString& title, const QString& acceptText, QWidget* parent);

    /// Adds a widget above the buttons.
    void addWidget(QWidget* widget);
    void showAt(const QPoint& globalPosition);
    void accept();

signals:
    void accepted();

private:
    QVBoxLayout* m_layout;
};

} // namespace assay
