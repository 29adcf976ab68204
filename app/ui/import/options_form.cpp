#include "ui/import/options_form.h"

#include "core/text.h"
#include "data/table_parts.h"
#include "ui/import/option_fields.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int mostSkippedLines = 1'000'000;
constexpr int mostHeaderRows = 5;
constexpr int mostFooterRows = 30;
constexpr int longestMarkerList = 1000;

OptionField::Value optionValue(const ImportOptions& options, const QString& key)
{
    return options.contains(key) ? OptionField::Value(options.value(key)) : std::nullopt;
}

} // namespace

OptionsForm::OptionsForm(QWidget* parent)
    : QWidget(parent)
    , m_form(new QFormLayout(this))
    , m_column(new QComboBox)
    , m_type(OptionField::makeList(ImportWords::choicesFor(u"type"_s)))
    , m_allText(new QCheckBox(tr("Keep other columns as text")))
{
    m_form->setContentsMargins(theme::spaceL, theme::spaceL, theme::spaceL, theme::spaceL);
    m_form->setHorizontalSpacing(theme::spaceM);
    m_form->setVerticalSpacing(theme::spaceS);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->setLabelAlignment(Qt::AlignLeft);

    const auto addList
        = [this](const QString& key, const QString& title, const OptionField::Typed& typed = {}) {
              addField(key, title, OptionField::makeList(ImportWords::choicesFor(key), typed));
          };
    addList(u"member"_s, tr("File"));
    addList(u"sheet"_s, tr("Sheet or table"));
    addList(u"encoding"_s, tr("Encoding"));
    addList(
        u"separator"_s, tr("Separator"), {tr("Another character"), tr("Type the character"), 1});
    addList(u"quote"_s, tr("Quotes"));
    addList(u"escape"_s, tr("Inner quotes"));
    addField(u"skip"_s, tr("Lines to skip"), OptionField::makeCount(mostSkippedLines));
    addField(u"header"_s, tr("Header rows"), OptionField::makeCount(mostHeaderRows));
    addField(u"footer"_s, tr("Footer rows"), OptionField::makeCount(mostFooterRows));
    addList(u"decimal"_s, tr("Numbers"));
    addList(u"dates"_s, tr("Dates"));
    addList(u"missing"_s, tr("Missing values"),
        {tr("These markers"), tr("Such as %1").arg(u"NA|-99"), longestMarkerList});
    addTypeFields();
    present();
}

void OptionsForm::addField(const QString& key, const QString& title, OptionField* field)
{
    addRow(title, field, field->control(), key);
    m_fields.insert(key, field);
    connect(field, &OptionField::edited, this,
        [this, key](const OptionField::Value& value) { edit(key, value); });
}

void OptionsForm::addRow(
    const QString& title, QWidget* field, QWidget* control, const QString& name)
{
    control->setObjectName(name);
    control->setAccessibleName(title);
    auto* label = new Label(title);
    label->setMinimumHeight(control->sizeHint().height());
    m_form->addRow(label, field);
}

void OptionsForm::addTypeFields()
{
    m_form->addRow(new Divider);
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addRow(tr("Column"), m_column, m_column, u"column"_s);
    addRow(tr("Its type"), m_type, m_type->control(), u"type"_s);
    m_allText->setObjectName("allText");
    m_form->addRow(m_allText);
    connect(m_column, &QComboBox::currentIndexChanged, this, [this](int column) {
        presentType();
        emit columnChosen(column);
    });
    connect(m_type, &OptionField::edited, this,
        [this](const OptionField::Value& value) { edit(typeKey(), value); });
    connect(m_allText, &QCheckBox::clicked, this,
        [this](bool on) { edit(u"types"_s, on ? OptionField::Value(u"text"_s) : std::nullopt); });
}

void OptionsForm::setOptions(const ImportOptions& options)
{
    m_options = options;
    present();
}

void OptionsForm::showReading(const Table& table)
{
    // These apply to every format, whether or not a column has called for them.
    m_keys = table.used.keys() << u"decimal"_s << u"dates"_s << u"missing"_s << u"types"_s;
    for (const auto& [key, value] : table.used.asKeyValueRange()) {
        if (!table.options.contains(key))
            m_guesses.insert(key, value == u"auto" ? QString() : value);
    }
    if (!table.parts.isEmpty()) {
        QList<OptionChoice> parts;
        for (const SourcePart& part : table.parts)
            parts.append({part.name, shortened(part.name, 80)});
        m_fields[partOption(table)]->setChoices(parts);
        m_keys.append(partOption(table));
    }

    const QSignalBlocker quiet(m_column);
    const QVariant current = m_column->currentData();
    QStringList titles;
    for (const Column& column : table.columns) {
        titles.append(shortened(column.name.simplified(), 80));
        if (const QString key = u"type."_s + column.name; !table.options.contains(key))
            m_guesses.insert(key, columnTypeName(column.type));
    }
    m_column->clear();
    m_column->addItems(titles);
    for (int index = 0; index < titles.size(); ++index)
        m_column->setItemData(index, table.columns[index].name);
    m_column->setCurrentIndex(std::max(m_column->findData(current), 0));
    present();
}

void OptionsForm::showKeys(const QStringList& keys)
{
    m_keys = keys;
    present();
}

void OptionsForm::showColumn(int column)
{
    if (column >= 0)
        m_column->setCurrentIndex(column);
}

void OptionsForm::focusType()
{
    m_type->control()->setFocus();
}

void OptionsForm::edit(const QString& key, const std::optional<QString>& value)
{
    // Another member may be of another format, to which the rest does not apply.
    if (key == u"member")
        m_options.clear();
    if (value)
        m_options.insert(key, *value);
    else
        m_options.remove(key);
    emit edited();
}

void OptionsForm::present()
{
    for (const auto& [key, field] : m_fields.asKeyValueRange()) {
        field->present(optionValue(m_options, key), optionValue(m_guesses, key));
        m_form->setRowVisible(field, m_keys.contains(key) || m_options.contains(key));
    }
    m_allText->setChecked(m_options.value(u"types"_s) == u"text");
    m_form->setRowVisible(m_allText, m_keys.contains(u"types"_s) || m_allText->isChecked());
    presentType();
}

void OptionsForm::presentType()
{
    m_column->setEnabled(m_column->count() > 0);
    m_type->setEnabled(m_column->count() > 0);
    m_type->present(optionValue(m_options, typeKey()), optionValue(m_guesses, typeKey()));
}

QString OptionsForm::typeKey() const
{
    return u"type."_s + m_column->currentData().toString();
}

} // namespace assay
