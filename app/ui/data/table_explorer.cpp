#include "ui/data/table_explorer.h"

#include "ui/data/chip_bar.h"
#include "ui/data/filter_editor.h"
#include "ui/data/grid_footer.h"
#include "ui/data/paged_table_model.h"
#include "ui/data/profile_panel.h"
#include "ui/data/sheet_view.h"
#include "ui/data/view_export.h"
#include "ui/data/view_words.h"
#include "ui/widgets/button.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/empty_state.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int typingPauseMs = 200;
constexpr int longestSearch = 500;
constexpr int profileBesideFrom = 780;
constexpr int profileExtent = 340;

bool isGoToRow(const QKeyEvent& key)
{
    return key.keyCombination() == (Qt::CTRL | Qt::Key_G);
}

} // namespace

TableExplorer::TableExplorer(DataService& service, QWidget* parent)
    : QWidget(parent)
    , m_service(service)
    , m_model(new PagedTableModel(service, this))
    , m_export(new ViewExport(service, *m_model, this))
    , m_search(new QLineEdit)
    , m_chips(new ChipBar)
    , m_splitter(new QSplitter(Qt::Vertical))
    , m_rows(new QStackedWidget)
    , m_grid(new DataGrid(*m_model))
    , m_noRows(new EmptyState)
    , m_profile(new ProfilePanel)
    , m_footer(new GridFooter(service, *m_model))
{
    m_rows->addWidget(m_grid);
    m_rows->addWidget(m_noRows);
    m_splitter->addWidget(m_rows);
    m_splitter->addWidget(m_profile);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setHandleWidth(1);
    m_profile->hide();
    setFocusProxy(m_grid);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeToolbar());
    layout->addWidget(m_chips);
    layout->addWidget(m_splitter, 1);
    layout->addWidget(new Divider);
    layout->addWidget(m_footer);
    connectParts();
}

QBoxLayout* TableExplorer::makeToolbar()
{
    m_search->setObjectName("searchRows"_L1);
    m_search->setPlaceholderText(tr("Search rows"));
    m_search->setAccessibleName(tr("Search rows"));
    m_search->setClearButtonEnabled(true);
    m_search->setMaxLength(longestSearch);
    if (auto* clear = m_search->findChild<QAbstractButton*>())
        clear->setAccessibleName(tr("Clear the search"));
    m_typing.setSingleShot(true);
    connect(m_search, &QLineEdit::textEdited, this, [this] { m_typing.start(typingPauseMs); });
    connect(m_search, &QLineEdit::returnPressed, this, &TableExplorer::applySearch);
    connect(&m_typing, &QTimer::timeout, this, &TableExplorer::applySearch);

    auto* filter = new Button(tr("Filter"));
    filter->setObjectName("addFilter"_L1);
    filter->setGlyph(Icon::Plus);
    connect(filter, &Button::clicked, this,
        [this] { editFilter(-1, {currentColumn()}, popoverPosition()); });
    auto* more = new Button(Icon::More, tr("More for this view"));
    more->setObjectName("viewActions"_L1);
    more->setMenu(new QMenu(this));
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillViewMenu(*more->menu()); });

    auto* toolbar = new QHBoxLayout;
    toolbar->setContentsMargins(theme::spaceM, theme::spaceS, theme::spaceS, theme::spaceS);
    toolbar->setSpacing(theme::spaceS);
    toolbar->addWidget(m_search, 1);
    toolbar->addWidget(filter);
    toolbar->addWidget(more);
    return toolbar;
}

