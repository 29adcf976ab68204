#include "ui/data/data_pane.h"

#include "data/hidden_columns.h"
#include "store/privacy.h"
#include "store/table_library.h"
#include "ui/charts/chart_tab.h"
#include "ui/data/paged_table_model.h"
#include "ui/data/shown_result.h"
#include "ui/data/table_explorer.h"
#include "ui/data/table_export_dialog.h"
#include "ui/import/import_banners.h"
#include "ui/import/import_progress_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/label.h"
#include "ui/widgets/popover.h"
#include "ui/widgets/progress_line.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int longestDescription = 500;

} // namespace

DataPane::DataPane(DataService& service, QWidget* parent)
    : QWidget(parent)
    , m_service(service)
    , m_tabs(new QTabBar)
    , m_tabPages(new QStackedWidget)
    , m_fill(new Button(Icon::Zoom, {}))
    , m_problem(new Banner(Banner::Tone::Error))
    , m_resultBanner(new Banner(Banner::Tone::Info))
    , m_banners(new ImportBanners)
    , m_pages(new QStackedWidget)
    , m_placeholder(new EmptyState)
    , m_progress(new ImportProgressView)
    , m_explorer(new TableExplorer(service))
    , m_profiling(new ProgressLine("cancelProfile"))
    , m_chart(new ChartTab(service))
{
    setAccessibleName(tr("Data"));
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->setAccessibleName(tr("Views"));
    addTab(makeDataTab(), tr("Data"));
    addTab(m_chart, tr("Chart"));
    connect(m_tabs, &QTabBar::currentChanged, m_tabPages, &QStackedWidget::setCurrentIndex);
    m_fill->setObjectName("fillWindow"_L1);
    setFillsWindow(false);
    connect(m_fill, &Button::clicked, this, [this] {
        setFillsWindow(!m_fills);
        emit fillWindowToggled(m_fills);
    });

    auto* top = new QHBoxLayout;
    top->setContentsMargins(theme::spaceS, 0, theme::spaceS, 0);
    top->addWidget(m_tabs, 1);
    top->addWidget(m_fill);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(new Divider);
    layout->addWidget(m_tabPages, 1);

    connectExplorer();
    follow();
}

DataPane::~DataPane() = default;

QWidget* DataPane::makeDataTab()
{
    m_problem->setObjectName("problem"_L1);
    m_problem->hide();
    connect(m_problem->addLink(tr("Dismiss")), &Button::clicked, m_problem, &QWidget::hide);
    m_resultBanner->setObjectName("result"_L1);
    connect(m_resultBanner->addLink(tr("Close")), &Button::clicked, this,
        [this] { showTable(QString(m_wanted)); });
    m_placeholder->setObjectName("placeholder"_L1);
    for (QWidget* page : std::initializer_list<QWidget*>{m_placeholder, m_progress, m_explorer})
        m_pages->addWidget(page);

    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_problem);
    layout->addWidget(m_resultBanner);
    layout->addWidget(m_banners);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_profiling);
    m_profiling->setContentsMargins(theme::spaceM, 0, theme::spaceS, theme::spaceS);
    connect(m_profiling, &ProgressLine::cancelled, this,
        [this] { m_library->cancelProfile(m_table->name); });
    return tab;
}

void DataPane::connectExplorer()
{
    connect(m_explorer, &TableExplorer::problem, this, &DataPane::showProblem);
    connect(m_explorer, &TableExplorer::descriptionRequested, this, &DataPane::editDescription);
    connect(m_explorer, &TableExplorer::saveRequested, this, &DataPane::saveView);
    connect(m_explorer, &TableExplorer::exportRequested, this, &DataPane::exportView);
    connect(m_explorer, &TableExplorer::attachRequested, this, &DataPane::attachRequested);
    connect(m_explorer, &TableExplorer::viewChanged, this, [this] {
        RowView rows = m_explorer->model().view();
        rows.sort.clear();
        m_chart->setView(rows.toJson());
    });
    connect(m_explorer, &TableExplorer::profileRequested, this, [this] {
        if (m_result)
            m_result->profile();
        else if (m_library)
            m_library->profileTables();
        follow();
    });
}

