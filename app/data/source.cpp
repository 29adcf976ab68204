#include "data/source.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QString folderHolding(const QStringList& paths)
{
    QString folder = QFileInfo(paths.first()).path();
    const auto isInside = [&](const QString& path) { return path.startsWith(folder + u'/'); };
    while (folder.size() > 1 && !std::ranges::all_of(paths, isInside))
        folder = QFileInfo(folder).path();
    return folder;
}

/// The words and numbers that all the names begin with: `sales` for sales_jan and sales_jun.
QString sharedStart(const QStringList& paths)
{
    static const QRegularExpression word(u"\\p{Nd}+|[\\p{L}\\p{M}]+"_s);
    QString shared = tableNameFor(paths.first());
    for (const QString& path : paths) {
        auto ours = word.globalMatch(shared);
        auto theirs = word.globalMatch(tableNameFor(path));
        qsizetype length = 0;
        while (ours.hasNext() && theirs.hasNext()) {
            const QRegularExpressionMatch match = ours.next();
            if (match.captured() != theirs.next().captured())
                break;
            length = match.capturedEnd();
        }
        shared.truncate(length);
    }
    return shared;
}

bool isSamePlace(const QString& one, const QString& other)
{
    if (one == other)
        return true;
    // Through a link. Only then is the disk asked.
    if (tableNameFor(one) != tableNameFor(other))
        return false;
    const QString canonical = QFileInfo(one).canonicalFilePath();
    return !canonical.isEmpty() && canonical == QFileInfo(other).canonicalFilePath();
}

} // namespace

Source Source::at(const QStringList& paths)
{
    QStringList absolute;
    for (const QString& path : paths)
        absolute.append(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    absolute.removeDuplicates();
    if (absolute.size() > 1)
        return {Origin::Files, folderHolding(absolute), absolute};
    const QString path = absolute.value(0);
    return {QFileInfo(path).isDir() ? Origin::Folder : Origin::File, path};
}

Source Source::of(const Table& table)
{
    return {table.origin, table.sourcePath, table.sourceFiles};
}

bool Source::isSameAs(const Source& other) const
{
    return isExternal() && origin == other.origin && std::ranges::is_permutation(files, other.files)
        && isSamePlace(path, other.path);
}

QString Source::tableName() const
{
    if (origin == Origin::File)
        return tableNameFor(path);
    if (origin == Origin::Pasted)
        return u"pasted"_s;
    const QString shared = files.isEmpty() ? QString() : sharedStart(files);
    const bool isWord = std::ranges::any_of(shared, [](QChar each) { return each.isLetter(); });
    return isWord ? shared : plainName(QFileInfo(path).fileName(), u"table"_s);
}

QString Source::subject() const
{
    return origin == Origin::Pasted ? QCoreApplication::translate("Source", "Pasted text") : path;
}

} // namespace assay
