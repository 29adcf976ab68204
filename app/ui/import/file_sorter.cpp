#include "ui/import/file_sorter.h"

#include "core/background.h"

#include <QFileInfo>
#include <QSet>

#include <memory>

namespace assay {
namespace {

/// More files than this of one kind are taken to be alike, so that nobody waits for a look at each.
constexpr int mostFilesCompared = 12;

using ColumnNames = QSet<QString>;
using GroupsFound = std::function<void(const QList<QStringList>&)>;

/// Exports gain and lose a column over time, so most names in common is enough.
bool areAlike(const ColumnNames& one, const ColumnNames& other)
{
    return !one.isEmpty() && 3 * (one & other).size() >= 2 * std::max(one.size(), other.size());
}

QList<QStringList> groupedByColumns(
    const QStringList& files, const QHash<QString, ColumnNames>& columns)
{
    QList<QStringList> groups;
    for (const QString& file : files) {
        const auto home = std::ranges::find_if(groups, [&](const QStringList& group) {
            return areAlike(columns[group.first()], columns[file]);
        });
        if (home == groups.end())
            groups.append({file});
        else
            home->append(file);
    }
    return groups;
}

/// A file that cannot be read is a group of its own.
void findGroups(
    DataService& service, const QStringList& files, QObject* context, const GroupsFound& done)
{
    if (files.size() == 1 || files.size() > mostFilesCompared)
        return done({files});
    const auto columns = std::make_shared<QHash<QString, ColumnNames>>();
    for (const QString& file : files) {
        service.preview({file, {{QFileInfo(file).fileName(), file}}, {}, 0}, context,
            [=](const Result<Preview>& preview) {
                ColumnNames& names = (*columns)[file];
                for (const Column& column : preview ? preview->table.columns : QList<Column>())
                    names.insert(column.name.toCaseFolded());
                if (columns->size() == files.size())
                    done(groupedByColumns(files, *columns));
            });
    }
}

void sortFolder(DataService& service, const Source& folder, QObject* context,
    const std::function<void(const SortedFiles&)>& done)
{
    inBackground(
        context, [folder] { return listSource(folder); },
        [=, &service](const Result<SourceListing>& listing) {
            // The import tells of the failure.
            if (!listing)
                return done({{folder}});
            QStringList files;
            for (const NamedFile& file : listing->files) {
                if (!file.name.endsWith(u"-wal"))
                    files.append(file.path);
            }
            findGroups(service, files, context, [=](const QList<QStringList>& groups) {
                done(groups.size() == 1 ? SortedFiles{{folder}}
                                        : SortedFiles{{}, {{folder, files, false}}});
            });
        });
}

SortedFiles sortedFrom(const QList<QStringList>& groups)
{
    SortedFiles sorted;
    for (const QStringList& group : groups) {
        if (group.size() == 1)
            sorted.settled.append(Source::at(group));
        else
            sorted.open.append({Source::at(group), group});
    }
    return sorted;
}

} // namespace

void sortFiles(DataService& service, const QStringList& paths, QObject* context,
    const std::function<void(const SortedFiles&)>& done)
{
    QStringList suffixes;
    QHash<QString, QStringList> bySuffix;
    for (const QString& path : paths) {
        const Source source = Source::at({path});
        const QString suffix = QFileInfo(path).suffix().toLower();
        if (source.origin == Origin::Folder) {
            sortFolder(service, source, context, done);
        } else if (!bySuffix[suffix].contains(source.path)) {
            bySuffix[suffix].append(source.path);
            suffixes.append(suffix);
        }
    }
    suffixes.removeDuplicates();
    for (const QString& suffix : std::as_const(suffixes)) {
        findGroups(service, bySuffix[suffix], context,
            [done](const QList<QStringList>& groups) { done(sortedFrom(groups)); });
    }
}

} // namespace assay
