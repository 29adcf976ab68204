#pragma once

#include <QWidget>

namespace assay {

class Button;
class Label;

/// A tinted strip with wrapping, selectable plain text and action links.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Info, Warning, Error };

    explicit Banner(Tone tone = Tone::Info, const QString& text = {}, QWidget* parent = nullptr);

    void setTone(Tone tone);
    Tone tone() const { return m_tone; }
    void setText(const QString& text);
    QString text() const;

    /// Square by default, to span a card or a pane; rounded when it stands alone.
    void setRounded(bool rounded);

    /// Adds a link; connect to its clicked().
    Button* addLink(const QString& text);
    void clearLinks();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Arrangement;
    Arrangement arrange(int width) const;
    void place();

    Tone m_tone;
    Label* m_label;
    QList<Button*> m_links;
    bool m_rounded = false;
};

} // namespace assay
