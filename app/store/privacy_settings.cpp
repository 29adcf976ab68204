#include "store/privacy_settings.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace assay {

QJsonObject PrivacySettings::toJson() const
{
    QJsonObject removed;
    for (const auto& [table, columns] : hiddenInRemoved.asKeyValueRange())
        removed[table] = QJsonArray::fromStringList(columns);
    return {{u"version"_s, 1}, {u"schema_only"_s, schemaOnly}, {u"era"_s, era},
        {u"hiding_era"_s, hidingEra},
        {u"allowed_folders"_s, QJsonArray::fromStringList(allowedFolders)},
        {u"hidden_in_removed"_s, removed}};
}

PrivacySettings PrivacySettings::fromJson(const QJsonObject& json)
{
    PrivacySettings settings{json[u"schema_only"].toBool(), json[u"era"].toInt(),
        json[u"hiding_era"].toInt(), json[u"allowed_folders"].toVariant().toStringList()};
    const QJsonObject removed = json[u"hidden_in_removed"].toObject();
    for (const QString& table : removed.keys())
        settings.hiddenInRemoved[table] = removed[table].toVariant().toStringList();
    return settings;
}

} // namespace assay
