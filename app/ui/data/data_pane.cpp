#include "ui/data/data_pane.h"

#include "core/text.h"
#include "store/table_library.h"
#include "ui/data/data_grid.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/label.h"
#include "ui/widgets/popover.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int noticesAtFirst = 2;
constexpr int longestNotice = 300;
constexpr int longestDescription = 500;

} // namespace

DataPane::DataPane(DataService& service, QWidget* parent)
    : QWidget(parent)
    , m_problem(new Banner(Banner::Tone::Error))
    , m_source(new Banner(Banner::Tone::Info))
    , m_notices(new Banner(Banner::Tone::Warning))
    , m_pages(new QStackedWidget)
    , m_placeholder(new EmptyState)
    , m_grid(new DataGrid(service))
    , m_footer(new QWidget)
    , m_count(new Label({}, TextRole::Small, Color::Muted))
    , m_name(new Label({}, TextRole::Small, Color::Muted))
{
    setAccessibleName(tr("Data"));
    m_problem->setObjectName("problem"_L1);
    m_source->setObjectName("source"_L1);
    m_notices->setObjectName("notices"_L1);
    m_count->setObjectName("rowCount"_L1);
    m_name->setOverflow(Label::Overflow::Elide);
    m_name->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_pages->addWidget(m_placeholder);
    m_pages->addWidget(m_grid);
    m_problem->hide();
    connect(m_problem->addLink(tr("Dismiss")), &Button::clicked, m_problem, &QWidget::hide);

    auto* tabs = new QTabBar;
    tabs->addTab(tr("Data"));
    tabs->setExpanding(false);
    tabs->setFocusPolicy(Qt::NoFocus);
    tabs->setAccessibleName(tr("Views"));
    auto* top = new QHBoxLayout;
    top->setContentsMargins(theme::spaceS, 0, theme::spaceS, 0);
    top->addWidget(tabs);

    auto* counts = new QHBoxLayout;
    counts->setContentsMargins(theme::spaceM, theme::spaceS, theme::spaceM, theme::spaceS);
    counts->setSpacing(theme::spaceM);
    counts->addWidget(m_count);
    counts->addWidget(m_name, 1);
    auto* footer = new QVBoxLayout(m_footer);
    footer->setContentsMargins({});
    footer->setSpacing(0);
    footer->addWidget(new Divider);
    footer->addLayout(counts);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(new Divider);
    for (Banner* banner : {m_problem, m_source, m_notices})
        layout->addWidget(banner);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_footer);

    connect(m_placeholder, &EmptyState::actionTriggered, this, [this] {
        m_table.reset();
        followLibrary();
    });
    connect(m_grid, &DataGrid::descriptionRequested, this, &DataPane::editDescription);
    connect(m_grid, &DataGrid::copyFailed, this, &DataPane::showProblem);
    connect(m_grid, &DataGrid::readFailed, this, [this](const Error& error) {
        m_placeholder->showMessage(Icon::Warning, tr("The rows could not be read"), error.text());
        m_placeholder->setAction(tr("Try again"));
        m_pages->setCurrentWidget(m_placeholder);
    });
    followLibrary();
}

void DataPane::setLibrary(TableLibrary* library)
{
    if (m_library)
        m_library->disconnect(this);
    m_library = library;
    m_table.reset();
    if (library) {
        connect(library, &TableLibrary::changed, this, &DataPane::followLibrary);
        connect(library, &TableLibrary::pendingChanged, this,
            [this] { m_table ? showSourceState() : followLibrary(); });
    }
    showTable({});
}

void DataPane::showTable(const QString& name)
{
    m_wanted = name;
    m_allNotices = false;
    m_problem->hide();
    followLibrary();
}

QSize DataPane::sizeHint() const
{
    return {440, 600};
}

std::optional<PendingImport> DataPane::pendingImport(const QString& name) const
{
    for (const PendingImport& pending : m_library ? m_library->pending() : QList<PendingImport>()) {
        if (name.isEmpty() || pending.name == name)
            return pending;
    }
    return std::nullopt;
}

void DataPane::followLibrary()
{
    std::optional<Table> table = m_library ? m_library->table(m_wanted) : std::nullopt;
    if (!table && m_library && (m_wanted.isEmpty() || !pendingImport(m_wanted))) {
        if (const QList<Table> tables = m_library->tables(); !tables.isEmpty())
            table = tables.first();
    }
    const bool differs = table != m_table;
    m_table = table;
    m_footer->setVisible(table.has_value());
    showNotices();
    showSourceState();
    if (!table)
        return showPlaceholder();
    if (!differs)
        return;

    m_grid->setTable(*table, m_library->tablePath(*table));
    m_pages->setCurrentWidget(m_grid);
    m_count->setText(formatRows(table->rowCount));
    m_name->setText(table->name);
}

void DataPane::showPlaceholder()
{
    m_grid->setTable({}, {});
    m_pages->setCurrentWidget(m_placeholder);
    const std::optional<PendingImport> pending = pendingImport(m_wanted);
    if (!pending)
        m_placeholder->showMessage(
            Icon::Table, tr("No data yet"), tr("Drop a file on the window to see its rows here."));
    else if (pending->error)
        m_placeholder->showMessage(
            Icon::Warning, tr("%1 could not be read").arg(pending->name), pending->error->text());
    else
        m_placeholder->showBusy(tr("Reading %1…").arg(pending->name));
}

void DataPane::showNotices()
{
    const QList<Notice> notices = m_table ? m_table->notices : QList<Notice>();
    QStringList lines;
    for (const Notice& notice : notices.mid(0, m_allNotices ? -1 : noticesAtFirst))
        lines.append(shortened(notice.message(), longestNotice));
    m_notices->setText(lines.join(u'\n'));
    m_notices->setVisible(!notices.isEmpty());
    m_notices->clearLinks();
    if (notices.size() <= noticesAtFirst)
        return;
    const QString text = m_allNotices ? tr("Show less") : tr("Show all %1").arg(notices.size());
    connect(m_notices->addLink(text), &Button::clicked, this, [this] {
        m_allNotices = !m_allNotices;
        showNotices();
    });
}

void DataPane::showSourceState()
{
    m_source->clearLinks();
    if (!m_table || !m_library)
        return m_source->hide();
    const std::optional<PendingImport> pending = pendingImport(m_table->name);
    const SourceState state = m_library->sourceState(m_table->name);
    const bool failed = pending && pending->error;
    m_source->setTone(failed ? Banner::Tone::Error : Banner::Tone::Info);
    m_source->setVisible(pending || state != SourceState::Unchanged);
    if (pending && !failed)
        return m_source->setText(tr("Reading the file again…"));
    if (!failed && state == SourceState::Missing)
        return m_source->setText(
            tr("The original file has moved or is gone. This is the stored copy."));

    m_source->setText(
        failed ? pending->error->text() : tr("The file has changed since it was read."));
    connect(m_source->addLink(tr("Refresh")), &Button::clicked, this,
        [this, pending, name = m_table->name] {
            if (!m_library)
                return;
            if (pending)
                m_library->dismiss(pending->id);
            if (const Result<qint64> started = m_library->refresh(name); !started)
                showProblem(started.error().text());
        });
}

void DataPane::showProblem(const QString& text)
{
    m_problem->setText(text);
    m_problem->show();
}

void DataPane::editDescription(int column)
{
    if (!m_table || column < 0 || column >= m_table->columns.size())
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
    popover->showAt(m_grid->headerPosition(column));
}

} // namespace assay
