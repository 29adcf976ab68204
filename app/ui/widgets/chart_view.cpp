#include "ui/widgets/chart_view.h"

#include "core/paths.h"
#include "core/text.h"
#include "ui/theme/painting.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/chart_viewer.h"
#include "ui/widgets/save_dialog.h"

#include <QBuffer>
#include <QClipboard>
#include <QFutureWatcher>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QImageReader>
#include <QMenu>
#include <QPainter>
#include <QtConcurrentRun>
#include <qevent.h>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int sheetPadding = 8;
constexpr int tallestPicture = 2400;
constexpr qint64 mostPixels = 48'000'000;

QImage decodeChart(QByteArray png)
{
    QBuffer buffer(&png);
    QImageReader reader(&buffer, "png");
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (size.isEmpty() || qint64(size.width()) * size.height() > mostPixels)
        return {};
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

ChartView::ChartView(
    QByteArray png, QSize logicalSize, SvgSource svg, const QString& description, QWidget* parent)
    : QWidget(parent)
    , m_png(std::move(png))
    , m_logicalSize(
          logicalSize.isEmpty() ? QSize(640, 400) : logicalSize.boundedTo({20'000, 20'000}))
    , m_svg(std::move(svg))
    , m_tools(new QWidget(this))
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(description.isEmpty() ? tr("Chart") : shortened(description, 500));
    addTools();
}

void ChartView::addTools()
{
    auto* zoomButton = new Button(tr("Zoom"), Button::Role::Quiet, m_tools);
    auto* copyButton = new Button(tr("Copy"), Button::Role::Quiet, m_tools);
    auto* saveButton = new Button(tr("Save"), Button::Role::Quiet, m_tools);
    zoomButton->setAccessibleName(tr("Zoom chart"));
    copyButton->setAccessibleName(tr("Copy chart"));
    saveButton->setAccessibleName(tr("Save chart"));
    connect(zoomButton, &Button::clicked, this, &ChartView::zoom);
    connect(copyButton, &Button::clicked, this, &ChartView::copy);

    m_saveMenu = new QMenu(this);
    m_saveMenu->addAction(tr("Save as PNG…"), this, [this] { chooseFile(u"png"_s); });
    m_saveMenu->addAction(tr("Save as SVG…"), this, [this] { chooseFile(u"svg"_s); })
        ->setEnabled(bool(m_svg));
    saveButton->setMenu(m_saveMenu);

    auto* row = new QHBoxLayout(m_tools);
    row->setContentsMargins(theme::spaceXs, 3, theme::spaceXs, 3);
    row->setSpacing(0);
    row->addStretch();
    for (Button* button : {zoomButton, copyButton, saveButton})
        row->addWidget(button);
}

void ChartView::decode()
{
    if (std::exchange(m_decodeStarted, true))
        return;
    auto* watcher = new QFutureWatcher<QImage>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        m_image = watcher->result();
        watcher->deleteLater();
        if (m_image.isNull())
            showProblem(tr("This chart cannot be shown: its image is damaged or has more than 48 "
                           "million pixels."));
        update();
    });
    watcher->setFuture(QtConcurrent::run(decodeChart, m_png));
}

void ChartView::zoom()
{
    if (!m_image.isNull())
        (new ChartViewer(m_image, m_logicalSize, accessibleName(), window()))->show();
}

void ChartView::copy()
{
    if (!m_image.isNull())
        QGuiApplication::clipboard()->setImage(m_image);
}

void ChartView::chooseFile(const QString& suffix)
{
    // The window owns the dialog, as this view may scroll away and be destroyed meanwhile.
    auto* dialog = openSaveDialog(window(), tr("Save chart"), tr("chart") + u'.' + suffix,
        suffix == "svg"_L1 ? tr("SVG image (*.svg)") : tr("PNG image (*.png)"));
    connect(dialog, &QFileDialog::fileSelected, this, &ChartView::saveTo);
    connect(this, &QObject::destroyed, dialog, &QDialog::reject);
}

