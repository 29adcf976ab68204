#pragma once

#include <QTimer>
#include <QWidget>

#include <memory>

class QPlainTextEdit;

namespace assay {

class Button;
class ConsoleBuffer;

/// A step's printed output. It shows the last lines, with "Show all" when there are more.
class ConsoleView : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Stdout, Stderr, Error };

    explicit ConsoleView(QWidget* parent = nullptr);
    ~ConsoleView() override;

    /// Takes output in any fragments. "\r" restarts the line; ANSI escapes are dropped.
    void append(const QString& text, Tone tone = Tone::Stdout);
    void clear();
    QString text() const;

    void setExpanded(bool expanded);
    bool isExpanded() const { return m_expanded; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    void expandedChanged(bool expanded);

protected:
    bool event(QEvent* event) override;

private:
    int rowsAt(int width, int limit) const;
    bool overflowsAt(int width) const;
    void place();
    void showMore();
    void restart();

    std::unique_ptr<ConsoleBuffer> m_buffer;
    QPlainTextEdit* m_text;
    Button* m_toggle;
    QTimer m_refresh;
    qsizetype m_shownLines = 0;
    bool m_expanded = false;
};

} // namespace assay
