#include "ui/chat/column_chooser.h"

#include "core/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>

using namespace Qt::StringLiterals;

namespace assay {

ColumnChooser::ColumnChooser(const Table& table, Starter starter, QWidget* parent)
    : Popover(tr("Choose columns"), tr("Run"), parent)
    , m_starter(std::move(starter))
{
    setObjectName("columnChooser");
    const QList<Starter::Choice> choices = m_starter.choices(table);
    QWidget* body = m_starter.takesMany() ? makeChecklist(choices.first()) : makePickers(choices);
    addWidget(body);
    setFocusProxy(body);
    showCompleteness();
}

QWidget* ColumnChooser::makePickers(const QList<Starter::Choice>& choices)
{
    auto* pickers = new QWidget;
    auto* form = new QFormLayout(pickers);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (qsizetype place = 0; place < choices.size(); ++place) {
        const Starter::Choice& choice = choices[place];
        auto* picker = new QComboBox;
        picker->setAccessibleName(choice.label);
        picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const QString& name : choice.options)
            picker->addItem(
                name.isEmpty() ? tr("Number of rows") : shortened(name.simplified(), 80));
        picker->setCurrentIndex(static_cast<int>(choice.options.indexOf(m_starter.columns[place])));
        connect(picker, &QComboBox::currentIndexChanged, this,
            [this, place, options = choice.options](int index) {
                m_starter.columns[place] = options.value(index);
                showCompleteness();
            });
        form->addRow(new Label(choice.label), picker);
        if (place == 0)
            pickers->setFocusProxy(picker);
    }
    return pickers;
}

QWidget* ColumnChooser::makeChecklist(const Starter::Choice& choice)
{
    auto* list = new QListWidget;
    list->setAccessibleName(choice.label);
    list->setFrameShape(QFrame::NoFrame);
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QString& name : choice.options) {
        auto* item = new QListWidgetItem(shortened(name.simplified(), 80), list);
        item->setCheckState(m_starter.columns.contains(name) ? Qt::Checked : Qt::Unchecked);
    }
    list->setFixedHeight((std::min(list->count(), 10) * list->sizeHintForRow(0)) + theme::spaceS);
    connect(list, &QListWidget::itemChanged, this, [this, list, options = choice.options] {
        m_starter.columns.clear();
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                m_starter.columns.append(options[row]);
        }
        showCompleteness();
    });
    return list;
}

void ColumnChooser::showCompleteness()
{
    findChild<Button*>(u"accept"_s)->setEnabled(m_starter.isComplete());
}

} // namespace assay
