#include "ui/data/grid_footer.h"

#include "core/text.h"
#include "ui/data/paged_table_model.h"
#include "ui/data/view_words.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spinner.h"

#include <QHBoxLayout>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int selectionSettlesMs = 60;
constexpr int flashMs = 2000;
constexpr int mostListedFindings = 25;

QString totalsText(const QJsonObject& totals)
{
    const QString count = QLocale().toString(totals[u"count"].toInteger());
    const CellFormat amounts(Table{.columns = {{.type = ColumnType::Decimal}}}, 0);
    // Text has no sum, and nor have infinities of both signs.
    if (exactText(totals[u"sum"]).isEmpty())
        return GridFooter::tr("Count %1").arg(count);
    return GridFooter::tr("Count %1 · Sum %2 · Mean %3")
        .arg(count, amounts.shown(totals[u"sum"]), amounts.statistic(totals[u"mean"]));
}

} // namespace

GridFooter::GridFooter(DataService& service, const PagedTableModel& model, QWidget* parent)
    : QWidget(parent)
    , m_service(service)
    , m_model(model)
    , m_count(new Label({}, TextRole::Small, Color::Muted))
    , m_spinner(new Spinner)
    , m_findings(new Button({}, Button::Role::Quiet))
    , m_totals(new Label({}, TextRole::Small, Color::Muted))
{
    m_count->setObjectName("rowCount"_L1);
    m_totals->setObjectName("totals"_L1);
    m_totals->setOverflow(Label::Overflow::Elide);
    m_totals->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_findings->setObjectName("findings"_L1);
    m_findings->setGlyph(Icon::Warning);
    m_findings->setColor(Color::Warning);
    m_findings->setMenu(new QMenu(this));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(theme::spaceM, 0, theme::spaceM, 0);
    layout->setSpacing(theme::spaceS);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(m_count);
    layout->addWidget(m_spinner);
    layout->addWidget(m_findings);
    layout->addWidget(m_totals, 1);
    setFixedHeight(m_count->sizeHint().height() + 2 * theme::spaceS);

    m_settling.setSingleShot(true);
    m_flashing.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &GridFooter::requestTotals);
    connect(&m_flashing, &QTimer::timeout, this, [this] { showTotals(m_totalsText); });
    connect(&model, &PagedTableModel::progressed, this, &GridFooter::showCount);
}

void GridFooter::followTable()
{
    showCount();
    listFindings();
    showTotals(m_totalsText);
}

void GridFooter::showCount()
{
    const QString all = formatRows(m_model.table().rowCount);
    m_spinner->setVisible(m_model.isBusy());
    if (m_model.isBusy())
        m_count->setText(m_model.view().dropsRows() ? tr("Filtering…") : tr("Sorting…"));
    else if (m_model.shownView().dropsRows())
        m_count->setText(tr("%1 of %2").arg(locale().toString(m_model.viewRows()), all));
    else
        m_count->setText(all);
}

void GridFooter::listFindings()
{
    const Table& table = m_model.table();
    QMenu* menu = m_findings->menu();
    menu->clear();
    const auto list = [&](const Finding& finding) {
        menu->addAction(QString(finding.text).replace(u'&', "&&"_L1).replace(u'\t', u' '), this,
            [this, finding] { emit findingChosen(finding); });
    };
    int count = 0;
    if (const std::optional<Finding> rows = ViewWords::duplicates(table)) {
        list(*rows);
        ++count;
    }
    for (int column = 0; column < table.columns.size(); ++column) {
        if (columnTrouble(table, column) != Trouble::None && ++count <= mostListedFindings)
            list(ViewWords::finding(table, column).value_or(Finding()));
    }
    if (count > mostListedFindings)
        menu->addAction(tr("The others are marked in their columns’ headers."))->setEnabled(false);
    m_findings->setText(tr("%n to check", nullptr, count));
    m_findingCount = count;
}

void GridFooter::setSelection(const CellBlock& block)
{
    m_block = block;
    m_job = std::make_unique<QObject>();
    m_settling.stop();
    m_flashing.stop();
    const bool several = block.cells() > 1 || (block.cells() > 0 && block.wholeColumns);
    showTotals(several ? u"…"_s : QString());
    if (several && !m_model.isBusy())
        m_settling.start(selectionSettlesMs);
}

void GridFooter::requestTotals()
{
    const QJsonObject request{{u"type"_s, u"explore.totals"_s},
        {u"view"_s, m_model.shownView().toJson()}, {u"every_row"_s, m_block.wholeColumns},
        {u"first_row"_s, m_block.top}, {u"rows"_s, m_block.rows()},
        {u"columns"_s, columnsToJson(m_model.columns().mid(m_block.left, m_block.width()))}};
    m_service.request(
        request, {m_model.path()}, {}, m_job.get(), {}, [this](const Result<QJsonObject>& totals) {
            showTotals(totals ? totalsText(*totals) : totals.error().text());
        });
}

void GridFooter::showTotals(const QString& text)
{
    m_totalsText = text;
    if (!m_flashing.isActive())
        m_totals->setText(text.isEmpty() ? m_model.table().name : text);
    makeRoom();
}

/// In a narrow pane the totals come first, since a sum that is cut short is of no use.
void GridFooter::makeRoom()
{
    const int spare
        = width() - 2 * theme::spaceM - m_totals->fontMetrics().horizontalAdvance(m_totalsText);
    const int forCount = m_count->sizeHint().width() + theme::spaceS;
    const int forBoth = forCount + m_findings->sizeHint().width() + theme::spaceS;
    m_count->setVisible(m_totalsText.isEmpty() || spare >= forCount);
    m_findings->setVisible(m_findingCount > 0 && (m_totalsText.isEmpty() || spare >= forBoth));
}

void GridFooter::resizeEvent(QResizeEvent*)
{
    makeRoom();
}

void GridFooter::flash(const QString& message)
{
    m_totals->setText(message);
    m_flashing.start(flashMs);
}

} // namespace assay
