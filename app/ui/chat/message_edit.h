#pragma once

#include <QTextEdit>

namespace assay {

/// A frameless plain-text box that grows with its text. Enter submits; Shift+Enter breaks the line.
class MessageEdit : public QTextEdit {
    Q_OBJECT

public:
    explicit MessageEdit(QWidget* parent = nullptr);

signals:
    void submitted();
    void cancelled();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitText();
};

} // namespace assay
