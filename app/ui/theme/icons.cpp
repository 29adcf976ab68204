#include "ui/theme/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <array>

using namespace Qt::StringLiterals;

namespace assay::theme {

namespace {

/// In the order of Icon.
constexpr std::array iconFiles{"plus", "chevron-down", "chevron-right", "chevron-left", "check",
    "close", "warning", "copy", "stop", "search", "settings", "sidebar-left", "sidebar-right",
    "table", "upload", "arrow-down", "edit", "refresh", "more", "shield", "zoom", "save", "filter",
    "arrow-up", "sort", "pin", "shrink", "chart", "sparkle", "terminal", "checklist", "folder",
    "file", "image", "link"};
static_assert(iconFiles.size() == size_t(Icon::Link) + 1);

class TintingIconEngine : public QIconEngine {
public:
    TintingIconEngine(const char* name, std::optional<Color> tint)
        : m_path(u":/icons/%1.svg"_s.arg(QLatin1StringView(name)))
        , m_tint(tint)
    {
    }

    QIconEngine* clone() const override { return new TintingIconEngine(*this); }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override
    {
        return {{16, 16}, {32, 32}, {64, 64}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const qreal ratio = painter->device()->devicePixelRatio();
        painter->drawPixmap(rect, pixmap(rect.size() * ratio, mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        QColor tint = m_tint ? color(*m_tint) : QColor(Qt::black);
        if (mode == QIcon::Disabled)
            tint.setAlpha(110);
        const QString key
            = u"%1 %2 %3 %4"_s.arg(m_path).arg(size.width()).arg(size.height()).arg(tint.rgba());
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result))
            return result;

        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer renderer(m_path);
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(&painter);
        if (m_tint) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(result.rect(), tint);
        }
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_path;
    std::optional<Color> m_tint;
};

} // namespace

QIcon icon(Icon shape, Color tint)
{
    return QIcon(new TintingIconEngine(iconFiles.at(size_t(shape)), tint));
}

QIcon appIcon()
{
    return QIcon(new TintingIconEngine("app", std::nullopt));
}

} // namespace assay::theme
