#include "report/recipe/column_fit.h"

#include "data/hidden_columns.h"
#include "report/inputs.h"

#include <QCoreApplication>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct FitWords {
    Q_DECLARE_TR_FUNCTIONS(FitWords)
};

constexpr auto typeOption = "type."_L1;
constexpr auto renameOption = "rename."_L1;

Result<> checkMap(const Table& expected, const Table& read, const ColumnMap& map)
{
    for (const auto& [column, other] : map.asKeyValueRange()) {
        if (!columnNames(expected).contains(column))
            return badInput(FitWords::tr("The recipe expects no column “%1” in %2.")
                    .arg(column, expected.name));
        if (!other.isEmpty() && !columnNames(read).contains(other))
            return badInput(
                FitWords::tr("The file for %1 has no column “%2”.").arg(expected.name, other));
        if (!other.isEmpty() && map.keys(other).size() > 1)
            return badInput(FitWords::tr("“%1” cannot stand for two columns.").arg(other));
    }
    return {};
}

/// A column whose name goes to another one steps aside.
void freeTakenNames(const Table& read, ImportOptions& options)
{
    for (const QString& name : columnNames(read)) {
        const auto takes = [&](const QString& key) {
            return key.startsWith(renameOption)
                && options[key].compare(name, Qt::CaseInsensitive) == 0;
        };
        if (!options.contains(renameOption + name) && std::ranges::any_of(options.keys(), takes))
            options[renameOption + name] = name + u" (unmapped)"_s;
    }
}

} // namespace

QString Mismatch::describe() const
{
    if (!found)
        return FitWords::tr("%1 lacks the column “%2”.").arg(table, expected.name);
    return FitWords::tr("In %1, the column “%2” has the type %3 and not %4.")
        .arg(table, expected.name, columnTypeName(*found), columnTypeName(expected.type));
}

ImportOptions optionsToCarry(const Table& expected, const QString& newPath)
{
    const auto suffix = [](const QString& path) { return QFileInfo(path).suffix().toLower(); };
    const auto isText = [&](const QString& path) {
        return QStringList{u"csv"_s, u"txt"_s}.contains(suffix(path));
    };
    if (suffix(expected.sourcePath) != suffix(newPath)
        && !(isText(expected.sourcePath) && isText(newPath)))
        return {};
    ImportOptions options;
    for (const QString& key : {u"decimal"_s, u"dates"_s}) {
        if (expected.format == u"text" && !expected.used.value(key).isEmpty())
            options[key] = expected.used[key];
    }
    options.insert(expected.options);
    options.removeIf([](ImportOptions::iterator option) {
        return option.key().startsWith(typeOption) || option.key().startsWith(renameOption);
    });
    return options;
}

Result<ColumnFit> fitColumns(const Table& expected, const Table& read, const ColumnMap& map)
{
    if (const Result<> sound = checkMap(expected, read, map); !sound)
        return errorOf(sound);
    ColumnFit fit;
    const QStringList present = columnNames(read);
    for (const Column& column : expected.columns) {
        const QString original = nameInFile(expected, column.name);
        const bool isMapped = map.contains(column.name);
        const QString name
            = map.value(column.name, present.contains(original) ? original : column.name);
        if (isMapped && name.isEmpty())
            continue;
        if (!present.contains(name) || (!isMapped && !map.key(name).isEmpty())) {
            fit.mismatches.append({expected.name, column});
            continue;
        }
        const Column& found = read.columns[present.indexOf(name)];
        // Whole amounts and empty columns say nothing of their type.
        const bool converts = isMapped || found.missing == read.rowCount
            || (found.type == ColumnType::Integer && column.type == ColumnType::Decimal);
        if (expected.options.contains(typeOption + original))
            fit.options[typeOption + name] = expected.options[typeOption + original];
        else if (found.type != column.type && converts)
            fit.options[typeOption + name] = columnTypeName(column.type);
        else if (found.type != column.type)
            fit.mismatches.append({expected.name, column, found.type});
        if (name != column.name)
            fit.options[renameOption + name] = column.name;
    }
    freeTakenNames(read, fit.options);
    return fit;
}

} // namespace assay
