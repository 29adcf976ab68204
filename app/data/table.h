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
QJsonObject optionsToJson(const ImportOptions& options);
ImportOptions optionsFromJson(const QJsonObject& json);

/// Lines of the source that are not in the table.
struct SkippedLines {
    qint64 first = 0; ///< From 1.
    qint64 last = 0;
    QString reason; ///< A code, for skipReason().
    QString text; ///< The start of the first line.
    QString file; ///< Empty unless the table has several files.

    QJsonObject toJson() const;
    static SkippedLines fromJson(const QJsonObject& json);
    bool operator==(const SkippedLines&) const = default;
};

/// A sheet, a SQLite table or a member of a zip file.
struct SourcePart {
    QString name;
    qint64 rows = -1; ///< Negative when it is not known.

    QJsonObject toJson() const;
    static SourcePart fromJson(const QJsonObject& json);
    bool operator==(const SourcePart&) const = default;
};

enum class Origin {
    File,
    Folder, ///< Every data file in the folder `sourcePath`.
    Files, ///< `sourceFiles`, with `sourcePath` the folder that holds them all.
    Pasted, ///< The project keeps the text. There is no `sourcePath`.
    Derived, ///< Saved from a view of another table. There is no source.
};

inline constexpr int defaultPreviewRows = 20;

struct Table {
    QString name;
    QString fileId; ///< Names the stored Arrow file. It changes whenever the content does.
    QString sourcePath;
    QString sha256; ///< Of the source; with several files, of their names and hashes.
    qint64 sourceSize = 0;
    QDateTime sourceModified;
    ImportOptions options; ///< What the user chose.
    qint64 rowCount = 0;
    QList<Column> columns;
    QJsonArray rows; ///< The first rows, each an array with one value per column.
    QJsonArray lastRow; ///< Empty when there are no rows.
    QList<Notice> notices;
    QString format; ///< "text", "workbook", "parquet", "arrow", "json" or "sqlite".
    ImportOptions used; ///< Every option that applies to the format, chosen or guessed.
    QList<SourcePart> parts; ///< What else the source holds. Empty when there is no choice.
    QList<SkippedLines> skipped; ///< The first 1,000 ranges.
    qint64 skippedCount = 0; ///< Of lines, listed or not.
    Origin origin = Origin::File;
    QStringList sourceFiles; ///< For Files: the files and folders that were chosen.
    QString sourceStamp; ///< Sums up the names, sizes and times of the files read.
    QString derivation; ///< For Derived: how it was made, in words.
    QStringList formerNames; ///< Oldest first.
    QJsonObject profile; ///< The reply to `explore.profile`. Empty until it has been computed.
    /// Kept from Claude and the kernels. A name stays here even while the source lacks it.
    QStringList hiddenColumns;
    QString family; ///< See familyOf().

    QJsonObject toJson() const;
    static Table fromJson(const QJsonObject& json);
    bool operator==(const Table&) const = default;
};

/// Lower case, with `_` for each run of characters that are not letters or digits, and short enough
/// for a file's name. `fallback` when that leaves nothing.
QString plainName(const QString& text, const QString& fallback);

/// The plain name of the file's stem, so `x` for both x.csv and x.csv.gz.
QString tableNameFor(const QString& path);

} // namespace assay
