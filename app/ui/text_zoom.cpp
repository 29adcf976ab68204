#include "ui/text_zoom.h"

#include "core/settings.h"

#include <QApplication>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr auto zoomKey = "zoom"_L1;
constexpr int normalZoom = 100;
constexpr int leastZoom = 80;
constexpr int mostZoom = 160;
constexpr int zoomStep = 10;

} // namespace

TextZoom::TextZoom(Settings& settings)
    : m_settings(settings)
    , m_normal(QApplication::font())
    , m_percent(settings.windowState(zoomKey).toInt())
{
    if (m_percent < leastZoom || m_percent > mostZoom)
        m_percent = normalZoom;
    if (m_percent != normalZoom)
        apply();
}

TextZoom::~TextZoom()
{
    if (m_percent != normalZoom)
        QApplication::setFont(m_normal);
}

bool TextZoom::step(int direction)
{
    const int wanted = direction == 0
        ? normalZoom
        : std::clamp(m_percent + (direction * zoomStep), leastZoom, mostZoom);
    if (std::exchange(m_percent, wanted) == wanted)
        return false;
    m_settings.setWindowState(zoomKey, QByteArray::number(m_percent));
    apply();
    return true;
}

void TextZoom::apply()
{
    QFont font = m_normal;
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * m_percent / normalZoom);
    else
        font.setPixelSize(font.pixelSize() * m_percent / normalZoom);
    QApplication::setFont(font);
}

} // namespace assay
