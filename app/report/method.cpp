#include "report/method.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct MethodWords {
    Q_DECLARE_TR_FUNCTIONS(MethodWords)
};

/// A workspace file's snapshot has the same origin, but a path.
bool isSavedView(const Table& table)
{
    return table.origin == Origin::Derived && table.sourcePath.isEmpty();
}

QString sourceWords(const Table& table)
{
    if (isSavedView(table))
        return MethodWords::tr("Saved from another table");
    if (table.origin == Origin::Pasted)
        return MethodWords::tr("Pasted text");
    return QFileInfo(table.sourcePath).fileName();
}

QString optionWords(const ImportOptions& options)
{
    QStringList pairs;
    for (const auto& [key, value] : options.asKeyValueRange())
        pairs.append(key + u'=' + value);
    return pairs.join(u", ");
}

MethodSection inputSection(const DocumentInput& input)
{
    const Table& table = input.table;
    ImportOptions detected = table.used;
    for (const QString& key : table.options.keys())
        detected.remove(key);
    QList<QStringList> rows{{MethodWords::tr("Source"), sourceWords(table)},
        {u"SHA-256"_s, isSavedView(table) ? QString() : table.sha256},
        {MethodWords::tr("Rows"), QLocale().toString(table.rowCount)},
        {MethodWords::tr("Columns"), QLocale().toString(table.columns.size())},
        {MethodWords::tr("Hidden columns left out"),
            input.columnsLeftOut ? QLocale().toString(input.columnsLeftOut) : QString()},
        {MethodWords::tr("Lines set aside"),
            table.skippedCount ? QLocale().toString(table.skippedCount) : QString()},
        {MethodWords::tr("Options chosen"), optionWords(table.options)},
        {MethodWords::tr("Options detected"), optionWords(detected)}};
    rows.removeIf([](const QStringList& row) { return row.last().isEmpty(); });
    return {MethodWords::tr("Input: %1").arg(table.name), rows};
}

} // namespace

QList<MethodSection> methodOf(const Document& document)
{
    QList<MethodSection> sections;
    for (const DocumentInput& input : document.inputs)
        sections.append(inputSection(input));
    MethodSection warnings{MethodWords::tr("Warnings")};
    for (const QString& warning : document.warnings)
        warnings.rows.append({warning});
    if (!warnings.rows.isEmpty())
        sections.append(warnings);
    MethodSection versions{MethodWords::tr("Versions")};
    QStringList programs;
    for (const auto& [name, number] : document.versions)
        programs.append(name + u' ' + number);
    versions.rows.append({MethodWords::tr("Software"), programs.join(u", ")});
    if (!document.models.isEmpty())
        versions.rows.append({MethodWords::tr("Model"), document.models.join(u", ")});
    versions.rows.append({MethodWords::tr("Made"), document.made.toUTC().toString(Qt::ISODate)});
    return sections << versions;
}

} // namespace assay
