#include "ui/widgets/chart_viewer.h"

#include "ui/widgets/button.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QGraphicsPixmapItem>
#include <QGraphicsView>
#include <QScreen>
#include <QShortcut>
#include <QWheelEvent>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr qreal zoomStep = 1.25;

} // namespace

ChartViewer::ChartViewer(
    const QImage& image, QSize logicalSize, const QString& description, QWidget* parent)
    : QDialog(parent)
    , m_view(new QGraphicsView(this))
    , m_percent(new Label({}, TextRole::Small, Color::Muted))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Chart"));

    m_view->setScene(new QGraphicsScene(this));
    QGraphicsPixmapItem* picture = m_view->scene()->addPixmap(QPixmap::fromImage(image));
    picture->setTransformationMode(Qt::SmoothTransformation);
    picture->setScale(qreal(logicalSize.width()) / image.width());
    m_view->setSceneRect(picture->sceneBoundingRect());
    m_view->setAccessibleName(description);
    m_view->setBackgroundBrush(Qt::white);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setDragMode(QGraphicsView::ScrollHandDrag);
    m_view->installEventFilter(this);
    m_view->viewport()->installEventFilter(this);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(theme::spaceL, theme::spaceS, theme::spaceS, theme::spaceS);
    bar->setSpacing(theme::spaceS);
    bar->addWidget(m_percent, 1);
    const auto add = [&](const QString& text, const QString& name, const QList<QKeySequence>& keys,
                         auto action) {
        auto* button = new Button(text);
        button->setAccessibleName(name);
        button->setToolTip(plainToolTip(name));
        button->setMinimumWidth(32);
        connect(button, &Button::clicked, this, action);
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this, action);
        bar->addWidget(button);
    };
    add(u"−"_s, tr("Zoom out"), {Qt::Key_Minus, QKeySequence::ZoomOut},
        [this] { setScale(scale() / zoomStep); });
    add(u"+"_s, tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn},
        [this] { setScale(scale() * zoomStep); });
    add(tr("100%"), tr("Actual size"), {Qt::Key_1}, [this] { setScale(1); });
    add(tr("Fit"), tr("Fit to the window"), {Qt::Key_0}, [this] { fit(); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(new Divider);
    layout->addWidget(m_view);
    resize((logicalSize * 1.5 + QSize(0, theme::headerHeight))
            .boundedTo(screen()->availableSize() * 0.9));
}

qreal ChartViewer::scale() const
{
    return m_view->transform().m11();
}

void ChartViewer::fit()
{
    const QSizeF room = m_view->size().shrunkBy({8, 8, 8, 8});
    const QSizeF picture = m_view->sceneRect().size();
    setScale(qMin(room.width() / picture.width(), room.height() / picture.height()), true);
}

void ChartViewer::setScale(qreal scale, bool fitting)
{
    scale = qBound(0.05, scale, 8.0);
    m_fitting = fitting;
    m_view->setTransform(QTransform::fromScale(scale, scale));
    m_percent->setText(tr("%1%").arg(qRound(scale * 100)));
}

bool ChartViewer::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_view && event->type() == QEvent::Resize && m_fitting)
        fit();
    if (event->type() == QEvent::Wheel) {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        if (wheel->modifiers() & Qt::ControlModifier) {
            setScale(scale() * std::pow(zoomStep, wheel->angleDelta().y() / 120.0));
            return true;
        }
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace assay
