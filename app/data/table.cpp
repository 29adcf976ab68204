#include "data/table.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// In the order of ColumnType.
constexpr std::array<QStringView, 7> columnTypeNames
    = {u"text", u"integer", u"decimal", u"boolean", u"date", u"datetime", u"time"};

template <typename T> QJsonArray listToJson(const QList<T>& items)
{
    QJsonArray array;
    for (const T& item : items)
        array.append(item.toJson());
    return array;
}

template <typename T> QList<T> listFromJson(const QJsonValue& array)
{
    QList<T> items;
    for (const QJsonValue item : array.toArray())
        items.append(T::fromJson(item.toObject()));
    return items;
}

QJsonValue definedOrNull(const QJsonValue& value)
{
    return value.isUndefined() ? QJsonValue() : value;
}

} // namespace

QString columnTypeName(ColumnType type)
{
    return columnTypeNames.at(static_cast<size_t>(type)).toString();
}

ColumnType columnTypeFromName(const QString& name)
{
    for (size_t i = 0; i < columnTypeNames.size(); ++i) {
        if (columnTypeNames.at(i) == name)
            return static_cast<ColumnType>(i);
    }
    return ColumnType::Text;
}

QJsonObject Column::toJson() const
{
    return {{u"name"_s, name}, {u"type"_s, columnTypeName(type)}, {u"missing"_s, missing},
        {u"min"_s, min}, {u"max"_s, max}, {u"values"_s, QJsonArray::fromStringList(values)},
        {u"description"_s, description}};
}

Column Column::fromJson(const QJsonObject& json)
{
    return {json[u"name"].toString(), columnTypeFromName(json[u"type"].toString()),
        json[u"missing"].toInteger(), definedOrNull(json[u"min"]), definedOrNull(json[u"max"]),
        json[u"values"].toVariant().toStringList(), json[u"description"].toString()};
}

QJsonObject Notice::toJson() const
{
    return {{u"kind"_s, kind}, {u"args"_s, args}};
}

Notice Notice::fromJson(const QJsonObject& json)
{
    return {json[u"kind"].toString(), json[u"args"].toObject()};
}

QJsonObject Table::toJson() const
{
    QJsonObject chosen;
    for (const auto& [key, value] : options.asKeyValueRange())
        chosen.insert(key, value);
    return {{u"name"_s, name}, {u"file_id"_s, fileId}, {u"source_path"_s, sourcePath},
        {u"sha256"_s, sha256}, {u"source_size"_s, sourceSize},
        {u"source_modified"_s, sourceModified.toUTC().toString(Qt::ISODateWithMs)},
        {u"options"_s, chosen}, {u"row_count"_s, rowCount}, {u"columns"_s, listToJson(columns)},
        {u"rows"_s, rows}, {u"last_row"_s, lastRow}, {u"notices"_s, listToJson(notices)}};
}

Table Table::fromJson(const QJsonObject& json)
{
    ImportOptions chosen;
    const QJsonObject stored = json[u"options"].toObject();
    for (const QString& key : stored.keys())
        chosen.insert(key, stored[key].toString());
    return {json[u"name"].toString(), json[u"file_id"].toString(), json[u"source_path"].toString(),
        json[u"sha256"].toString(), json[u"source_size"].toInteger(),
        QDateTime::fromString(json[u"source_modified"].toString(), Qt::ISODateWithMs), chosen,
        json[u"row_count"].toInteger(), listFromJson<Column>(json[u"columns"]),
        json[u"rows"].toArray(), json[u"last_row"].toArray(),
        listFromJson<Notice>(json[u"notices"])};
}

QString plainName(const QString& text, const QString& fallback)
{
    // Leaves room in a file name's 255 bytes for a number and extensions.
    constexpr qsizetype maxBytes = 200;
    // Marks are the vowels of many scripts.
    static const QRegularExpression others(u"[^\\p{L}\\p{M}\\p{Nd}]+"_s);
    QString name = text.toLower().normalized(QString::NormalizationForm_C).replace(others, u"_"_s);
    while (name.toUtf8().size() > maxBytes)
        name.chop(name.back().isLowSurrogate() ? 2 : 1);
    return name.isEmpty() ? fallback : name;
}

QString tableNameFor(const QString& path)
{
    return plainName(QFileInfo(path).completeBaseName(), u"table"_s);
}

} // namespace assay
