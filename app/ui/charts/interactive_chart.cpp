#include "ui/charts/interactive_chart.h"

#include "core/paths.h"
#include "data/table.h"
#include "ui/charts/chart_export.h"
#include "ui/charts/chart_legend.h"
#include "ui/charts/chart_plot.h"
#include "ui/charts/chart_titles_editor.h"
#include "ui/theme/painting.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/save_dialog.h"

#include <QBoxLayout>
#include <QCache>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <qevent.h>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// By a description's hash. A card that scrolls far out of view is destroyed and made anew.
QCache<size_t, QJsonObject>& editedCardTitles()
{
    static QCache<size_t, QJsonObject> titles(1000);
    return titles;
}

} // namespace

InteractiveChart::InteractiveChart(QWidget* parent)
    : QWidget(parent)
    , m_plot(new ChartPlot(this))
    , m_title(new Label({}, TextRole::Strong, Color::Text, this))
    , m_tools(new QWidget(this))
    , m_legend(new ChartLegend(m_plot->scene(), this))
    , m_notes(new Label({}, TextRole::Caption, Color::Muted, this))
    , m_problem(new Banner(Banner::Tone::Error, {}, this))
{
    m_title->setObjectName("title"_L1);
    m_title->setOverflow(Label::Overflow::Wrap);
    m_title->setContentsMargins(theme::spaceXs, 0, 0, 0);
    m_notes->setObjectName("notes"_L1);
    m_notes->setOverflow(Label::Overflow::Wrap);
    m_notes->setContentsMargins(theme::spaceXs, 0, theme::spaceXs, 0);
    m_problem->setRounded(true);
    m_problem->hide();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::spaceM, theme::spaceS, theme::spaceM, theme::spaceS);
    column->setSpacing(2);
    column->addLayout(makeHeader());
    column->addWidget(m_problem);
    column->addWidget(m_legend);
    column->addWidget(m_plot, 1);
    column->addWidget(m_notes);
    column->addStretch();

    connect(m_legend, &ChartLegend::toggled, m_plot, &ChartPlot::setShown);
    connect(m_plot, &ChartPlot::zoomChanged, this, &InteractiveChart::followZoom);
}

QLayout* InteractiveChart::makeHeader()
{
    m_reset = new Button(tr("Reset zoom"), Button::Role::Link, m_tools);
    m_zoom = new Button(Icon::Search, tr("Zoom in"), m_tools);
    m_zoom->setToolTip(plainToolTip(tr("Zoom in, or drag across the chart")));
    auto* edit = new Button(Icon::Edit, tr("Edit titles"), m_tools);
    auto* save = new Button(Icon::Save, tr("Copy or save chart"), m_tools);
    m_reset->setObjectName("resetZoom"_L1);
    edit->setObjectName("editTitles"_L1);
    connect(m_reset, &Button::clicked, m_plot, &ChartPlot::resetZoom);
    connect(m_zoom, &Button::clicked, m_plot, [this] { m_plot->zoomBy(0.5); });
    connect(edit, &Button::clicked, this, &InteractiveChart::editTitles);

    m_saveMenu = new QMenu(this);
    m_saveMenu->addAction(tr("Copy picture"), this, &InteractiveChart::copyPicture);
    m_saveMenu->addAction(tr("Copy data"), this, [this] {
        const ChartExport exported(m_plot->scene(), titles());
        QGuiApplication::clipboard()->setText(spreadsheetText(withLocalDecimals(exported.table())));
    });
    m_saveMenu->addSeparator();
    m_saveMenu->addAction(tr("Save as PNG…"), this, [this] { chooseFile(u"png"_s); });
    m_saveMenu->addAction(tr("Save as SVG…"), this, [this] { chooseFile(u"svg"_s); });
    m_saveMenu->addAction(tr("Save data as CSV…"), this, [this] { chooseFile(u"csv"_s); });
    save->setMenu(m_saveMenu);

    auto* tools = new QHBoxLayout(m_tools);
    tools->setContentsMargins({});
    tools->setSpacing(0);
    for (Button* button : {m_reset, m_zoom, edit, save})
        tools->addWidget(button);
    setTabOrder(save, m_plot);
    auto* header = new QHBoxLayout;
    header->setSpacing(theme::spaceS);
    header->addWidget(m_title, 1);
    header->addWidget(m_tools, 0, Qt::AlignTop);
    return header;
}

void InteractiveChart::setChart(const QJsonObject& description)
{
    const Result<Chart> chart = readChart(description);
    m_plot->setChart(chart.value_or(Chart()));
    m_titles = m_plot->scene().chart().titles;
    m_identity = chart && m_framed ? qHash(description) : 0;
    if (const QJsonObject* edited = editedCardTitles().object(m_identity))
        m_titles = *edited;

    const bool drawn = chart && !chart->series.isEmpty();
    m_plot->setVisible(drawn);
    m_tools->setVisible(drawn);
    m_title->setVisible(chart.has_value());
    m_zoom->setVisible(drawn && chart->kind != ChartKind::Pie);
    m_reset->hide();
    m_legend->refresh();
    showWords();
    showProblem(chart ? QString() : chart.error().text());
    if (!chart)
        m_notes->hide();
    fitPlot();
}

void InteractiveChart::setDetail(const QJsonObject& description)
{
    if (const Result<Chart> detail = readChart(description)) {
        m_plot->setDetail(*detail);
        showWords();
    }
}