void ChartView::saveTo(const QString& path)
{
    QByteArray content = m_png;
    if (path.endsWith(".svg"_L1, Qt::CaseInsensitive))
        content = m_svg ? m_svg() : QByteArray();
    if (content.isEmpty())
        return showProblem(tr("This chart has no SVG version. Save it as PNG."));
    const Result<> written
        = checkSaveTarget(*this, path).and_then([&] { return writeFileAtomically(path, content); });
    showProblem(written ? QString() : written.error().text());
}

void ChartView::showProblem(const QString& text)
{
    if (!m_problem)
        m_problem = new Banner(Banner::Tone::Error, {}, this);
    m_problem->setRounded(true);
    m_problem->setText(text);
    m_problem->setVisible(!text.isEmpty());
    place();
    updateGeometry();
}

QSize ChartView::pictureSize(int width) const
{
    const QSize room(qMax(1, width - 2 * sheetPadding), tallestPicture);
    return m_logicalSize.scaled(m_logicalSize.boundedTo(room), Qt::KeepAspectRatio)
        .expandedTo({1, 1});
}

QSize ChartView::sizeHint() const
{
    return {theme::readingWidth,
        heightForWidth(testAttribute(Qt::WA_Resized) ? width() : theme::readingWidth)};
}

QSize ChartView::minimumSizeHint() const
{
    return {120, 0};
}

int ChartView::heightForWidth(int width) const
{
    const int problem = m_problem && !m_problem->isHidden()
        ? m_problem->heightForWidth(width) + theme::spaceS
        : 0;
    return pictureSize(width).height() + 2 * sheetPadding + m_tools->sizeHint().height() + problem;
}

void ChartView::place()
{
    m_tools->setGeometry(
        0, pictureSize(width()).height() + 2 * sheetPadding, width(), m_tools->sizeHint().height());
    if (m_problem)
        m_problem->setGeometry(0, m_tools->geometry().bottom() + 1 + theme::spaceS, width(),
            m_problem->heightForWidth(width()));
}

bool ChartView::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    else if (event->type() == QEvent::Show)
        decode();
    else if (event->type() == QEvent::MouseButtonDblClick)
        zoom();
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::Save))
        chooseFile(u"png"_s);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter
        || event->key() == Qt::Key_Space)
        zoom();
    else
        QWidget::keyPressEvent(event);
}

void ChartView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(theme::icon(Icon::Zoom), tr("Zoom"), this, &ChartView::zoom);
    menu->addAction(theme::icon(Icon::Copy), tr("Copy"), this, &ChartView::copy);
    menu->addActions(m_saveMenu->actions());
    menu->popup(event->globalPos());
}

void ChartView::paintEvent(QPaintEvent*)
{
    const QRect frame(0, 0, width(), m_tools->geometry().bottom() + 1);
    const QRect sheet(0, 0, width(), m_tools->y());
    const QSize size = pictureSize(width());
    QPainter painter(this);
    painter.setClipRect(sheet);
    theme::paintRounded(
        painter, frame, theme::radiusM, m_image.isNull() ? theme::color(Color::Panel) : Qt::white);

    if (!m_image.isNull()) {
        const qreal ratio = devicePixelRatio();
        if (m_scaled.size() != size * ratio) {
            m_scaled = QPixmap::fromImage(
                m_image.scaled(size * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            m_scaled.setDevicePixelRatio(ratio);
        }
        painter.drawPixmap((width() - size.width()) / 2, sheetPadding, m_scaled);
        // Pure white glares on the dark theme.
        if (theme::isDark())
            theme::paintRounded(painter, frame, theme::radiusM, QColor(23, 25, 28, 22));
    }
    painter.setClipping(false);
    painter.fillRect(0, sheet.bottom(), width(), 1, theme::color(Color::Line));
    theme::paintRounded(painter, frame, theme::radiusM, {}, theme::color(Color::Line));
    if (theme::hasKeyboardFocus(*this))
        theme::paintFocusRing(painter, frame, theme::radiusM);
}

} // namespace assay
