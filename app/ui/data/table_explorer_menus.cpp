#include "ui/data/table_explorer.h"

#include "store/privacy.h"
#include "ui/data/cell_viewer.h"
#include "ui/data/data_grid.h"
#include "ui/data/filter_editor.h"
#include "ui/data/paged_table_model.h"
#include "ui/data/privacy_prompts.h"
#include "ui/data/profile_panel.h"
#include "ui/data/sheet_view.h"
#include "ui/data/shown_columns_editor.h"
#include "ui/data/view_export.h"
#include "ui/data/view_words.h"
#include "ui/theme/icons.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

QString withKeys(const QString& text, const QKeySequence& keys)
{
    return text + u'\t' + keys.toString(QKeySequence::NativeText);
}

/// A popover with one field, which can be accepted while `valid` holds for its text.
QLineEdit* addValidatedField(
    Popover& popover, const QString& name, const std::function<bool(const QString&)>& valid)
{
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    popover.addWidget(field);
    popover.setFocusProxy(field);
    auto* accept = popover.findChild<QAbstractButton*>(u"accept"_s);
    accept->setEnabled(false);
    QObject::connect(field, &QLineEdit::textChanged, accept,
        [accept, valid](const QString& text) { accept->setEnabled(valid(text)); });
    QObject::connect(field, &QLineEdit::returnPressed, accept, &QAbstractButton::click);
    return field;
}

} // namespace

void TableExplorer::fillViewMenu(QMenu& menu)
{
    menu.clear();
    menu.addAction(
            withKeys(tr("Go to row…"), Qt::CTRL | Qt::Key_G), this, &TableExplorer::askForRow)
        ->setEnabled(m_model->viewRows() > 0);
    menu.addAction(tr("Columns…"), this, &TableExplorer::chooseColumns);
    QAction* profile = menu.addAction(tr("Column profile"), this, &TableExplorer::showProfile);
    profile->setCheckable(true);
    profile->setChecked(!m_profile->isHidden());
    menu.addSeparator();
    menu.addAction(tr("Copy as code"), m_export, &ViewExport::copyCode)
        ->setEnabled(m_export->hasCode());
    menu.addAction(tr("Save as table…"), this, &TableExplorer::askForTableName);
    menu.addAction(tr("Export…"), this, &TableExplorer::exportRequested);
    menu.addAction(
            tr("Attach to a question"), this, [this] { m_export->attach(m_grid->selection()); })
        ->setEnabled(!m_model->isBusy());
}

void TableExplorer::showMenu(int section, bool onCell, const QPoint& globalPosition)
{
    if (section >= m_model->columnCount())
        return;
    auto* menu = new QMenu(this);
    menu->setObjectName("gridMenu"_L1);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Its actions are for these columns.
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, menu, &QMenu::close);
    if (onCell)
        addCellActions(*menu, section);
    addColumnActions(*menu, section);
    addPrivacyAction(*menu, section);
    menu->popup(globalPosition);
}

void TableExplorer::addCellActions(QMenu& menu, int section)
{
    const CellBlock block = m_grid->selection();
    menu.addAction(theme::icon(Icon::Copy), withKeys(tr("Copy"), QKeySequence::Copy), this,
        [this, block] { m_export->copyCells(block, block.wholeColumns); });
    menu.addAction(
        tr("Copy with column names"), this, [this, block] { m_export->copyCells(block, true); });
    menu.addAction(theme::icon(Icon::Zoom), withKeys(tr("View the cell"), Qt::Key_Return), this,
        &TableExplorer::viewCell);

    const QVariant known = m_grid->view().currentIndex().data(ValueRole);
    const QJsonValue value = known.toJsonValue();
    const bool whole = value.toString().size() < PagedTableModel::cellLength;
    const int column = m_model->columns()[section];
    const auto addFilter = [&](const QString& text, FilterTest ifPresent, FilterTest ifMissing) {
        const RowFilter filter = value.isNull() ? RowFilter{column, ifMissing}
                                                : RowFilter{column, ifPresent, {exactText(value)}};
        QAction* action = menu.addAction(text, this, [this, filter] {
            RowView view = m_model->view();
            if (!view.filters.contains(filter))
                view.filters.append(filter);
            setView(view);
        });
        action->setEnabled(known.isValid() && whole);
    };
    addFilter(tr("Keep rows with this value"), FilterTest::Equal, FilterTest::Missing);
    addFilter(tr("Leave out rows with this value"), FilterTest::NotEqual, FilterTest::Present);
    menu.addSeparator();
}

