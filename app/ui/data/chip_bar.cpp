#include "ui/data/chip_bar.h"

#include "ui/theme/painting.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QHBoxLayout>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

class ViewChip : public QWidget {
public:
    ViewChip(const ChipBar::Entry& entry, QWidget* parent)
        : QWidget(parent)
    {
        auto* body = new Button(entry.text, Button::Role::Quiet);
        body->setObjectName("chip"_L1);
        body->setGlyph(entry.icon);
        body->setAccessibleName(entry.text);
        body->setToolTip(plainToolTip(entry.text));
        auto* remove = new Button(Icon::Close, ChipBar::tr("Remove %1").arg(entry.text));
        remove->setObjectName("removeChip"_L1);
        remove->setFixedSize(20, 20);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(2, 0, theme::spaceXs, 0);
        layout->setSpacing(0);
        for (Button* button : {body, remove}) {
            button->setColor(Color::Accent);
            layout->addWidget(button);
        }
        connect(body, &Button::clicked, this,
            [this, click = entry.click] { click(mapToGlobal(QPoint(0, height() + 2))); });
        connect(remove, &Button::clicked, this, entry.remove);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        theme::paintRounded(painter, rect(), theme::radiusM, theme::color(Color::AccentTint));
    }
};

} // namespace

ChipBar::ChipBar(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Filters and sorting"));
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    hide();
}

void ChipBar::setEntries(const QList<Entry>& entries)
{
    // Later, because one of them may be what asked for this.
    for (QWidget* part : std::exchange(m_parts, {})) {
        part->hide();
        part->deleteLater();
    }
    for (const Entry& entry : entries)
        m_parts.append(new ViewChip(entry, this));
    if (entries.size() > 1) {
        auto* clear = new Button(tr("Clear all"), Button::Role::Quiet, this);
        connect(clear, &Button::clicked, this, &ChipBar::clearRequested);
        m_parts.append(clear);
    }
    for (QWidget* part : std::as_const(m_parts))
        part->show();
    setVisible(!entries.isEmpty());
    updateGeometry();
    place();
}

QList<QRect> ChipBar::arrange(int width) const
{
    const int room = qMax(1, width - 2 * theme::spaceM);
    QList<QRect> places;
    QPoint next(0, 0);
    for (const QWidget* part : m_parts) {
        const QSize size = part->sizeHint().boundedTo({room, QWIDGETSIZE_MAX});
        if (next.x() > 0 && next.x() + size.width() > room)
            next = {0, next.y() + size.height() + theme::spaceXs};
        places.append({next + QPoint(theme::spaceM, 0), size});
        next.rx() += size.width() + theme::spaceXs;
    }
    return places;
}

int ChipBar::heightForWidth(int width) const
{
    return m_parts.isEmpty() ? 0 : arrange(width).last().bottom() + 1 + theme::spaceS;
}

QSize ChipBar::sizeHint() const
{
    return {width(), heightForWidth(width())};
}

void ChipBar::resizeEvent(QResizeEvent*)
{
    place();
}

void ChipBar::place()
{
    const QList<QRect> places = arrange(width());
    for (qsizetype index = 0; index < places.size(); ++index)
        m_parts[index]->setGeometry(places[index]);
}

} // namespace assay
