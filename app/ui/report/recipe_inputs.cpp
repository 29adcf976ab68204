#include "ui/report/recipe_inputs.h"

#include "ui/chat/row_parts.h"
#include "ui/widgets/label.h"

#include <QComboBox>
#include <QFileDialog>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// More are asked for once these are settled.
constexpr qsizetype mismatchesAtOnce = 6;

} // namespace

RecipeInputs::RecipeInputs(Rerun& rerun)
    : m_rerun(rerun)
{
    auto* column = bareLayout<QVBoxLayout>(theme::spaceXs, this);
    for (const RecipeInput& input : rerun.recipe().inputs) {
        const QString table = input.table.name;
        auto* line = bareLayout<QHBoxLayout>(theme::spaceS);
        column->addLayout(line);
        auto* name = new Label(table, TextRole::Strong);
        name->setOverflow(Label::Overflow::Elide);
        line->addWidget(name, 1);
        addButton(*line, tr("Choose a file…"), "chooseInput", this, [this, table] {
            choose(table);
        })->setAccessibleName(tr("Choose a file for %1").arg(table));
        column->addWidget(m_files[table] = smallParagraph({}, Color::Muted));
        column->addSpacing(theme::spaceXs);
    }
    refresh();
}

QStringList RecipeInputs::offer(const QStringList& paths)
{
    QStringList free = m_files.keys();
    QStringList left = paths;
    // Twice, since placing one file may leave only one table for another.
    for (int round = 0; round < 2; ++round) {
        left.removeIf([&](const QString& path) {
            const QString table = tableFor(path, free);
            if (free.removeOne(table))
                assign(table, path);
            return !table.isEmpty();
        });
    }
    return left;
}

QString RecipeInputs::tableFor(const QString& path, const QStringList& free) const
{
    static const QRegularExpression afterFirstWord(uR"((?<=\p{L})\P{L}.*)"_s);
    const auto firstWord
        = [](const QString& file) { return tableNameFor(file).remove(afterFirstWord); };
    const std::initializer_list<std::function<bool(const Table&)>> tests{
        [&](const Table& table) { return tableNameFor(path) == tableNameFor(table.sourcePath); },
        [&](const Table& table) {
            return firstWord(path) == firstWord(table.name)
                || firstWord(path) == firstWord(table.sourcePath);
        },
        [&](const Table& table) {
            return QFileInfo(path).suffix() == QFileInfo(table.sourcePath).suffix();
        },
        [](const Table&) { return true; }};
    for (const auto& fits : tests) {
        QStringList fitting;
        for (const RecipeInput& input : m_rerun.recipe().inputs) {
            if (free.contains(input.table.name) && fits(input.table))
                fitting.append(input.table.name);
        }
        if (fitting.size() == 1)
            return fitting.first();
    }
    return {};
}

void RecipeInputs::choose(const QString& table)
{
    auto* dialog = new QFileDialog(this, tr("Choose a file for %1").arg(table));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
        [this, table](const QString& path) { assign(table, path); });
    dialog->open();
}

void RecipeInputs::assign(const QString& table, const QString& path)
{
    const QList<RecipeInput>& inputs = m_rerun.recipe().inputs;
    const auto named = std::ranges::find_if(
        inputs, [&](const RecipeInput& each) { return each.table.name == table; });
    // Sheets of one workbook are replaced together.
    for (const RecipeInput& input : inputs) {
        if (&input == &*named
            || (!input.table.sha256.isEmpty() && input.table.sha256 == named->table.sha256))
            std::ignore = m_rerun.setSource(input.table.name, Source::at({path}));
    }
    showMismatches({});
    refresh();
    emit chosen();
}

void RecipeInputs::showMismatches(const QList<Mismatch>& mismatches)
{
    delete std::exchange(m_mapping, nullptr);
    if (mismatches.isEmpty())
        return;
    m_mapping = new QWidget;
    auto* column = bareLayout<QVBoxLayout>(theme::spaceXs, m_mapping);
    for (const Mismatch& mismatch : mismatches.mid(0, mismatchesAtOnce)) {
        column->addSpacing(theme::spaceXs);
        column->addWidget(smallParagraph(mismatch.describe(), Color::Warning));
        column->addWidget(makeStandIn(mismatch));
    }
    layout()->addWidget(m_mapping);
    m_mapping->show();
    m_mapping->findChild<QComboBox*>()->setFocus();
}

QComboBox* RecipeInputs::makeStandIn(const Mismatch& mismatch)
{
    const QString& name = mismatch.expected.name;
    auto* choice = new QComboBox;
    choice->setObjectName("standIn");
    choice->setAccessibleName(tr("The column to use for %1").arg(name));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setPlaceholderText(choice->accessibleName());
    if (mismatch.found)
        choice->addItem(tr("Read it as %1").arg(columnTypeName(mismatch.expected.type)), name);
    const QList<RecipeInput>& inputs = m_rerun.recipe().inputs;
    const QList<Column> expected = std::ranges::find_if(inputs, [&](const RecipeInput& each) {
        return each.table.name == mismatch.table;
    })->table.columns;
    QList<Column> offered = m_rerun.columnsFound(mismatch.table);
    std::ranges::stable_partition(
        offered, [&](const Column& each) { return each.type == mismatch.expected.type; });
    for (const Column& column : std::as_const(offered)) {
        if (std::ranges::count(expected, column.name, &Column::name) == 0)
            choice->addItem(u"%1 (%2)"_s.arg(column.name.simplified(), columnTypeName(column.type)),
                column.name);
    }
    choice->addItem(mismatch.found ? tr("Leave it as it is") : tr("Go on without it"), QString());
    connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, mismatch] {
        std::ignore = m_rerun.setMapping(
            mismatch.table, mismatch.expected.name, choice->currentData().toString());
    });
    return choice;
}

void RecipeInputs::refresh()
{
    for (const RecipeInput& input : m_rerun.recipe().inputs) {
        const auto source = m_rerun.sourceOf(input.table.name);
        const QString& former = input.table.sourcePath;
        QString text = tr("Needs a file. Drop one here.");
        if (source)
            text = QFileInfo(source->path).fileName();
        else if (!input.data.isEmpty())
            text = tr("The recipe's own data. Drop a file to use another.");
        else if (!former.isEmpty())
            text = tr("Needs a file like %1. Drop one here.").arg(former);
        m_files[input.table.name]->setText(text);
        m_files[input.table.name]->setColor(source ? Color::Accent : Color::Muted);
    }
}

} // namespace assay
