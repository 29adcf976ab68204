#pragma once

#include "ui/theme/tokens.h"

#include <QLabel>

namespace assay {

/// Plain text, never HTML, in a text role and a colour token.
class Label : public QLabel {
    Q_OBJECT

public:
    enum class Overflow {
        Grow,
        Wrap,
        Elide, ///< One line; the whole text is the tooltip when it is cut.
    };

    explicit Label(const QString& text = {}, TextRole role = TextRole::Body,
        Color color = Color::Text, QWidget* parent = nullptr);

    void setColor(Color color);
    void setOverflow(Overflow overflow);
    void setSelectable(bool selectable);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void recolor();

    Color m_color;
    Overflow m_overflow = Overflow::Grow;
};

/// Small text that wraps.
Label* smallParagraph(const QString& text, Color color = Color::Muted);

/// Text for setToolTip() that shows literally, wraps and has a bounded length.
QString plainToolTip(const QString& text);

} // namespace assay