void InteractiveChart::setFramed(bool framed)
{
    m_framed = framed;
    // In a pane the plot takes the height that there is, however many bars it has.
    QSizePolicy policy = m_plot->sizePolicy();
    policy.setHeightForWidth(framed);
    policy.setVerticalPolicy(framed ? QSizePolicy::Preferred : QSizePolicy::Ignored);
    m_plot->setSizePolicy(policy);
    fitPlot();
}

void InteractiveChart::fitPlot()
{
    const int fitting = m_plot->heightForWidth(width());
    const int tallest
        = m_plot->scene().isHorizontal() ? fitting : std::max(fitting, width() * 11 / 10);
    m_plot->setMaximumHeight(m_framed ? QWIDGETSIZE_MAX : tallest);
}

ChartTitles InteractiveChart::titles() const
{
    Chart chart = m_plot->scene().chart();
    chart.titles = m_titles;
    return ChartWords::titles(chart);
}

void InteractiveChart::showWords()
{
    Chart chart = m_plot->scene().chart();
    chart.titles = m_titles;
    QStringList notes = ChartWords::notes(chart);
    if (chart.series.isEmpty())
        notes.prepend(tr("There are no rows to draw."));
    m_title->setText(titles().title);
    m_notes->setText(notes.join(u' '));
    m_notes->setVisible(!notes.isEmpty());
    m_plot->setTitles(titles());
    m_plot->setAccessibleName(ChartWords::summary(chart));
    setAccessibleName(m_title->text());
}

void InteractiveChart::showProblem(const QString& text)
{
    m_problem->setText(text);
    m_problem->setVisible(!text.isEmpty());
}

void InteractiveChart::followZoom()
{
    const ChartScene& scene = m_plot->scene();
    if (!scene.isZoomed() && m_reset->hasFocus())
        m_plot->setFocus();
    m_reset->setVisible(scene.isZoomed());
    showWords();
    if (scene.chart().isThinned())
        emit detailWanted(scene.isZoomed() ? scene.range() : QRectF());
}

void InteractiveChart::editTitles()
{
    Chart chart = m_plot->scene().chart();
    chart.titles = m_titles;
    auto* editor = new ChartTitlesEditor(chart, this);
    connect(editor, &Popover::accepted, this, [this, editor] {
        m_titles = editor->titles();
        if (m_framed)
            editedCardTitles().insert(m_identity, new QJsonObject(m_titles));
        showWords();
        emit titlesEdited(m_titles);
    });
    editor->showAt(
        m_tools->mapToGlobal(m_tools->rect().bottomRight()) - QPoint(editor->width(), 0));
}

void InteractiveChart::copyPicture()
{
    QGuiApplication::clipboard()->setImage(ChartExport(m_plot->scene(), titles()).image());
}

void InteractiveChart::chooseFile(const QString& suffix)
{
    const QString picture = suffix == "svg"_L1 ? tr("SVG image (*.svg)") : tr("PNG image (*.png)");
    // The window owns the dialog, as this chart may scroll away and be destroyed meanwhile.
    auto* dialog = openSaveDialog(window(), tr("Save chart"),
        plainName(m_title->text(), tr("chart")) + u'.' + suffix,
        suffix == "csv"_L1 ? tr("CSV file (*.csv)") : picture);
    connect(dialog, &QFileDialog::fileSelected, this, &InteractiveChart::saveTo);
    connect(this, &QObject::destroyed, dialog, &QDialog::reject);
}

void InteractiveChart::saveTo(const QString& path)
{
    if (m_plot->isHidden())
        return;
    const ChartExport exported(m_plot->scene(), titles());
    const QString suffix = QFileInfo(path).suffix().toLower();
    QByteArray content;
    if (suffix == "png"_L1)
        content = exported.png();
    else if (suffix == "svg"_L1)
        content = exported.svg();
    else if (suffix == "csv"_L1)
        content = exported.csv();
    else
        return showProblem(tr("Nothing was saved. End the file's name in .png, .svg or .csv."));
    const Result<> written
        = checkSaveTarget(*this, path).and_then([&] { return writeFileAtomically(path, content); });
    showProblem(written ? QString() : written.error().text());
}

QSize InteractiveChart::minimumSizeHint() const
{
    return {200, 0};
}

bool InteractiveChart::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitPlot();
    if (event->type() == QEvent::MouseButtonDblClick && m_plot->isVisible()
        && m_title->geometry().contains(static_cast<QMouseEvent*>(event)->pos()))
        editTitles();
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Copy) || key->key() == Qt::Key_F2) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void InteractiveChart::keyPressEvent(QKeyEvent* event)
{
    const bool drawn = m_plot->isVisible();
    if (drawn && event->matches(QKeySequence::Copy))
        copyPicture();
    else if (drawn && event->matches(QKeySequence::Save))
        chooseFile(u"png"_s);
    else if (drawn && event->key() == Qt::Key_F2)
        editTitles();
    else
        QWidget::keyPressEvent(event);
}

void InteractiveChart::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_plot->isHidden())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Reset zoom"), m_plot, &ChartPlot::resetZoom)
        ->setEnabled(m_plot->scene().isZoomed());
    menu->addAction(tr("Edit titles"), this, &InteractiveChart::editTitles);
    menu->addSeparator();
    menu->addActions(m_saveMenu->actions());
    menu->popup(event->globalPos());
}

void InteractiveChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (m_framed)
        theme::paintRounded(painter, rect(), theme::radiusM, theme::color(Color::Background),
            theme::color(Color::Line));
}

} // namespace assay
