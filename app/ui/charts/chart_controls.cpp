#include "ui/charts/chart_controls.h"

#include "core/text.h"
#include "data/chart_words.h"
#include "ui/theme/painting.h"
#include "ui/widgets/label.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QLocale>
#include <QPainter>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int narrowestPicker = 116;
constexpr int widestPicker = 220;

class ChartKindButton : public QAbstractButton {
public:
    explicit ChartKindButton(ChartKind kind)
    {
        setText(ChartWords::kind(kind));
        setAccessibleName(text());
        setObjectName(chartKindName(kind));
        setFont(theme::font(TextRole::Small));
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(text()) + 22, fontMetrics().height() + 11};
    }
    QSize minimumSizeHint() const override { return {30, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setOpacity(isEnabled() ? 1 : 0.45);
        const qreal radius = height() / 2.0;
        if (isChecked() || (underMouse() && isEnabled()))
            theme::paintRounded(painter, rect(), radius,
                theme::color(isChecked() ? Color::AccentTint : Color::Hover));
        painter.setPen(theme::color(isChecked() ? Color::Accent : Color::Muted));
        painter.drawText(
            rect(), Qt::AlignCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width() - 4));
        if (theme::hasKeyboardFocus(*this))
            theme::paintFocusRing(painter, rect(), radius);
    }
};

} // namespace

ChartControls::ChartControls(QWidget* parent)
    : QWidget(parent)
    , m_kinds(new QButtonGroup(this))
    , m_grid(new QGridLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::spaceM, theme::spaceS + 2, theme::spaceM, theme::spaceM);
    column->setSpacing(theme::spaceS);
    column->addLayout(makeKinds());
    column->addLayout(m_grid);
    // The pickers wrap to the width that there is, and so must not hold the pane open.
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_grid->setHorizontalSpacing(theme::spaceS);
    m_grid->setVerticalSpacing(6);

    m_x = makePicker(u"x"_s, [](ChartRequest& request, int value) { request.x = value; });
    m_y = makePicker(u"y"_s, [](ChartRequest& request, int value) { request.y = value; });
    m_aggregate = makePicker(u"aggregate"_s,
        [](ChartRequest& request, int value) { request.aggregate = Aggregate(value); });
    m_period = makePicker(
        u"period"_s, [](ChartRequest& request, int value) { request.period = Period(value); });
    m_bins = makePicker(u"bins"_s, [](ChartRequest& request, int value) { request.bins = value; });
    m_group
        = makePicker(u"group"_s, [](ChartRequest& request, int value) { request.group = value; });
}

QLayout* ChartControls::makeKinds()
{
    using enum ChartKind;
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const ChartKind kind : {Bar, Line, Scatter, Histogram, Box, Pie}) {
        auto* button = new ChartKindButton(kind);
        m_kinds->addButton(button, int(kind));
        row->addWidget(button);
    }
    row->addStretch();
    connect(m_kinds, &QButtonGroup::idToggled, this, [this](int kind, bool checked) {
        if (checked && ChartKind(kind) != m_request.kind)
            choose(m_advisor.withKind(m_request, ChartKind(kind)));
    });
    return row;
}

ChartControls::Picker ChartControls::makePicker(
    const QString& objectName, const std::function<void(ChartRequest&, int)>& set)
{
    const Picker picker{
        new QWidget(this), new Label({}, TextRole::Caption, Color::Muted), new QComboBox};
    picker.label->setOverflow(Label::Overflow::Elide);
    picker.label->setIndent(2);
    picker.box->setObjectName(objectName);
    picker.box->setFont(theme::font(TextRole::Small));
    picker.box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker.box->setMinimumContentsLength(4);
    picker.box->setMaxVisibleItems(20);
    picker.cell->setMaximumWidth(widestPicker);
    picker.cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(picker.cell);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(picker.label);
    column->addWidget(picker.box);
    connect(picker.box, &QComboBox::activated, this, [this, set, box = picker.box](int index) {
        ChartRequest request = m_request;
        set(request, box->itemData(index).toInt());
        choose(m_advisor.completed(request));
    });
    return picker;
}