void TableExplorer::connectParts()
{
    connect(m_model, &PagedTableModel::progressed, this, &TableExplorer::showRowsOrWhyNot);
    connect(m_model, &PagedTableModel::failed, this, [this](const Error& error) {
        m_readProblem = error.text();
        showRowsOrWhyNot();
    });
    connect(m_noRows, &EmptyState::actionTriggered, this, [this] {
        setView(m_readProblem.isEmpty() ? RowView{.sort = m_model->view().sort} : m_model->view());
    });
    connect(m_chips, &ChipBar::clearRequested, this, [this] {
        m_hidden.clear();
        arrangeColumns();
        setView({});
    });

    connect(m_grid, &DataGrid::selectionChanged, this, [this] {
        m_footer->setSelection(m_grid->selection());
        if (m_grid->currentSection() >= 0 && currentColumn() != m_profiled)
            followProfile();
    });
    connect(m_grid, &DataGrid::columnClicked, this, [this] { showProfile(true); });
    connect(m_grid, &DataGrid::sortClicked, this,
        [this](int section, bool add) { cycleSort(m_model->columns()[section], add); });
    connect(m_grid, &DataGrid::cellActivated, this, &TableExplorer::viewCell);
    connect(m_grid, &DataGrid::menuRequested, this, &TableExplorer::showMenu);
    connect(m_grid, &DataGrid::descriptionRequested, this, [this](int section) {
        emit descriptionRequested(
            m_model->columns().value(section, -1), m_grid->headerPosition(section));
    });
    connect(&m_grid->view(), &GridView::copyRequested, this,
        [this] { m_export->copyCells(m_grid->selection(), m_grid->selection().wholeColumns); });

    connect(m_export, &ViewExport::copied, m_footer, &GridFooter::flash);
    connect(m_export, &ViewExport::failed, this, &TableExplorer::problem);
    connect(m_export, &ViewExport::attachReady, this, &TableExplorer::attachRequested);
    connect(m_profile, &ProfilePanel::filterChosen, this, &TableExplorer::toggleFilter);
    connect(m_profile, &ProfilePanel::retryRequested, this, &TableExplorer::profileRequested);
    connect(m_profile, &ProfilePanel::closeRequested, this, [this] { showProfile(false); });
    connect(m_footer, &GridFooter::findingChosen, this, [this](const Finding& finding) {
        if (finding.column >= 0) {
            jumpToColumn(finding.column);
            showProfile(true);
        }
        if (finding.filter && !m_model->view().filters.contains(*finding.filter))
            toggleFilter(*finding.filter);
    });
}

QString TableExplorer::memoryKey() const
{
    QString key = m_model->table().name;
    for (const Column& column : m_model->table().columns)
        key += u'\0' + column.name + u'\0' + columnTypeName(column.type);
    return key;
}

void TableExplorer::setTable(const Table& table, const QString& path, const QString& source)
{
    const bool same = path == m_model->path();
    if (!same)
        m_remembered.insert(memoryKey(), {m_model->view(), m_pinned, m_hidden});
    m_export->setSource(source);
    m_grid->view().setAccessibleName(tr("Rows of %1").arg(table.name));
    m_model->setTable(table, path);
    if (!same) {
        const Arrangement earlier = m_remembered.value(memoryKey());
        m_pinned = earlier.pinned;
        m_hidden = earlier.hidden;
        m_typing.stop();
        m_profile->hide();
        m_grid->startOver();
        arrangeColumns();
        setView(earlier.view);
    }
    m_footer->followTable();
    followProfile();
}

void TableExplorer::setProfileProblem(const QString& problem)
{
    if (std::exchange(m_profileProblem, problem) != problem)
        followProfile();
}

void TableExplorer::setView(const RowView& view)
{
    m_readProblem.clear();
    if (!m_typing.isActive() && m_search->text().trimmed() != view.search)
        m_search->setText(view.search);
    m_model->setView(view);
    m_profile->setView(view);
    showChips();
    showRowsOrWhyNot();
    emit viewChanged();
}

void TableExplorer::applySearch()
{
    m_typing.stop();
    RowView view = m_model->view();
    view.search = m_search->text().trimmed();
    view.searchNumber = parseValue(view.search, ColumnType::Decimal).value_or(QString());
    setView(view);
}

void TableExplorer::sortBy(int column, std::optional<bool> descending, bool add)
{
    RowView view = m_model->view();
    if (!add)
        view.sort.clear();
    const auto known = std::ranges::find(view.sort, column, &SortKey::column);
    if (known == view.sort.end() && descending)
        view.sort.append({column, *descending});
    else if (descending)
        known->descending = *descending;
    else if (known != view.sort.end())
        view.sort.erase(known);
    setView(view);
}

void TableExplorer::cycleSort(int column, bool add)
{
    const QList<SortKey>& keys = m_model->view().sort;
    const bool descended = keys.contains(SortKey{column, true});
    sortBy(column, descended ? std::nullopt : std::optional(keys.contains(SortKey{column, false})),
        add);
}

/// It takes the place of the column's other filters, since two bars have no row in common.
void TableExplorer::toggleFilter(const RowFilter& filter)
{
    RowView view = m_model->view();
    const bool wasOn = view.filters.contains(filter);
    view.filters.removeIf([&](const RowFilter& other) {
        const bool ofRows
            = filter.test == FilterTest::DuplicateRows || other.test == FilterTest::DuplicateRows;
        return other == filter || (!wasOn && !ofRows && other.column == filter.column);
    });
    if (!wasOn)
        view.filters.append(filter);
    setView(view);
}