void TableExplorer::addColumnActions(QMenu& menu, int section)
{
    const int column = m_model->columns()[section];
    const QPoint below = m_grid->headerPosition(section);
    const auto addSort = [&](Icon icon, const QString& text, bool descending, bool add) {
        menu.addAction(theme::icon(icon), text, this,
            [this, column, descending, add] { sortBy(column, descending, add); });
    };
    addSort(Icon::ArrowUp, tr("Sort ascending"), false, false);
    addSort(Icon::ArrowDown, tr("Sort descending"), true, false);
    const QList<SortKey>& keys = m_model->view().sort;
    if (!keys.isEmpty() && keys.first().column != column) {
        addSort(Icon::ArrowUp, tr("Then sort ascending"), false, true);
        addSort(Icon::ArrowDown, tr("Then sort descending"), true, true);
    }
    menu.addAction(theme::icon(Icon::Filter), tr("Filter…"), this,
        [this, column, below] { editFilter(-1, {column}, below); });
    menu.addAction(theme::icon(Icon::Chart), tr("Column profile"), this, [this, column] {
        jumpToColumn(column);
        showProfile(true);
    });
    menu.addSeparator();
    menu.addAction(theme::icon(Icon::Pin),
        m_pinned.contains(column) ? tr("Unpin column") : tr("Pin column"), this, [this, column] {
            if (!m_pinned.removeOne(column))
                m_pinned.append(column);
            arrangeColumns();
        });
    menu.addAction(tr("Hide in the grid only"), this,
            [this, column] {
                m_hidden.insert(column);
                arrangeColumns();
            })
        ->setEnabled(m_model->columnCount() > 1);
    menu.addAction(tr("Fit the width"), this, [this, section] { m_grid->fitWidth(section); });
    // Only a table of the project has a file id, and somewhere to keep a description.
    menu.addAction(theme::icon(Icon::Edit), tr("Describe column…\tF2"), this,
            [this, column, below] { emit descriptionRequested(column, below); })
        ->setEnabled(!m_model->table().fileId.isEmpty());
}

void TableExplorer::addPrivacyAction(QMenu& menu, int section)
{
    const Table& table = m_model->table();
    if (!m_privacy || table.fileId.isEmpty())
        return;
    const QString column = table.columns[m_model->columns()[section]].name;
    const bool hidden = table.hiddenColumns.contains(column);
    menu.addSeparator();
    menu.addAction(theme::icon(Icon::Shield),
        hidden ? tr("Show to Claude") : tr("Hide from Claude"), this,
        [this, column, hidden, name = table.name, below = m_grid->headerPosition(section)] {
            const auto complain = [this](const Error& error) { emit problem(error.text()); };
            if (hidden)
                m_privacy->show(name, {column}).or_else(complain);
            else
                PrivacyPrompt{*m_privacy, this, below, complain}.hide({{name, {column}}});
        });
}

QPoint TableExplorer::popoverPosition() const
{
    return m_search->mapToGlobal(QPoint(0, m_search->height() + theme::spaceXs));
}

void TableExplorer::editFilter(int index, const RowFilter& start, const QPoint& globalPosition)
{
    auto* editor = new FilterEditor(m_model->table(), start, this);
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, editor, &QWidget::close);
    connect(editor, &Popover::accepted, this, [this, editor, index] {
        const std::optional<RowFilter> filter = editor->filter();
        if (!filter)
            return;
        RowView view = m_model->view();
        if (index >= 0 && index < view.filters.size())
            view.filters[index] = *filter;
        else if (!view.filters.contains(*filter))
            view.filters.append(*filter);
        setView(view);
    });
    editor->showAt(globalPosition);
}

void TableExplorer::chooseColumns()
{
    auto* chooser = new ShownColumnsEditor(m_model->table(), m_hidden, this);
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, chooser, &QWidget::close);
    connect(chooser, &Popover::accepted, this, [this, chooser] {
        m_hidden = chooser->hidden();
        arrangeColumns();
    });
    connect(chooser, &ShownColumnsEditor::jumpRequested, this, &TableExplorer::jumpToColumn);
    chooser->showAt(popoverPosition());
}

void TableExplorer::askForRow()
{
    if (m_model->viewRows() == 0)
        return;
    const auto rowIn = [this](const QString& text) -> qint64 {
        const qint64 row = parseValue(text, ColumnType::Integer).value_or(QString()).toLongLong();
        return row >= 1 && row <= m_model->viewRows() ? row - 1 : -1;
    };
    auto* popover = new Popover(tr("Go to row"), tr("Go"), this);
    QLineEdit* field = addValidatedField(
        *popover, tr("Row number"), [rowIn](const QString& text) { return rowIn(text) >= 0; });
    field->setPlaceholderText(tr("1 to %1").arg(locale().toString(m_model->viewRows())));
    connect(popover, &Popover::accepted, this, [this, field, rowIn] {
        if (const qint64 row = rowIn(field->text()); row >= 0)
            m_grid->goToRow(row);
        m_grid->setFocus();
    });
    popover->showAt(popoverPosition());
}

void TableExplorer::askForTableName()
{
    auto* popover = new Popover(tr("Save as table"), tr("Save"), this);
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, popover, &QWidget::close);
    QLineEdit* field = addValidatedField(
        *popover, tr("Table name"), [](const QString& text) { return !text.trimmed().isEmpty(); });
    field->setText(plainName(m_model->table().name + "_view"_L1, {}));
    field->selectAll();
    connect(popover, &Popover::accepted, this, [this, field] {
        const QString view = ViewWords::view(m_model->table(), m_model->view());
        const QString source = m_model->table().name;
        emit saveRequested(field->text().trimmed(), m_export->saveRequest(),
            view.isEmpty() ? source : u"%1: %2"_s.arg(source, view));
    });
    popover->showAt(popoverPosition());
}

void TableExplorer::viewCell()
{
    if (m_grid->selection().cells() > 0)
        (new CellViewer(m_service, *m_model, m_grid->currentRow(), m_grid->currentSection(), this))
            ->show();
}

} // namespace assay
