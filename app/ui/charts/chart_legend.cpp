#include "ui/charts/chart_legend.h"

#include "data/chart_words.h"
#include "ui/charts/chart_scene.h"
#include "ui/theme/painting.h"
#include "ui/widgets/label.h"

#include <QAbstractButton>
#include <QPainter>

#include <algorithm>

namespace assay {
namespace {

constexpr int legendPadding = 5;
constexpr int legendSwatch = 10;
constexpr int legendTextStart = legendPadding + legendSwatch + 6;
constexpr int widestLegendEntry = 200;

bool needsLegend(const ChartScene& scene)
{
    const Chart& chart = scene.chart();
    return !chart.series.isEmpty() && (chart.isGrouped() || chart.kind == ChartKind::Pie);
}

QList<QRect> legendPlaces(const QList<ChartLabel>& entries, int width)
{
    const QFontMetrics metrics(theme::font(TextRole::Small));
    const int height = metrics.height() + 8;
    QList<QRect> places;
    QPoint next;
    for (const ChartLabel& entry : entries) {
        const int text = metrics.horizontalAdvance(ChartWords::label(entry)) + 2;
        const int own
            = std::min({legendTextStart + text + legendPadding, widestLegendEntry, width});
        if (next.x() > 0 && next.x() + own > width)
            next = {0, next.y() + height};
        places.append({next, QSize(own, height)});
        next.rx() += own + 2;
    }
    return places;
}

void paintLegendEntry(QPainter& painter, const ChartScene& scene, int entry, const QRect& place)
{
    const bool shown = scene.isShown(entry);
    const QRect swatch(place.left() + legendPadding,
        place.top() + ((place.height() - legendSwatch) / 2), legendSwatch, legendSwatch);
    theme::paintRounded(painter, swatch, 3, shown ? scene.color(entry) : QColor(),
        shown ? QColor() : theme::color(Color::Muted));
    QFont font = theme::font(TextRole::Small);
    font.setStrikeOut(!shown);
    painter.setFont(font);
    painter.setPen(theme::color(shown ? Color::Text : Color::Muted));
    const QRect text = place.adjusted(legendTextStart, 0, -legendPadding, 0);
    painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
        QFontMetrics(font).elidedText(
            ChartWords::label(scene.entries()[entry]), Qt::ElideRight, text.width()));
}

class LegendButton : public QAbstractButton {
public:
    LegendButton(const ChartScene& scene, int entry, QWidget* parent)
        : QAbstractButton(parent)
        , m_scene(scene)
        , m_entry(entry)
    {
        const QString name = ChartWords::label(scene.entries()[entry]);
        setAccessibleName(name);
        setToolTip(plainToolTip(ChartLegend::tr("Show or hide %1").arg(name)));
        setCheckable(true);
        setChecked(true);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        if (underMouse())
            theme::paintRounded(painter, rect(), theme::radiusS, theme::color(Color::Hover));
        paintLegendEntry(painter, m_scene, m_entry, rect());
        if (theme::hasKeyboardFocus(*this))
            theme::paintFocusRing(painter, rect(), theme::radiusS);
    }

private:
    const ChartScene& m_scene;
    int m_entry;
};

} // namespace

ChartLegend::ChartLegend(const ChartScene& scene, QWidget* parent)
    : QWidget(parent)
    , m_scene(scene)
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAccessibleName(tr("Legend"));
}

void ChartLegend::refresh()
{
    qDeleteAll(std::exchange(m_buttons, {}));
    const qsizetype entries = needsLegend(m_scene) ? m_scene.entries().size() : 0;
    QWidget* previous = this;
    // Only a widget that takes the focus has a place in the order of Tab.
    setFocusPolicy(Qt::TabFocus);
    for (int entry = 0; entry < entries; ++entry) {
        auto* button = new LegendButton(m_scene, entry, this);
        connect(button, &QAbstractButton::toggled, this,
            [this, entry](bool shown) { emit toggled(entry, shown); });
        setTabOrder(std::exchange(previous, button), button);
        button->show();
        m_buttons.append(button);
    }
    setFocusPolicy(Qt::NoFocus);
    setVisible(entries > 0);
    place();
    updateGeometry();
}

int ChartLegend::paintShown(QPainter* painter, const ChartScene& scene, const QRect& room)
{
    const QList<ChartLabel> entries = needsLegend(scene) ? scene.entries() : QList<ChartLabel>();
    QList<int> shown;
    QList<ChartLabel> labels;
    for (int entry = 0; entry < entries.size(); ++entry) {
        if (scene.isShown(entry)) {
            shown.append(entry);
            labels.append(entries[entry]);
        }
    }
    const QList<QRect> places = legendPlaces(labels, room.width());
    for (qsizetype index = 0; painter && index < places.size(); ++index)
        paintLegendEntry(*painter, scene, shown[index], places[index].translated(room.topLeft()));
    return places.isEmpty() ? 0 : places.last().bottom() + 1;
}

QSize ChartLegend::sizeHint() const
{
    return {widestLegendEntry, heightForWidth(theme::readingWidth)};
}

int ChartLegend::heightForWidth(int width) const
{
    return m_buttons.isEmpty() ? 0 : legendPlaces(m_scene.entries(), width).last().bottom() + 1;
}

void ChartLegend::resizeEvent(QResizeEvent*)
{
    place();
}

void ChartLegend::place()
{
    const QList<QRect> places = legendPlaces(m_scene.entries(), width());
    for (qsizetype entry = 0; entry < m_buttons.size(); ++entry)
        m_buttons[entry]->setGeometry(places[entry]);
}

} // namespace assay
