#include "ui/data/profile_panel.h"

#include "ui/data/cell_format.h"
#include "ui/data/profile_bars.h"
#include "ui/data/view_words.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QGridLayout>
#include <QScrollArea>

#include <array>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr std::array factNames{"values", "missing", "distinct", "mean", "deviation", "min", "p5",
    "p25", "median", "p75", "p95", "max"};

QString marked(const QString& figure, bool estimated)
{
    return estimated && !figure.isEmpty() ? u"≈ "_s + figure : figure;
}

RowFilter barFilter(const Table& table, int column, const ColumnProfile& profile, int bar)
{
    const QStringList ends{exactText(profile.edges[bar]), exactText(profile.edges[bar + 1])};
    const bool oneInteger = table.columns[column].type == ColumnType::Integer
        && profile.edges[bar + 1].toDouble() - profile.edges[bar].toDouble() == 1;
    const bool last = bar == profile.bars.size() - 1;
    if (ends[0] == ends[1] || (oneInteger && !last))
        return {column, FilterTest::Equal, {ends[0]}};
    return {column, last ? FilterTest::Between : FilterTest::Range, ends};
}

ProfileBars::Bar commonBar(const Table& table, int column, const CommonValue& common)
{
    const QString exact = exactText(common.value);
    QString label = CellFormat(table, column).brief(exact).replace(u'\n', u'↵');
    // Spaces at either end would not show.
    if (label.isEmpty() || label != label.trimmed())
        label = ViewWords::tr("“%1”").arg(label);
    return {label, {}, common.count,
        common.cut ? RowFilter{column, FilterTest::Starts, {exact.chopped(1)}}
                   : RowFilter{column, FilterTest::Equal, {exact}}};
}

} // namespace

ProfilePanel::ProfilePanel(QWidget* parent)
    : QWidget(parent)
    , m_title(new Label({}, TextRole::Strong))
    , m_scope(new Label({}, TextRole::Caption, Color::Muted))
    , m_note(new Banner)
    , m_estimate(new Label(tr("Figures marked ≈ are estimates."), TextRole::Caption, Color::Muted))
    , m_histogram(new ProfileBars(ProfileBars::Shape::Histogram))
    , m_axis(new QWidget)
    , m_low(new Label({}, TextRole::Caption, Color::Muted))
    , m_high(new Label({}, TextRole::Caption, Color::Muted))
    , m_halves(new QBoxLayout(QBoxLayout::LeftToRight))
    , m_facts(new QGridLayout)
    , m_topTitle(new Label(tr("Most common"), TextRole::Small, Color::Muted))
    , m_top(new ProfileBars(ProfileBars::Shape::List))
{
    setAccessibleName(tr("Column profile"));
    m_title->setOverflow(Label::Overflow::Elide);
    m_note->setObjectName("finding"_L1);
    m_note->setRounded(true);
    m_histogram->setObjectName("histogram"_L1);
    m_histogram->setAccessibleName(tr("Histogram"));
    m_top->setObjectName("common"_L1);
    m_top->setAccessibleName(tr("Most common"));
    for (const ProfileBars* bars : {m_histogram, m_top})
        connect(bars, &ProfileBars::chosen, this, &ProfilePanel::filterChosen);

    auto* close = new Button(Icon::Close, tr("Close the profile"));
    connect(close, &Button::clicked, this, &ProfilePanel::closeRequested);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(theme::spaceM, theme::spaceXs, theme::spaceXs, 0);
    heading->setSpacing(theme::spaceS);
    heading->addWidget(m_title, 1);
    heading->addWidget(m_scope);
    heading->addWidget(close);

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(makeBody());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(scroller, 1);
}

QWidget* ProfilePanel::makeBody()
{
    auto* axis = new QHBoxLayout(m_axis);
    axis->setContentsMargins(0, 0, 0, theme::spaceXs);
    m_high->setAlignment(Qt::AlignRight);
    for (Label* end : {m_low, m_high}) {
        end->setOverflow(Label::Overflow::Elide);
        axis->addWidget(end, 1);
    }

    const auto percent = [this](int share) { return tr("%1%").arg(locale().toString(share)); };
    const QStringList titles{tr("Values"), tr("Missing"), tr("Distinct"), tr("Mean"),
        tr("Std. deviation"), tr("Minimum"), percent(5), percent(25), tr("Median"), percent(75),
        percent(95), tr("Maximum")};
    m_facts->setVerticalSpacing(2);
    m_facts->setHorizontalSpacing(theme::spaceS);
    m_facts->setColumnStretch(1, 1);
    m_facts->setRowStretch(int(titles.size()), 1);
    for (int row = 0; row < titles.size(); ++row) {
        auto* figure = new Label({}, TextRole::Small);
        figure->setObjectName(QLatin1StringView(factNames.at(row)));
        figure->setOverflow(Label::Overflow::Elide);
        figure->setAlignment(Qt::AlignRight);
        m_facts->addWidget(new Label(titles[row], TextRole::Small, Color::Muted), row, 0);
        m_facts->addWidget(figure, row, 1);
    }
    auto* common = new QVBoxLayout;
    common->setSpacing(2);
    common->addWidget(m_topTitle);
    common->addWidget(m_top);
    common->addStretch();
    m_halves->setSpacing(theme::spaceL);
    m_halves->addLayout(m_facts, 1);
    m_halves->addLayout(common, 1);

    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(theme::spaceM, theme::spaceXs, theme::spaceM, theme::spaceS);
    layout->setSpacing(theme::spaceXs);
    for (QWidget* part : std::initializer_list<QWidget*>{m_note, m_estimate, m_histogram, m_axis})
        layout->addWidget(part);
    layout->addLayout(m_halves);
    layout->addStretch(1);
    return body;
}

