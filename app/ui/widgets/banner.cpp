#include "ui/widgets/banner.h"

#include "ui/theme/painting.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QEvent>
#include <QPainter>

namespace assay {

namespace {

constexpr int bannerPadding = 8;
constexpr int bannerTextLeft = 32;

struct BannerLook {
    Color ink;
    Color tint;
};

BannerLook bannerLook(Banner::Tone tone)
{
    switch (tone) {
    case Banner::Tone::Warning:
        return {Color::Warning, Color::WarningTint};
    case Banner::Tone::Error:
        return {Color::Error, Color::ErrorTint};
    case Banner::Tone::Info:
        break;
    }
    return {Color::Accent, Color::AccentTint};
}

} // namespace

struct Banner::Arrangement {
    QRect text;
    QList<QRect> links;
    int height = 0;
};

Banner::Banner(Tone tone, const QString& text, QWidget* parent)
    : QWidget(parent)
    , m_tone(tone)
    , m_label(new Label(text, TextRole::Small, bannerLook(tone).ink, this))
{
    m_label->setOverflow(Label::Overflow::Wrap);
    m_label->setSelectable(true);
    m_label->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Banner::setTone(Tone tone)
{
    m_tone = tone;
    m_label->setColor(bannerLook(tone).ink);
    for (Button* link : std::as_const(m_links))
        link->setColor(bannerLook(tone).ink);
    place();
    updateGeometry();
    update();
}

void Banner::setText(const QString& text)
{
    m_label->setText(text);
    place();
    updateGeometry();
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::setRounded(bool rounded)
{
    m_rounded = rounded;
    update();
}

Button* Banner::addLink(const QString& text)
{
    auto* link = new Button(text, Button::Role::Link, this);
    link->setColor(bannerLook(m_tone).ink);
    link->show();
    m_links.append(link);
    place();
    updateGeometry();
    return link;
}

void Banner::clearLinks()
{
    for (Button* link : std::exchange(m_links, {})) {
        link->hide();
        link->deleteLater(); // Its own click may have led here.
    }
    updateGeometry();
}

/// Links follow a text of one line, and go below a longer one.
Banner::Arrangement Banner::arrange(int width) const
{
    const int left = m_tone == Tone::Info ? theme::spaceM : bannerTextLeft;
    const int right = qMax(left + 1, width - theme::spaceM);
    const QFontMetrics metrics = m_label->fontMetrics();
    const int textHeight = qMax(metrics.height(), m_label->heightForWidth(right - left));

    Arrangement result{{left, bannerPadding, right - left, textHeight}, {}, 0};
    int bottom = bannerPadding + textHeight;
    QPoint next(right, bannerPadding - 2);
    if (textHeight < 2 * metrics.height())
        next.setX(left + metrics.horizontalAdvance(text()) + theme::spaceXs);
    for (const Button* link : m_links) {
        const QSize size = link->sizeHint().boundedTo({right - left, QWIDGETSIZE_MAX});
        if (next.x() + size.width() > right)
            next = {left - 3, bottom + 2};
        result.links.append({next, size});
        next.rx() += size.width() + theme::spaceXs;
        bottom = qMax(bottom, next.y() + size.height() - 2);
    }
    result.height = bottom + bannerPadding;
    return result;
}

void Banner::place()
{
    const Arrangement arrangement = arrange(width());
    m_label->setGeometry(arrangement.text);
    for (qsizetype i = 0; i < m_links.size(); ++i)
        m_links[i]->setGeometry(arrangement.links[i]);
}

QSize Banner::sizeHint() const
{
    return {360, heightForWidth(360)};
}

QSize Banner::minimumSizeHint() const
{
    return {120, m_label->fontMetrics().height() + 2 * bannerPadding};
}

int Banner::heightForWidth(int width) const
{
    return arrange(width).height;
}

bool Banner::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        place();
    return QWidget::event(event);
}

void Banner::paintEvent(QPaintEvent*)
{
    const BannerLook look = bannerLook(m_tone);
    QPainter painter(this);
    theme::paintRounded(painter, rect(), m_rounded ? theme::radiusM : 0, theme::color(look.tint));
    if (m_tone != Tone::Info) {
        const int top = bannerPadding + (m_label->fontMetrics().height() - 14) / 2;
        theme::icon(Icon::Warning, look.ink).paint(&painter, {theme::spaceM, top, 14, 14});
    }
}

} // namespace assay
