#include "store/privacy_settings.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace assay {

QJsonObject PrivacySettings::toJson() const
{
    QJsonObject removed;
    for (const auto& [table, columns] : hiddenInRemoved.asKeyValueRange())
        removed[table] = QJsonArray::fromStringList(columns);
    QJsonArray outlines;
    for (const Table& table : removedTables)
        outlines.append(table.toJson());
    return {{u"version"_s, 1}, {u"schema_only"_s, schemaOnly}, {u"era"_s, era},
        {u"hiding_era"_s, hidingEra},
        {u"allowed_folders"_s, QJsonArray::fromStringList(allowedFolders)},
        {u"hidden_in_removed"_s, removed}, {u"removed_tables"_s, outlines}};
}

PrivacySettings PrivacySettings::fromJson(const QJsonObject& json)
{
    PrivacySettings settings{json[u"schema_only"].toBool(), json[u"era"].toInt(),
        json[u"hiding_era"].toInt(), json[u"allowed_folders"].toVariant().toStringList()};
    const QJsonObject removed = json[u"hidden_in_removed"].toObject();
    for (const QString& table : removed.keys())
        settings.hiddenInRemoved[table] = removed[table].toVariant().toStringList();
    for (const QJsonValue table : json[u"removed_tables"].toArray())
        settings.removedTables.append(Table::fromJson(table.toObject()));
    return settings;
}

} // namespace assay
