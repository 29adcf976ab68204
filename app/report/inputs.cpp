#include "report/inputs.h"

#include "core/version.h"
#include "data/hidden_columns.h"
#include "store/package_library.h"
#include "store/table_library.h"

using namespace Qt::StringLiterals;

namespace assay {

Table describedWithoutHidden(const Table& table)
{
    Table reduced = withoutHiddenColumns(table);
    if (table.hiddenColumns.isEmpty())
        return reduced;
    reduced.sourcePath = table.sourcePath;
    reduced.sha256 = table.sha256;
    reduced.origin = table.origin;
    reduced.format = table.format;
    reduced.options = table.options;
    reduced.used = table.used;
    for (const QString& column : table.hiddenColumns) {
        const QString original = nameInFile(table, column);
        for (const QString& key : {u"type."_s + original, u"rename."_s + original}) {
            reduced.options.remove(key);
            reduced.used.remove(key);
        }
    }
    // What is left of them would read as broken sentences.
    reduced.notices.clear();
    return reduced;
}

QString nameInFile(const Table& table, const QString& column)
{
    constexpr auto prefix = "rename."_L1;
    for (const QString& key : table.options.keys(column)) {
        if (key.startsWith(prefix))
            return key.mid(prefix.size());
    }
    return column;
}

QList<DocumentInput> inputsOf(const TableLibrary& tables, bool withHidden)
{
    QList<DocumentInput> inputs;
    for (const Table& table : tables.tables()) {
        const Table shown = withHidden ? table : describedWithoutHidden(table);
        if (!shown.columns.isEmpty()) {
            inputs.append(
                {shown, tables.tablePath(table), int(table.columns.size() - shown.columns.size())});
        }
    }
    return inputs;
}

QStringList importWarnings(const QList<DocumentInput>& inputs)
{
    QStringList warnings;
    for (const DocumentInput& input : inputs) {
        for (const Notice& notice : input.table.notices)
            warnings.append(input.table.name + u" · "_s + notice.message());
    }
    return warnings;
}

QList<std::pair<QString, QString>> versionsInUse(
    const Result<Runtime>& runtime, const PackageLibrary& added)
{
    QList<std::pair<QString, QString>> versions{{u"Assay"_s, version()}};
    const QMap<QString, QString> shipped
        = runtime ? runtime->packageVersions() : QMap<QString, QString>();
    const QString main
        = u"pandas numpy duckdb pyarrow matplotlib seaborn scipy statsmodels scikit-learn"_s;
    for (const QString& name : main.split(u' ')) {
        if (shipped.contains(name))
            versions.append({name, shipped[name]});
    }
    for (const Package& package : added.packages())
        versions.append({package.name, package.version});
    return versions;
}

} // namespace assay