void ChartControls::setChoices(const ChartAdvisor& advisor, const ChartRequest& request)
{
    m_advisor = advisor;
    m_request = request;
    refresh();
}

void ChartControls::choose(const ChartRequest& request)
{
    if (std::exchange(m_request, request) == request)
        return;
    refresh();
    emit changed();
}

void ChartControls::offer(
    const Picker& picker, const QString& name, const Options& options, int chosen)
{
    picker.label->setText(name);
    picker.box->setAccessibleName(name);
    picker.box->clear();
    int widest = 0;
    for (const auto& [text, value] : options) {
        picker.box->addItem(text, value);
        if (picker.box->count() <= 100)
            widest = std::max(widest, picker.box->fontMetrics().horizontalAdvance(text));
    }
    picker.box->view()->setMinimumWidth(std::min(widest + 48, 2 * widestPicker));
    picker.box->setCurrentIndex(picker.box->findData(chosen));
    picker.cell->setVisible(!options.isEmpty());
}

void ChartControls::offerColumns(
    const Picker& picker, ChartRequest::Field field, const QString& name, const QString& none)
{
    Options options;
    for (const int column : m_advisor.choices(m_request.kind, field)) {
        const QString text = column < 0 ? none : m_advisor.columns()[column].name;
        options.append({ChartWords::line(shortened(text, Chart::longestText)), column});
    }
    offer(picker, name, options, m_request.column(field));
}

void ChartControls::refresh()
{
    using Field = ChartRequest::Field;
    const ChartKind kind = m_request.kind;
    for (QAbstractButton* button : m_kinds->buttons())
        button->setEnabled(m_advisor.canDraw(ChartKind(m_kinds->id(button))));
    m_kinds->button(int(kind))->setChecked(true);

    const bool hasAxes = kind == ChartKind::Line || kind == ChartKind::Scatter;
    const QString categories = kind == ChartKind::Histogram ? tr("Values") : tr("Categories");
    offerColumns(m_x, Field::X, hasAxes ? tr("X axis") : categories, tr("None"));
    offerColumns(m_y, Field::Y, hasAxes ? tr("Y axis") : tr("Values"), tr("Number of rows"));
    offerColumns(m_group, Field::Group, tr("Group by"), tr("None"));

    Options aggregates;
    for (const Aggregate aggregate : m_advisor.aggregates(m_request))
        aggregates.append({ChartWords::aggregate(aggregate), int(aggregate)});
    offer(m_aggregate, tr("Calculate"), aggregates, int(m_request.aggregate));
    Options periods;
    for (const Period period : m_advisor.periods(m_request))
        periods.append({ChartWords::period(period), int(period)});
    offer(m_period, tr("Period"), periods, int(m_request.period));
    Options bins{{tr("Automatic"), 0}};
    for (const int count : {5, 10, 20, 50, 100, 200})
        bins.append({QLocale().toString(count), count});
    offer(m_bins, tr("Bins"), kind == ChartKind::Histogram ? bins : Options(), m_request.bins);
    arrange();
}

void ChartControls::resizeEvent(QResizeEvent*)
{
    arrange();
}

void ChartControls::arrange()
{
    QList<QWidget*> cells;
    for (const Picker* picker : {&m_x, &m_y, &m_aggregate, &m_period, &m_bins, &m_group}) {
        m_grid->removeWidget(picker->cell);
        if (!picker->cell->isHidden())
            cells.append(picker->cell);
    }
    const int room = width() - (2 * theme::spaceM) + theme::spaceS;
    int columns = std::max(2, room / (narrowestPicker + theme::spaceS));
    // Two and two looks better than three and one.
    if (columns == 3 && cells.size() == 4)
        columns = 2;
    columns = std::min(columns, std::max(int(cells.size()), room / widestPicker));
    for (int index = 0; index < cells.size(); ++index)
        m_grid->addWidget(cells[index], index / columns, index % columns);
    for (int column = 0; column < std::max(columns, m_grid->columnCount()); ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
}

} // namespace assay
