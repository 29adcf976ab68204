#include "ui/data/shown_columns_editor.h"

#include "core/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>

using namespace Qt::StringLiterals;

namespace assay {

ShownColumnsEditor::ShownColumnsEditor(const Table& table, const QSet<int>& hidden, QWidget* parent)
    : Popover(tr("Columns"), tr("Apply"), parent)
    , m_list(new QListWidget)
{
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find a column, and press Enter to go to it"));
    search->setAccessibleName(tr("Find a column"));
    m_list->setAccessibleName(tr("Columns to show"));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedHeight(260);
    for (int column = 0; const Column& each : table.columns) {
        auto* item = new QListWidgetItem(shortened(each.name, 200).simplified());
        item->setData(Qt::UserRole, QString(each.name + u'\n' + each.description));
        item->setCheckState(hidden.contains(column++) ? Qt::Unchecked : Qt::Checked);
        m_list->addItem(item);
    }

    auto* links = new QWidget;
    auto* row = new QHBoxLayout(links);
    row->setContentsMargins({});
    for (const bool ticked : {true, false}) {
        auto* link = new Button(ticked ? tr("Show these") : tr("Hide these"), Button::Role::Link);
        connect(link, &Button::clicked, this, [this, ticked] { tickListed(ticked); });
        row->addWidget(link);
    }
    row->addStretch();
    for (QWidget* part : std::initializer_list<QWidget*>{search, m_list, links})
        addWidget(part);
    setFocusProxy(search);

    connect(search, &QLineEdit::textChanged, this, &ShownColumnsEditor::narrow);
    connect(search, &QLineEdit::returnPressed, this, [this] { jumpTo(m_list->currentRow()); });
    connect(m_list, &QListWidget::itemChanged, this, &ShownColumnsEditor::check);
}

QSet<int> ShownColumnsEditor::hidden() const
{
    QSet<int> columns;
    for (int column = 0; column < m_list->count(); ++column) {
        if (m_list->item(column)->checkState() == Qt::Unchecked)
            columns.insert(column);
    }
    return columns;
}

void ShownColumnsEditor::narrow(const QString& words)
{
    int first = -1;
    for (int column = m_list->count() - 1; column >= 0; --column) {
        const QString text = m_list->item(column)->data(Qt::UserRole).toString();
        const bool found = text.contains(words.trimmed(), Qt::CaseInsensitive);
        m_list->setRowHidden(column, !found);
        first = found ? column : first;
    }
    m_list->setCurrentRow(first);
}

void ShownColumnsEditor::tickListed(bool ticked)
{
    {
        const QSignalBlocker quiet(m_list);
        for (int column = 0; column < m_list->count(); ++column) {
            if (!m_list->isRowHidden(column))
                m_list->item(column)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
        }
    }
    check();
}

void ShownColumnsEditor::jumpTo(int column)
{
    if (column < 0)
        return;
    m_list->item(column)->setCheckState(Qt::Checked);
    accept();
    emit jumpRequested(column);
}

void ShownColumnsEditor::check()
{
    findChild<QAbstractButton*>(u"accept"_s)->setEnabled(hidden().size() < m_list->count());
}

} // namespace assay