void DataPane::setLibrary(TableLibrary* library)
{
    if (m_library)
        m_library->disconnect(this);
    display(std::nullopt, {}, {});
    m_explorer->forgetViews();
    m_library = library;
    m_explorer->setPrivacy(library ? &library->privacy() : nullptr);
    m_saving = 0;
    m_savedResult.reset();
    if (library) {
        connect(library, &TableLibrary::changed, this, &DataPane::follow);
        connect(library, &TableLibrary::profilingProgressed, this, &DataPane::showProfiling);
        connect(library, &TableLibrary::pendingChanged, this, [this] {
            if (!m_table)
                follow();
        });
        connect(library, &TableLibrary::imported, this, [this](const Table& table, qint64 id) {
            if (id != m_saving)
                return;
            m_savedResult.reset();
            showTable(table.name);
        });
        connect(library, &TableLibrary::failed, this, [this](const Error& error, qint64 id) {
            if (id == m_saving && error.kind != Error::Kind::Cancelled)
                showProblem(error.text());
        });
        connect(
            library, &TableLibrary::renamed, this, [this](const QString& name, const QString& now) {
                if (m_wanted == name)
                    m_wanted = now;
            });
    }
    // The tab stays, since what was done in it may have made the project.
    const auto closed = std::move(m_result);
    m_wanted.clear();
    m_problem->hide();
    follow();
}

void DataPane::showTable(const QString& name)
{
    const auto closed = std::move(m_result);
    m_wanted = name;
    m_problem->hide();
    if (m_tabPages->currentWidget() != m_chart || (m_library && !m_library->table(name)))
        m_tabs->setCurrentIndex(0);
    follow();
}

void DataPane::showResult(
    const QString& title, const QString& arrowPath, const QString& variable, int era)
{
    const auto closed = std::exchange(
        m_result, std::make_shared<ShownResult>(m_service, title, arrowPath, variable, era));
    connect(m_result.get(), &ShownResult::changed, this, &DataPane::follow);
    m_problem->hide();
    m_tabs->setCurrentIndex(0);
    follow();
}

void DataPane::showTab(QWidget* widget)
{
    m_tabs->setCurrentIndex(m_tabPages->indexOf(widget));
}

void DataPane::addTab(QWidget* widget, const QString& title)
{
    m_tabPages->addWidget(widget);
    m_tabs->addTab(title);
}

void DataPane::setFillsWindow(bool fills)
{
    m_fills = fills;
    const QString name = fills ? tr("Back to the conversation") : tr("Fill the window");
    m_fill->setGlyph(fills ? Icon::Shrink : Icon::Zoom);
    m_fill->setAccessibleName(name);
    m_fill->setToolTip(plainToolTip(name));
}

QSize DataPane::sizeHint() const
{
    return {440, 600};
}

void DataPane::follow()
{
    m_resultBanner->setVisible(m_result != nullptr);
    if (m_result)
        followResult();
    else
        followLibrary();
    showProfiling();
}

void DataPane::showProfiling()
{
    // For a smaller table the line would only flicker.
    constexpr qint64 leastRows = 250'000;
    const bool isLarge = m_library && m_table && !m_result && m_table->rowCount >= leastRows;
    const auto progress = isLarge ? m_library->profileProgress(m_table->name) : std::nullopt;
    m_profiling->setVisible(progress.has_value());
    m_profiling->setText(tr("Profiling the columns… %L1%").arg(qRound(100 * progress.value_or(0))));
}

QString DataPane::awaitedImport() const
{
    if (!m_library || m_library->table(m_wanted))
        return {};
    if (!m_wanted.isEmpty() && m_library->pendingImport(m_wanted))
        return m_wanted;
    const QList<PendingImport> pending = m_library->pending();
    return pending.isEmpty() || !m_library->tables().isEmpty() ? QString() : pending.first().name;
}

void DataPane::followLibrary()
{
    const QString awaited = awaitedImport();
    std::optional<Table> table = m_library ? m_library->table(m_wanted) : std::nullopt;
    if (!table && m_library && awaited.isEmpty()) {
        if (const QList<Table> tables = m_library->tables(); !tables.isEmpty())
            table = tables.first();
    }
    m_banners->setTable(table ? m_library.data() : nullptr, table ? table->name : QString());
    m_progress->setImport(awaited.isEmpty() ? nullptr : m_library.data(), awaited);
    if (table) {
        m_explorer->setProfileProblem(
            m_library->profileError(table->name).value_or(Error()).text());
        return display(table, m_library->tablePath(*table), table->name);
    }
    display(std::nullopt, {}, {});
    m_placeholder->showMessage(
        Icon::Table, tr("No data yet"), tr("Drop a file on the window to see its rows here."));
    m_pages->setCurrentWidget(
        awaited.isEmpty() ? static_cast<QWidget*>(m_placeholder) : m_progress);
}

