#include "ui/settings/custom_profile_list.h"

#include "execution/profile.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace assay {

CustomProfileList::CustomProfileList(const QString& title, const QString& example,
    QStringList entries, Reader reader, QWidget* parent)
    : QWidget(parent)
    , m_entries(std::move(entries))
    , m_reader(std::move(reader))
    , m_rows(new QVBoxLayout)
    , m_tools(new QHBoxLayout)
    , m_field(new QLineEdit)
    , m_problem(new Banner(Banner::Tone::Error))
{
    m_field->setObjectName("entry");
    m_field->setAccessibleName(title);
    m_field->setPlaceholderText(example);
    auto* confirm = new Button(tr("Add"));
    confirm->setObjectName("add");
    const auto addTyped = [this] { add(m_field->text()); };
    connect(confirm, &Button::clicked, this, addTyped);
    connect(m_field, &QLineEdit::returnPressed, this, addTyped);
    connect(m_field, &QLineEdit::textEdited, m_problem, &QWidget::hide);
    m_tools->addWidget(m_field, 1);
    m_tools->addWidget(confirm);
    m_tools->setSpacing(theme::spaceS);
    m_problem->setRounded(true);
    m_problem->hide();
    m_rows->setSpacing(0);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::spaceXs);
    column->addLayout(m_tools);
    column->addWidget(m_problem);
    column->addLayout(m_rows);
    for (const QString& entry : std::as_const(m_entries))
        addRow(entry);
}

void CustomProfileList::add(const QString& typed)
{
    if (typed.trimmed().isEmpty())
        return;
    const Result<QString> entry = m_entries.size() < Profile::maxListed
        ? m_reader(typed.trimmed())
        : badInput(tr("The list is full. It holds %1 entries.").arg(Profile::maxListed));
    m_problem->setText(entry ? QString() : entry.error().text());
    m_problem->setVisible(!entry);
    if (!entry)
        return;
    m_field->clear();
    if (m_entries.contains(*entry))
        return;
    m_entries.append(*entry);
    addRow(*entry);
    emit changed(m_entries);
}

void CustomProfileList::addTool(QWidget* tool)
{
    QWidget* previous = m_tools->itemAt(m_tools->count() - 1)->widget();
    m_tools->addWidget(tool);
    setTabOrder(previous, tool);
}

void CustomProfileList::addRow(const QString& entry)
{
    auto* row = new QWidget;
    auto* text = new Label(entry, TextRole::Small);
    text->setOverflow(Label::Overflow::Elide);
    auto* remove = new Button(Icon::Close, tr("Remove %1").arg(entry));
    remove->setObjectName("remove");
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(theme::spaceS, 0, 0, 0);
    line->addWidget(text, 1);
    line->addWidget(remove);
    QWidget* previous = m_rows->isEmpty()
        ? m_tools->itemAt(m_tools->count() - 1)->widget()
        : m_rows->itemAt(m_rows->count() - 1)->widget()->findChild<Button*>();
    m_rows->addWidget(row);
    setTabOrder(previous, remove);

    connect(remove, &Button::clicked, this, [this, row, entry] {
        m_field->setFocus();
        m_rows->removeWidget(row);
        row->hide();
        row->deleteLater();
        m_entries.removeAll(entry);
        emit changed(m_entries);
    });
}

} // namespace assay