void TableExplorer::arrangeColumns()
{
    m_pinned.removeIf([this](int column) { return m_hidden.contains(column); });
    QList<int> columns = m_pinned;
    for (int column = 0; column < m_model->table().columns.size(); ++column) {
        if (!m_hidden.contains(column) && !m_pinned.contains(column))
            columns.append(column);
    }
    m_grid->setColumns(columns, int(m_pinned.size()));
    showChips();
}

void TableExplorer::showChips()
{
    const Table& table = m_model->table();
    const RowView& view = m_model->view();
    QList<ChipBar::Entry> chips;
    for (int index = 0; const RowFilter& filter : view.filters) {
        RowView without = view;
        without.filters.removeAt(index);
        chips.append({Icon::Filter, ViewWords::filter(table, filter),
            [this, index, filter](const QPoint& position) {
                if (FilterEditor::canEdit(filter))
                    editFilter(index, filter, position);
            },
            [this, without] { setView(without); }});
        ++index;
    }
    for (const SortKey& key : view.sort) {
        chips.append(
            {key.descending ? Icon::ArrowDown : Icon::ArrowUp, ViewWords::sortKey(table, key),
                [this, key](const QPoint&) { sortBy(key.column, !key.descending, true); },
                [this, key] { sortBy(key.column, std::nullopt, true); }});
    }
    if (!m_hidden.isEmpty()) {
        chips.append({Icon::Table, tr("%n column(s) hidden", nullptr, int(m_hidden.size())),
            [this](const QPoint&) { chooseColumns(); },
            [this] {
                m_hidden.clear();
                arrangeColumns();
            }});
    }
    if (m_chips->isAncestorOf(focusWidget()))
        m_search->setFocus();
    m_chips->setEntries(chips);
}

void TableExplorer::showRowsOrWhyNot()
{
    const bool noMatch = m_model->viewRows() == 0 && m_model->shownView().dropsRows();
    if (!m_readProblem.isEmpty()) {
        m_noRows->showMessage(Icon::Warning, tr("The rows could not be read"), m_readProblem);
        m_noRows->setAction(tr("Try again"));
    } else if (noMatch) {
        m_noRows->showMessage(Icon::Search, tr("No rows match"));
        m_noRows->setAction(tr("Show all rows"));
    }
    m_rows->setCurrentIndex(noMatch || !m_readProblem.isEmpty() ? 1 : 0);
}

int TableExplorer::currentColumn() const
{
    return m_model->columns().value(qMax(0, m_grid->currentSection()));
}

void TableExplorer::jumpToColumn(int column)
{
    if (m_hidden.remove(column))
        arrangeColumns();
    m_grid->selectColumn(int(m_model->columns().indexOf(column)));
    m_grid->setFocus();
}

void TableExplorer::showProfile(bool shown)
{
    if (shown == !m_profile->isHidden())
        return;
    m_profile->setVisible(shown);
    const bool beside = m_splitter->orientation() == Qt::Horizontal;
    const int room = beside ? m_splitter->width() : m_splitter->height();
    const int extent = qMin(profileExtent, room / 2);
    m_splitter->setSizes({room - extent, extent});
    followProfile();
}

void TableExplorer::followProfile()
{
    if (m_profile->isHidden() || m_model->columnCount() == 0)
        return;
    m_profiled = currentColumn();
    m_profile->showColumn(m_model->table(), m_profiled, m_profileProblem);
}

void TableExplorer::resizeEvent(QResizeEvent*)
{
    const bool beside = width() >= profileBesideFrom;
    if (beside == (m_splitter->orientation() == Qt::Horizontal))
        return;
    m_splitter->setOrientation(beside ? Qt::Horizontal : Qt::Vertical);
    m_profile->setStacked(beside);
    const int room = beside ? width() : m_splitter->height();
    m_splitter->setSizes({room - qMin(profileExtent, room / 2), qMin(profileExtent, room / 2)});
}

bool TableExplorer::event(QEvent* event)
{
    // With the focus in here, Find is for rows and not for conversations.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.matches(QKeySequence::Find) || isGoToRow(key)) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void TableExplorer::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Find)) {
        m_search->setFocus();
        m_search->selectAll();
    } else if (isGoToRow(*event)) {
        askForRow();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace assay
