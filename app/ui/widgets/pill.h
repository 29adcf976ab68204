#pragma once

#include <QAbstractButton>

namespace assay {

/// A rounded badge. It is a mere label until setClickable(true), which adds a chevron.
class Pill : public QAbstractButton {
    Q_OBJECT

public:
    enum class Tone { Accent, Warning, Muted };

    explicit Pill(const QString& text = {}, Tone tone = Tone::Accent, QWidget* parent = nullptr);

    void setTone(Tone tone);
    Tone tone() const { return m_tone; }
    void setDot(bool dot);
    void setClickable(bool clickable);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool hitButton(const QPoint& position) const override;

private:
    QMargins textMargins() const;

    Tone m_tone;
    bool m_dot = false;
    bool m_clickable = false;
};

} // namespace assay