void ProfilePanel::setStacked(bool stacked)
{
    m_halves->setDirection(stacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    for (const int half : {0, 1})
        m_halves->setStretch(half, stacked ? 0 : 1);
}

void ProfilePanel::setView(const RowView& view)
{
    m_histogram->setActiveFilters(view.filters);
    m_top->setActiveFilters(view.filters);
}

void ProfilePanel::showColumn(const Table& table, int column, const QString& problem)
{
    const std::optional<ColumnProfile> profile = columnProfile(table, column);
    m_title->setText(table.columns[column].name.simplified());
    m_scope->setText(tr("%1 · all rows").arg(typeLabel(table.columns[column].type)));
    m_estimate->setVisible(profile && profile->estimated);
    showNote(table, column, problem);
    showFacts(table, column, profile);
    showBars(table, column, profile.value_or(ColumnProfile()));
}

void ProfilePanel::showNote(const Table& table, int column, const QString& problem)
{
    const std::optional<Finding> finding = ViewWords::finding(table, column);
    m_note->clearLinks();
    m_note->setVisible(finding || table.profile.isEmpty());
    if (finding) {
        m_note->setTone(Banner::Tone::Warning);
        m_note->setText(finding->text);
        if (finding->filter) {
            connect(m_note->addLink(tr("Show the rows")), &Button::clicked, this,
                [this, filter = *finding->filter] { emit filterChosen(filter); });
        }
    } else if (problem.isEmpty()) {
        m_note->setTone(Banner::Tone::Info);
        m_note->setText(tr("Working out the profile…"));
    } else {
        m_note->setTone(Banner::Tone::Error);
        m_note->setText(problem);
        connect(m_note->addLink(tr("Try again")), &Button::clicked, this,
            &ProfilePanel::retryRequested);
    }
}

void ProfilePanel::showFacts(
    const Table& table, int column, const std::optional<ColumnProfile>& profile)
{
    const Column& described = table.columns[column];
    const CellFormat format(table, column);
    const ColumnProfile known = profile.value_or(ColumnProfile());
    QString missing = locale().toString(described.missing);
    if (described.missing > 0)
        missing += u" (%1)"_s.arg(formatShare(described.missing, table.rowCount));

    QStringList figures{locale().toString(table.rowCount - described.missing), missing,
        profile ? marked(locale().toString(known.distinct), known.estimated) : QString(),
        format.statistic(known.mean), format.statistic(known.deviation)};
    const bool ordered = described.type != ColumnType::Boolean;
    figures.append(ordered ? format.brief(exactText(described.min)) : QString());
    for (int quantile = 0; quantile < 5; ++quantile)
        figures.append(marked(format.statistic(known.quantiles.at(quantile)), known.estimated));
    figures.append(ordered ? format.brief(exactText(described.max)) : QString());

    for (int row = 0; row < figures.size(); ++row) {
        static_cast<Label*>(m_facts->itemAtPosition(row, 1)->widget())->setText(figures[row]);
        for (const int side : {0, 1})
            m_facts->itemAtPosition(row, side)->widget()->setVisible(!figures[row].isEmpty());
    }
}

void ProfilePanel::showBars(const Table& table, int column, const ColumnProfile& profile)
{
    const auto amount
        = [&](qint64 count) { return marked(locale().toString(count), profile.estimated); };
    QList<ProfileBars::Bar> bars;
    for (int bar = 0; bar < profile.bars.size(); ++bar) {
        const RowFilter filter = barFilter(table, column, profile, bar);
        bars.append({ViewWords::filter(table, filter), amount(profile.bars[bar]), profile.bars[bar],
            filter});
    }
    m_histogram->setBars(bars);
    m_axis->setVisible(!bars.isEmpty());
    if (!bars.isEmpty()) {
        const CellFormat format(table, column);
        m_low->setText(format.brief(exactText(profile.edges.first())));
        m_high->setText(format.brief(exactText(profile.edges.last())));
    }

    bars.clear();
    for (const CommonValue& common : profile.top)
        bars.emplace_back(commonBar(table, column, common)).amount = amount(common.count);
    m_top->setBars(bars);
    m_topTitle->setVisible(!bars.isEmpty());
}

} // namespace assay
