#include "data/profile.h"

#include <QJsonDocument>

namespace assay {
namespace {

QJsonObject profileEntry(const Table& table, int column)
{
    return QJsonDocument::fromJson(table.profile[u"columns"][column].toString().toUtf8()).object();
}

} // namespace

Trouble columnTrouble(const Table& table, int column)
{
    const QString code = table.profile[u"troubles"][column].toString();
    if (code == u"empty")
        return Trouble::Empty;
    if (code == u"constant")
        return Trouble::Constant;
    if (code == u"variants")
        return Trouble::Variants;
    return code == u"almost_unique" ? Trouble::AlmostUnique : Trouble::None;
}

std::optional<ColumnProfile> columnProfile(const Table& table, int column)
{
    const QJsonObject json = profileEntry(table, column);
    if (json.isEmpty())
        return std::nullopt;
    ColumnProfile profile{.distinct = json[u"distinct"].toInteger(),
        .estimated = json[u"estimated"].toBool(),
        .mean = json[u"mean"],
        .deviation = json[u"deviation"],
        .quantiles = json[u"quantiles"].toArray(),
        .edges = json[u"edges"].toArray(),
        .trouble = columnTrouble(table, column),
        .variantGroups = json[u"variant_groups"].toInteger()};
    for (const QJsonValue bar : json[u"bars"].toArray())
        profile.bars.append(bar.toInteger());
    if (profile.edges.size() != profile.bars.size() + 1)
        profile.bars.clear();
    for (const QJsonValue common : json[u"top"].toArray())
        profile.top.append({common[0], common[1].toInteger(), common[2].toBool()});
    for (const QJsonValue group : json[u"variants"].toArray())
        profile.variants.append(group.toVariant().toStringList());
    return profile;
}

DuplicateRows duplicateRows(const Table& table)
{
    return {table.profile[u"duplicate_rows"].toInteger(), table.profile[u"estimated"].toBool()};
}

} // namespace assay
