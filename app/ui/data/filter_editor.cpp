#include "ui/data/filter_editor.h"

#include "ui/data/cell_format.h"
#include "ui/data/view_words.h"
#include "ui/widgets/label.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLineEdit>
#include <QStringListModel>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

struct OfferedTest {
    FilterTest test;
    QString label;
    QString value = {}; ///< Of a test that comes with its own.
};

QList<OfferedTest> testsFor(ColumnType type)
{
    using enum FilterTest;
    QList<OfferedTest> tests;
    if (type == ColumnType::Boolean) {
        tests = {{Equal, FilterEditor::tr("is true"), u"true"_s},
            {Equal, FilterEditor::tr("is false"), u"false"_s}};
    } else if (type == ColumnType::Text) {
        tests = {{Contains, FilterEditor::tr("contains")},
            {Lacks, FilterEditor::tr("does not contain")}, {Equal, FilterEditor::tr("is")},
            {NotEqual, FilterEditor::tr("is not")}, {Starts, FilterEditor::tr("starts with")},
            {Ends, FilterEditor::tr("ends with")}};
    } else {
        const bool number = isNumberType(type);
        tests = {{Equal, FilterEditor::tr("is")}, {NotEqual, FilterEditor::tr("is not")},
            {Less, number ? FilterEditor::tr("is less than") : FilterEditor::tr("is before")},
            {AtMost, number ? FilterEditor::tr("is at most") : FilterEditor::tr("is not after")},
            {Greater, number ? FilterEditor::tr("is more than") : FilterEditor::tr("is after")},
            {AtLeast, number ? FilterEditor::tr("is at least") : FilterEditor::tr("is not before")},
            {Between, FilterEditor::tr("is between")},
            {Range, FilterEditor::tr("is between, without the end")}};
    }
    return tests
        + QList<OfferedTest>{{Missing, FilterEditor::tr("is missing")},
            {Present, FilterEditor::tr("is not missing")},
            {Repeated, FilterEditor::tr("occurs more than once")}};
}

int valuesTaken(FilterTest test, ColumnType type)
{
    using enum FilterTest;
    if (type == ColumnType::Boolean || test == Missing || test == Present || test == Repeated)
        return 0;
    return test == Between || test == Range ? 2 : 1;
}

} // namespace

FilterEditor::FilterEditor(const Table& table, const RowFilter& start, QWidget* parent)
    : Popover(tr("Filter rows"), tr("Apply"), parent)
    , m_table(table)
    , m_column(new QComboBox)
    , m_test(new QComboBox)
    , m_values{new QLineEdit, new QLineEdit}
    , m_hint(new Label({}, TextRole::Caption, Color::Muted))
{
    m_column->setObjectName("column"_L1);
    m_column->setAccessibleName(tr("Column"));
    m_test->setObjectName("test"_L1);
    m_test->setAccessibleName(tr("Condition"));
    m_values[0]->setObjectName("value"_L1);
    m_values[0]->setAccessibleName(tr("Value"));
    m_values[0]->setCompleter(new QCompleter(new QStringListModel(this), this));
    m_values[0]->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    m_values[1]->setObjectName("end"_L1);
    m_values[1]->setAccessibleName(tr("End value"));
    m_hint->setOverflow(Label::Overflow::Elide);

    auto* form = new QWidget;
    auto* layout = new QGridLayout(form);
    layout->setContentsMargins({});
    for (int place = 0; QComboBox * box : {m_column, m_test}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        layout->setColumnStretch(place, 1);
        layout->addWidget(box, 0, place++);
    }
    auto* values = new QHBoxLayout;
    for (QLineEdit* field : m_values) {
        values->addWidget(field);
        connect(field, &QLineEdit::textChanged, this, &FilterEditor::check);
        connect(field, &QLineEdit::returnPressed, this, [this] {
            if (filter())
                accept();
        });
    }
    layout->addLayout(values, 1, 0, 1, 2);
    layout->addWidget(m_hint, 2, 0, 1, 2);
    addWidget(form);

    QStringList names;
    for (int column = 0; column < table.columns.size(); ++column)
        names.append(ViewWords::name(table, column));
    m_column->addItems(names);
    m_column->setCurrentIndex(start.column);
    offerTests();
    for (int index = 0; const OfferedTest& offered : testsFor(type())) {
        const bool given = start.values.size() >= valuesTaken(start.test, type());
        if (given && offered.test == start.test
            && (offered.value.isEmpty() || offered.value == start.values.value(0)))
            m_test->setCurrentIndex(index);
        ++index;
    }
    for (int index = 0; index < valuesTaken(test(), type()); ++index)
        m_values.at(index)->setText(
            CellFormat(table, start.column).brief(start.values.value(index)));
    connect(m_column, &QComboBox::currentIndexChanged, this, &FilterEditor::offerTests);
    connect(m_test, &QComboBox::currentIndexChanged, this, &FilterEditor::check);
    check();
    setFocusProxy(m_values[0]->isEnabled() ? static_cast<QWidget*>(m_values[0]) : m_test);
}

