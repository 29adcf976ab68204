#pragma once

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QList>
#include <QMap>
#include <QString>

namespace assay {

enum class ColumnType { Text, Integer, Decimal, Boolean, Date, DateTime, Time };

/// "text", "integer", "decimal", "boolean", "date", "datetime" or "time". Not translated.
QString columnTypeName(ColumnType type);
/// Text for a name that is not known.
ColumnType columnTypeFromName(const QString& name);

/// Values are JSON: missing is null, integers are exact (toInteger()), dates and times are ISO
/// 8601.
struct Column {
    QString name;
    ColumnType type = ColumnType::Text;
    qint64 missing = 0;
    QJsonValue min; ///< Null for text, and when every value is missing.
    QJsonValue max;
    QStringList values; ///< Every distinct value of a text column that has few; otherwise empty.
    QString description; ///< Written by the user.

    QJsonObject toJson() const;
    static Column fromJson(const QJsonObject& json);
    bool operator==(const Column&) const = default;
};

/// Something the reader assumed or set aside. docs/import.md lists the kinds.
struct Notice {
    QString kind;
    QJsonObject args;

    /// In the user's language. Plain text that may quote the file.
    QString message() const;

    QJsonObject toJson() const;
    static Notice fromJson(const QJsonObject& json);
    bool operator==(const Notice&) const = default;
};

/// The KEY=VALUE pairs of `--set`.
using ImportOptions = QMap<QString, QString>;

inline constexpr int defaultPreviewRows = 20;

struct Table {
    QString name;
    QString fileId; ///< Names the stored Arrow file. It changes whenever the content does.
    QString sourcePath;
    QString sha256; ///< Of the source.
    qint64 sourceSize = 0;
    QDateTime sourceModified;
    ImportOptions options;
    qint64 rowCount = 0;
    QList<Column> columns;
    QJsonArray rows; ///< The first rows, each an array with one value per column.
    QJsonArray lastRow; ///< Empty when there are no rows.
    QList<Notice> notices;

    QJsonObject toJson() const;
    static Table fromJson(const QJsonObject& json);
    bool operator==(const Table&) const = default;
};

/// Lower case, with `_` for each run of characters that are not letters or digits, and short enough
/// for a file's name. `fallback` when that leaves nothing.
QString plainName(const QString& text, const QString& fallback);

/// The plain name of the file's stem.
QString tableNameFor(const QString& path);

} // namespace assay
