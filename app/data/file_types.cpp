#include "data/file_types.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct FileTypes {
    Q_DECLARE_TR_FUNCTIONS(FileTypes)
};

QStringList workbookSuffixes()
{
    return {u"xlsx"_s, u"xlsm"_s, u"xlsb"_s, u"xls"_s, u"ods"_s};
}

QStringList databaseSuffixes()
{
    return {u"sqlite"_s, u"sqlite3"_s, u"db"_s};
}

} // namespace

QList<FileType> fileTypes()
{
    return {
        {FileTypes::tr("Text tables"),
            {u"csv"_s, u"tsv"_s, u"tab"_s, u"psv"_s, u"txt"_s, u"dat"_s}},
        {FileTypes::tr("Workbooks"), workbookSuffixes()},
        {FileTypes::tr("Parquet and Arrow files"),
            {u"parquet"_s, u"pq"_s, u"arrow"_s, u"arrows"_s, u"feather"_s, u"ipc"_s}},
        {FileTypes::tr("JSON files"), {u"json"_s, u"jsonl"_s, u"ndjson"_s}},
        {FileTypes::tr("SQLite databases"), databaseSuffixes()},
        {FileTypes::tr("Compressed files"), {u"gz"_s, u"zst"_s, u"bz2"_s, u"xz"_s, u"zip"_s}},
    };
}

bool hasDataSuffix(const QString& path)
{
    static const QList<FileType> types = fileTypes();
    const QString suffix = QFileInfo(path).suffix().toLower();
    return std::ranges::any_of(
        types, [&](const FileType& type) { return type.suffixes.contains(suffix); });
}

bool hasWorkbookOrDatabaseSuffix(const QString& path)
{
    return (workbookSuffixes() + databaseSuffixes()).contains(QFileInfo(path).suffix().toLower());
}

} // namespace assay
