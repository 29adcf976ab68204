#include "core/hashing.h"
#include "data/file_types.h"
#include "data/source.h"
#include "data/source_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

#include <cerrno>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Keeps a home folder, dropped by mistake, from being walked to its end.
constexpr int maxEntriesSeen = 20'000;

bool looksLikeTable(const QString& fileName)
{
    static const QRegularExpression prose(uR"(\A(read_?me|licen[cs]e|changelog|copying)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return hasDataSuffix(fileName) && !fileName.contains(prose);
}

/// Puts day_2 before day_10, the same in every locale.
QString naturalSortKey(const QString& path)
{
    static const QRegularExpression piece(u"[0-9]+|[^0-9]+"_s);
    QString key;
    for (const QRegularExpressionMatch& match : piece.globalMatch(path.toLower())) {
        const QString text = match.captured();
        key += text.front().isDigit() ? text.rightJustified(24, u'0') : text;
    }
    return key + QChar() + path;
}

class SourceWalk {
    Q_DECLARE_TR_FUNCTIONS(SourceWalk)

public:
    explicit SourceWalk(const QString& root)
        : m_root(root)
    {
    }

    Result<SourceListing> list(const QStringList& paths)
    {
        for (const QString& path : paths) {
            if (const auto added = QFileInfo(path).isDir() ? addFolder(path) : addFile(path);
                !added)
                return errorOf(added);
        }
        if (m_listing.files.isEmpty()) {
            return badInput(tr("The folder %1 holds no data files.").arg(m_root.path()),
                tr("Files with an unusual ending can be added one by one."));
        }
        return m_listing;
    }

private:
    Result<> addFile(const QString& path)
    {
        if (m_seen.contains(path))
            return {};
        if (m_listing.files.size() == maxSourceFiles)
            return tooMany();
        m_seen.insert(path);
        m_listing.files.append({m_root.relativeFilePath(path), path});
        return {};
    }

    Result<> addFolder(const QString& path)
    {
        if (!QFileInfo(path).isReadable())
            return unreadableSource(path, qt_error_string(EACCES));
        QMap<QString, QFileInfo> sorted;
        for (QDirIterator each(path, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
            each.hasNext();) {
            if (++m_entries > maxEntriesSeen)
                return tooMany();
            const QFileInfo entry = each.nextFileInfo();
            sorted.insert(naturalSortKey(entry.fileName()), entry);
        }
        for (const QFileInfo& entry : std::as_const(sorted)) {
            if (auto added = addEntry(entry); !added)
                return added;
        }
        return {};
    }

    Result<> addEntry(const QFileInfo& entry)
    {
        const QString path = entry.filePath();
        // What office programs, Spark and SQLite keep beside their data.
        static const QRegularExpression companion(uR"(\A~\$|\A_SUCCESS\z|-(wal|shm)\z)"_s);
        if (!entry.isDir() && entry.fileName().contains(companion))
            return {};
        if (!entry.isDir() && looksLikeTable(entry.fileName()))
            return addFile(path);
        // A project kept beside its data holds those very rows again.
        if (entry.isDir() && QFileInfo::exists(path + u"/project.lock"_s))
            return {};
        if (entry.isDir() && !entry.isSymLink())
            return addFolder(path);
        m_listing.leftOut.append(m_root.relativeFilePath(path));
        return {};
    }

    tl::unexpected<Error> tooMany() const
    {
        return badInput(tr("%1 has too many files for one table. The limit is %2 data files.")
                            .arg(m_root.path(), QString::number(maxSourceFiles)),
            tr("Choose a smaller folder, or fewer files."));
    }

    QDir m_root;
    SourceListing m_listing;
    QSet<QString> m_seen;
    int m_entries = 0;
};

/// A SQLite database that is in use keeps its latest rows in a file beside it.
void addWriteAheadLogs(SourceListing& listing)
{
    for (const NamedFile& file : QList(listing.files)) {
        const NamedFile log{file.name + u"-wal"_s,
            (QFileInfo(file.path).isSymLink() ? QFileInfo(file.path).canonicalFilePath()
                                              : file.path)
                + u"-wal"_s};
        if (const QFileInfo status(log.path);
            status.isFile() && status.size() > 0 && !listing.files.contains(log))
            listing.files.append(log);
    }
}

Result<SourceListing> listOneFile(const Source& source)
{
    const QString name
        = source.origin == Origin::Pasted ? u"clipboard.txt"_s : QFileInfo(source.path).fileName();
    return SourceListing{{{name, source.storedCopy.isEmpty() ? source.path : source.storedCopy}}};
}

} // namespace

Result<SourceListing> listSource(const Source& source)
{
    auto listing = source.isSet()
        ? SourceWalk(source.path)
              .list(source.files.isEmpty() ? QStringList{source.path} : source.files)
        : listOneFile(source);
    if (!listing)
        return listing;
    for (const NamedFile& file : std::as_const(listing->files)) {
        if (const auto opened = openSourceFile(file.path); !opened)
            return errorOf(opened);
    }
    addWriteAheadLogs(*listing);
    listing->stamp = stampOf(listing->files);
    return listing;
}

SourceStamp stampOf(const QList<NamedFile>& files)
{
    SourceStamp stamp;
    Sha256 digest;
    for (const NamedFile& file : files) {
        const QFileInfo status(file.path);
        const QDateTime modified = status.lastModified();
        stamp.size += status.size();
        if (!stamp.modified.isValid() || modified > stamp.modified)
            stamp.modified = modified;
        digest.add(QByteArray::number(status.size()) + ' '
            + QByteArray::number(modified.toMSecsSinceEpoch()) + ' ' + file.name.toUtf8() + '\n');
    }
    stamp.digest = digest.finish();
    return stamp;
}

} // namespace assay
