#pragma once

#include "core/marked_text.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace assay {

class MarkdownLayout;

/// Untrusted Markdown, as high as its text. HTML shows as text, images are never loaded, and an
/// http(s) link opens only once the user has seen its address.
///
/// heightForWidth() is exact at once for up to about 7 KB. Longer text is measured in slices: the
/// height starts as an estimate and is corrected through updateGeometry().
class MarkdownView : public QWidget {
    Q_OBJECT

public:
    /// A stretch of the Markdown that is underlined and can be clicked.
    struct Mark {
        TextSpan span;
        bool doubted = false;
        QString toolTip;

        bool operator==(const Mark&) const = default;
    };

    explicit MarkdownView(QWidget* parent = nullptr);
    ~MarkdownView() override;

    /// While streaming, call it with ever longer text. The first and the finished text apply at
    /// once, up to 12 KB of new text at a time; those between are coalesced.
    void setMarkdown(const QString& text, bool finished = true);
    QString markdown() const { return m_markdown; }

    /// In the order of the text. They go when it is replaced.
    void setMarks(const QList<Mark>& marks);

    /// Muted text, as for thinking.
    void setMuted(bool muted);

    QString plainText() const;
    QString selectedText() const;
    void selectAll();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    void markClicked(int index, const QPoint& globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void applyMarkdown();
    void measureNextSlice();
    void select(int anchor, int cursor);
    void confirmLink(const QString& address, const QPoint& globalPosition);

    std::unique_ptr<MarkdownLayout> m_layout;
    QString m_markdown;
    QList<Mark> m_marks;
    qsizetype m_appliedLength = 0;
    QTimer m_coalesce;
    mutable QTimer m_nextSlice;
    mutable int m_askedWidth = 0;
    int m_anchor = 0;
    int m_cursor = 0;
    bool m_muted = false;
};

} // namespace assay