void DataPane::followResult()
{
    const QString problem = m_result->error().value_or(Error()).text();
    m_banners->setTable(nullptr, {});
    m_progress->setImport(nullptr, {});
    m_resultBanner->setText(m_result->variable().isEmpty()
            ? tr("The result of “%1”.").arg(m_result->title())
            : tr("The variable %1, as it was when you opened it.").arg(m_result->variable()));
    m_explorer->setProfileProblem(problem);
    std::optional<Table> table = m_result->table();
    if (table && m_library && m_result->era() < m_library->privacy().settings().hidingEra)
        table->hiddenColumns = columnNames(*table);
    display(table, m_result->path(), m_result->variable());
    if (m_table)
        return;
    if (problem.isEmpty())
        m_placeholder->showBusy(tr("Reading %1…").arg(m_result->title()));
    else
        m_placeholder->showMessage(
            Icon::Warning, tr("%1 could not be read").arg(m_result->title()), problem);
    m_pages->setCurrentWidget(m_placeholder);
}

void DataPane::display(
    const std::optional<Table>& table, const QString& path, const QString& source)
{
    const QString shownPath = table ? path : QString();
    const bool sameFile = shownPath == m_explorer->model().path();
    if (sameFile && table == m_table)
        return;
    const bool renamed = table && m_table && table->name != m_table->name;
    m_table = table;
    if (!sameFile || renamed)
        m_chart->setTable(table.value_or(Table()), shownPath);
    m_explorer->setTable(table.value_or(Table()), shownPath, source);
    if (table)
        m_pages->setCurrentWidget(m_explorer);
}

void DataPane::showProblem(const QString& text)
{
    m_problem->setText(text);
    m_problem->show();
}

void DataPane::saveView(const QString& name, const QJsonObject& request, const QString& derivation)
{
    if (!m_library)
        return showProblem(tr("Open a project first, to keep the table in."));
    m_savedResult = m_result;
    m_saving = m_library->deriveTable(
        name, request, m_explorer->model().path(), derivation, m_result ? m_result->era() : 0);
}

void DataPane::exportView()
{
    if (!m_library || !m_table)
        return;
    const PagedTableModel& model = m_explorer->model();
    ExportedTable table{.name = m_table->name,
        .path = model.path(),
        .view = model.view(),
        .rows = model.isBusy() ? -1 : model.viewRows(),
        .width = int(model.columns().size()),
        .columns = model.columns(),
        .owner = m_result};
    QList<int> unhidden = table.columns;
    const auto isHidden = [this](int column) {
        return m_table->hiddenColumns.contains(m_table->columns[column].name);
    };
    if (unhidden.removeIf(isHidden) > 0)
        table.unhidden = unhidden;
    (new TableExportDialog(*m_library, table, this))->show();
}

void DataPane::editDescription(int column, const QPoint& globalPosition)
{
    if (!m_table || m_result || column < 0 || column >= m_table->columns.size())
        return;
    const Column& described = m_table->columns[column];
    auto* popover = new Popover(tr("Describe %1").arg(described.name), tr("Save"), this);
    auto* field = new QLineEdit(described.description);
    field->setAccessibleName(tr("Column description"));
    field->setPlaceholderText(tr("What it means, and its unit. Claude reads this."));
    field->setMaxLength(qMax(longestDescription, int(described.description.size())));
    popover->addWidget(field);
    popover->setFocusProxy(field);
    connect(field, &QLineEdit::returnPressed, popover, &Popover::accept);
    connect(popover, &Popover::accepted, this,
        [this, field, table = m_table->name, name = described.name] {
            if (!m_library)
                return;
            if (const Result<> saved
                = m_library->setColumnDescription(table, name, field->text().trimmed());
                !saved)
                showProblem(saved.error().text());
        });
    popover->showAt(globalPosition);
}

} // namespace assay
