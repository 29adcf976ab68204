#include "data/table.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// In the order of ColumnType.
constexpr std::array<QStringView, 7> columnTypeNames
    = {u"text", u"integer", u"decimal", u"boolean", u"date", u"datetime", u"time"};

/// In the order of Origin.
constexpr std::array<QStringView, 5> originNames
    = {u"file", u"folder", u"files", u"pasted", u"derived"};

Origin originFromName(const QString& name)
{
    const auto found = std::ranges::find(originNames, QStringView(name));
    return found == originNames.end() ? Origin::File
                                      : static_cast<Origin>(found - originNames.begin());
}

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
    return name == u"exact" ? ColumnType::Decimal : ColumnType::Text;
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

QJsonObject optionsToJson(const ImportOptions& options)
{
    QJsonObject json;
    for (const auto& [key, value] : options.asKeyValueRange())
        json.insert(key, value);
    return json;
}

ImportOptions optionsFromJson(const QJsonObject& json)
{
    ImportOptions options;
    for (auto each = json.begin(); each != json.end(); ++each)
        options.insert(each.key(), each.value().toVariant().toString());
    return options;
}

QJsonObject SkippedLines::toJson() const
{
    QJsonObject json{
        {u"first"_s, first}, {u"last"_s, last}, {u"reason"_s, reason}, {u"text"_s, text}};
    if (!file.isEmpty())
        json.insert(u"file", file);
    return json;
}

SkippedLines SkippedLines::fromJson(const QJsonObject& json)
{
    return {json[u"first"].toInteger(), json[u"last"].toInteger(), json[u"reason"].toString(),
        json[u"text"].toString(), json[u"file"].toString()};
}

QJsonObject SourcePart::toJson() const
{
    return {{u"name"_s, name}, {u"rows"_s, rows < 0 ? QJsonValue() : QJsonValue(rows)}};
}

SourcePart SourcePart::fromJson(const QJsonObject& json)
{
    return {json[u"name"].toString(), json[u"rows"].toInteger(-1)};
}

QJsonObject Table::toJson() const
{
    return {{u"name"_s, name}, {u"file_id"_s, fileId}, {u"source_path"_s, sourcePath},
        {u"sha256"_s, sha256}, {u"source_size"_s, sourceSize},
        {u"source_modified"_s, sourceModified.toUTC().toString(Qt::ISODateWithMs)},
        {u"options"_s, optionsToJson(options)}, {u"row_count"_s, rowCount},
        {u"columns"_s, listToJson(columns)}, {u"rows"_s, rows}, {u"last_row"_s, lastRow},
        {u"notices"_s, listToJson(notices)}, {u"format"_s, format},
        {u"used"_s, optionsToJson(used)}, {u"parts"_s, listToJson(parts)},
        {u"skipped"_s, listToJson(skipped)}, {u"skipped_count"_s, skippedCount},
        {u"origin"_s, originNames.at(static_cast<size_t>(origin)).toString()},
        {u"source_files"_s, QJsonArray::fromStringList(sourceFiles)},
        {u"source_stamp"_s, sourceStamp}, {u"derivation"_s, derivation},
        {u"former_names"_s, QJsonArray::fromStringList(formerNames)}, {u"profile"_s, profile},
        {u"hidden_columns"_s, QJsonArray::fromStringList(hiddenColumns)}, {u"family"_s, family}};
}

Table Table::fromJson(const QJsonObject& json)
{
    return {json[u"name"].toString(), json[u"file_id"].toString(), json[u"source_path"].toString(),
        json[u"sha256"].toString(), json[u"source_size"].toInteger(),
        QDateTime::fromString(json[u"source_modified"].toString(), Qt::ISODateWithMs),
        optionsFromJson(json[u"options"].toObject()), json[u"row_count"].toInteger(),
        listFromJson<Column>(json[u"columns"]), json[u"rows"].toArray(),
        json[u"last_row"].toArray(), listFromJson<Notice>(json[u"notices"]),
        json[u"format"].toString(), optionsFromJson(json[u"used"].toObject()),
        listFromJson<SourcePart>(json[u"parts"]), listFromJson<SkippedLines>(json[u"skipped"]),
        json[u"skipped_count"].toInteger(), originFromName(json[u"origin"].toString()),
        json[u"source_files"].toVariant().toStringList(), json[u"source_stamp"].toString(),
        json[u"derivation"].toString(), json[u"former_names"].toVariant().toStringList(),
        json[u"profile"].toObject(), json[u"hidden_columns"].toVariant().toStringList(),
        json[u"family"].toString()};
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
    static const QRegularExpression packing(
        u"(?<=.)\\.(gz|gzip|zst|zstd|bz2|xz|zip)\\z"_s, QRegularExpression::CaseInsensitiveOption);
    // After a packing suffix only a short word is an extension: sales.2024.zip keeps its year.
    static const QRegularExpression extension(u"\\.[A-Za-z][A-Za-z0-9]{1,6}\\z"_s);
    const QFileInfo file(path);
    QString name = file.fileName();
    return plainName(
        name.contains(packing) ? name.remove(packing).remove(extension) : file.completeBaseName(),
        u"table"_s);
}

} // namespace assay