bool FilterEditor::canEdit(const RowFilter& filter)
{
    return filter.test != FilterTest::OneOf && filter.test != FilterTest::DuplicateRows;
}

ColumnType FilterEditor::type() const
{
    return m_table.columns[m_column->currentIndex()].type;
}

FilterTest FilterEditor::test() const
{
    return FilterTest(m_test->currentData().toInt());
}

void FilterEditor::offerTests()
{
    {
        const QSignalBlocker quiet(m_test);
        m_test->clear();
        for (const OfferedTest& offered : testsFor(type()))
            m_test->addItem(offered.label, int(offered.test));
    }
    QStringList known = m_table.columns[m_column->currentIndex()].values;
    const std::optional<ColumnProfile> profile = columnProfile(m_table, m_column->currentIndex());
    if (profile && known.isEmpty() && type() == ColumnType::Text) {
        for (const CommonValue& common : profile->top) {
            if (!common.cut)
                known.append(common.value.toString());
        }
    }
    static_cast<QStringListModel*>(m_values[0]->completer()->model())->setStringList(known);
    check();
}

std::optional<RowFilter> FilterEditor::filter() const
{
    RowFilter filter{m_column->currentIndex(), test()};
    if (const QString own = testsFor(type()).at(m_test->currentIndex()).value; !own.isEmpty())
        filter.values.append(own);
    for (int index = 0; index < valuesTaken(test(), type()); ++index) {
        const std::optional<QString> value = parseValue(m_values.at(index)->text(), type());
        if (!value)
            return std::nullopt;
        filter.values.append(*value);
    }
    return filter;
}

QString FilterEditor::hint() const
{
    if (valuesTaken(test(), type()) == 0)
        return {};
    switch (type()) {
    case ColumnType::Text:
        return test() == FilterTest::Equal || test() == FilterTest::NotEqual
            ? tr("Case and spaces count.")
            : tr("Case is ignored.");
    case ColumnType::Date:
        return tr("Enter a date, such as %1.").arg("2025-03-31"_L1);
    case ColumnType::DateTime:
        return tr("Enter a day or a moment, such as %1.").arg("2025-03-31 14:30"_L1);
    case ColumnType::Time:
        return tr("Enter a time, such as %1.").arg("14:30"_L1);
    default:
        return tr("Enter a number, such as %1.").arg(QLocale().toString(1234.5));
    }
}

void FilterEditor::check()
{
    const int taken = valuesTaken(test(), type());
    m_values[0]->setEnabled(taken > 0);
    m_values[1]->setVisible(taken > 1);
    const bool mistyped
        = std::any_of(m_values.begin(), m_values.begin() + taken, [this](QLineEdit* field) {
              return !field->text().isEmpty() && !parseValue(field->text(), type());
          });
    m_hint->setText(hint());
    m_hint->setColor(mistyped ? Color::Error : Color::Muted);
    findChild<QAbstractButton*>(u"accept"_s)->setEnabled(filter().has_value());
}

} // namespace assay
