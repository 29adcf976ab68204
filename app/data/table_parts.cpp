#include "data/table_parts.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {

QString partOption(const Table& table)
{
    const auto sheet = table.used.find(u"sheet"_s);
    const bool listsSheets = sheet != table.used.end()
        && std::ranges::find(table.parts, *sheet, &SourcePart::name) != table.parts.end();
    return listsSheets ? u"sheet"_s : u"member"_s;
}

QString partRead(const Table& table)
{
    return table.used.value(partOption(table));
}

QStringList partsChosen(const ImportOptions& options)
{
    QStringList words;
    if (options.contains(u"member"_s))
        words.append(tableNameFor(options.value(u"member"_s)));
    if (options.contains(u"sheet"_s))
        words.append(options.value(u"sheet"_s).trimmed());
    return words;
}

} // namespace assay
