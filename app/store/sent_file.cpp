#include "store/sent_file.h"

#include "core/hashing.h"
#include "store/database.h"

#include <QFileInfo>
#include <QSet>
#include <QSqlQuery>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int sentFileVersion = 1;
constexpr int sentFileApplicationId = 0x41'53'52'51; // "ASRQ"

Result<> createSentTables(Database& database)
{
    const QStringList statements{uR"(CREATE TABLE IF NOT EXISTS parts (
            id INTEGER PRIMARY KEY,
            follows INTEGER NOT NULL,
            sha256 TEXT NOT NULL,
            first_sent_in INTEGER NOT NULL,
            bytes BLOB NOT NULL,
            UNIQUE (follows, sha256)))"_s,
        uR"(CREATE TABLE IF NOT EXISTS requests (
            number INTEGER PRIMARY KEY,
            time_ms INTEGER NOT NULL,
            purpose TEXT NOT NULL,
            attempt INTEGER NOT NULL,
            head TEXT NOT NULL,
            bytes INTEGER NOT NULL,
            new_bytes INTEGER NOT NULL,
            sha256 TEXT NOT NULL,
            status INTEGER NOT NULL,
            opening INTEGER NOT NULL,
            last_message INTEGER NOT NULL,
            closing INTEGER NOT NULL))"_s,
        u"PRAGMA application_id = %1"_s.arg(sentFileApplicationId),
        u"PRAGMA user_version = %1"_s.arg(sentFileVersion)};
    return database.transact([&] {
        Result<> made;
        for (const QString& statement : statements)
            made = made.and_then([&] { return database.run(statement); });
        return made;
    });
}

/// Stores the parts of one body that are not stored yet.
class PartWriter {
public:
    PartWriter(Database& database, SentRequest& request)
        : m_database(database)
        , m_request(request)
    {
    }

    /// Gives the ids of the opening, the last message and the closing.
    Result<QVariantList> write(const QByteArray& body)
    {
        m_outcome = m_database.run(
            u"SELECT follows, sha256, id FROM parts"_s, {}, [this](const QSqlQuery& row) {
                m_stored.insert({row.value(0).toLongLong(), row.value(1).toString()},
                    row.value(2).toLongLong());
                return true;
            });
        QList<QByteArrayView> pieces = splitAtMessages(body);
        const qint64 opening = idOf(0, pieces.takeFirst());
        const qint64 closing = idOf(0, pieces.takeLast());
        qint64 message = 0;
        for (const QByteArrayView piece : std::as_const(pieces))
            message = idOf(message, piece);
        return m_outcome.map([&] { return QVariantList{opening, message, closing}; });
    }

private:
    qint64 idOf(qint64 follows, QByteArrayView piece)
    {
        const QString hash = sha256(piece);
        qint64& id = m_stored[{follows, hash}];
        if (id != 0 || !m_outcome)
            return id;
        m_request.newBytes += piece.size();
        m_outcome = m_database
                        .insert(u"INSERT INTO parts VALUES (NULL, ?, ?, ?, coalesce(?, x''))"_s,
                            {follows, hash, m_request.number, piece.toByteArray()})
                        .map([&](qint64 inserted) { id = inserted; });
        return id;
    }

    Database& m_database;
    SentRequest& m_request;
    QHash<std::pair<qint64, QString>, qint64> m_stored;
    Result<> m_outcome;
};

/// Any short word turns up somewhere in Base64.
QString withoutImageData(QByteArray bytes)
{
    constexpr QByteArrayView mark(R"("source":{"data":")");
    for (qsizetype at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at)) {
        at += mark.size();
        bytes.remove(at, std::max<qsizetype>(bytes.indexOf('"', at) - at, 0));
    }
    return QString::fromUtf8(bytes);
}

/// The parts that hold the text, and the messages that follow one of them.
Result<> findParts(Database& database, const QString& text, QSet<qint64>& hits)
{
    const QString escaped = asInJson(text);
    const auto holdsText = [&](const QString& stored) {
        return stored.contains(text, Qt::CaseInsensitive)
            || (escaped != text && stored.contains(escaped, Qt::CaseInsensitive));
    };
    // A few at a time, because the next request cannot be recorded while a statement reads.
    Result<> read;
    for (qint64 last = 0, before = -1; read && last != before;) {
        before = last;
        read = database.run(
            u"SELECT id, follows, bytes FROM parts WHERE id > ? ORDER BY id LIMIT 8"_s, {before},
            [&](const QSqlQuery& row) {
                last = row.value(0).toLongLong();
                if (hits.contains(row.value(1).toLongLong())
                    || holdsText(withoutImageData(row.value(2).toByteArray())))
                    hits.insert(last);
                return true;
            });
    }
    return read;
}

} // namespace

SentFile::SentFile(QString path)
    : m_path(std::move(path))
{
}

SentFile SentFile::of(const QString& projectDir, qint64 conversationId)
{
    return SentFile(projectDir + u"/conversations/conversation-%1/sent.db"_s.arg(conversationId));
}

Result<std::unique_ptr<Database>> SentFile::open() const
{
    // Even to read, since the journal of a write that was killed must be rolled back first.
    auto database = Database::open(m_path, Database::Access::Write);
    const auto version = database.and_then(
        [](const auto& opened) { return opened->scalar(u"PRAGMA user_version"_s); });
    if (!version)
        return errorOf(version);
    if (version->toInt() > sentFileVersion)
        return failure(tr("%1 was saved by a newer version of Assay.").arg(m_path));
    if (const auto made = version->toInt() == 0 ? createSentTables(**database) : Result<>(); !made)
        return errorOf(made);
    return database;
}

Result<SentRequest> SentFile::add(SentRequest request, const QByteArray& body) const
{
    const auto opened = open();
    if (!opened)
        return errorOf(opened);
    Database& database = **opened;
    request.time = QDateTime::currentDateTimeUtc();
    request.bytes = body.size();
    request.sha256 = sha256(body);
    const auto saved = database.transact([&] {
        return database.scalar(u"SELECT max(number) FROM requests"_s)
            .and_then([&](const QVariant& last) {
                request.number = last.toLongLong() + 1;
                return PartWriter(database, request).write(body);
            })
            .and_then([&](const QVariantList& partIds) {
                return database.run(
                    u"INSERT INTO requests VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?)"_s,
                    QVariantList{request.number, request.time.toMSecsSinceEpoch(), request.purpose,
                        request.attempt, request.head, request.bytes, request.newBytes,
                        request.sha256}
                        + partIds);
            });
    });
    return saved.map([&] { return request; });
}

Result<> SentFile::setStatus(qint64 number, int status) const
{
    return open().and_then([&](const auto& database) {
        return database->run(
            u"UPDATE requests SET status = ? WHERE number = ?"_s, {status, number});
    });
}

Result<QList<SentRequest>> SentFile::list(const QString& searched) const
{
    QList<SentRequest> requests;
    if (!QFileInfo::exists(m_path))
        return requests;
    const auto opened = open();
    if (!opened)
        return errorOf(opened);
    Database& database = **opened;
    QSet<qint64> hits;
    if (const auto found = searched.isEmpty() ? Result<>() : findParts(database, searched, hits);
        !found)
        return errorOf(found);
    const auto read = database.run(
        u"SELECT number, time_ms, purpose, attempt, head, bytes, new_bytes, sha256, status, "
        "opening, last_message, closing FROM requests ORDER BY number"_s,
        {}, [&](const QSqlQuery& row) {
            const auto integer = [&](int column) { return row.value(column).toLongLong(); };
            const QString head = row.value(4).toString();
            if (head.contains(searched, Qt::CaseInsensitive) || searched.isEmpty()
                || hits.intersects({integer(9), integer(10), integer(11)})) {
                requests.append({integer(0), QDateTime::fromMSecsSinceEpoch(integer(1)),
                    row.value(2).toString(), row.value(3).toInt(), head, integer(5), integer(6),
                    row.value(7).toString(), row.value(8).toInt()});
            }
            return true;
        });
    return read.map([&] { return requests; });
}

Result<SentBody> SentFile::body(qint64 number) const
{
    SentBody body;
    Sha256 hash;
    QString expected;
    if (!QFileInfo::exists(m_path))
        return badInput(tr("There is no request %1.").arg(number));
    const auto read = open().and_then([&](const auto& database) {
        // A part follows an older one, which also keeps a damaged file from making a loop.
        return database->run(uR"(
            WITH RECURSIVE request AS (SELECT * FROM requests WHERE number = ?),
            messages (id) AS (
                SELECT last_message FROM request
                UNION ALL SELECT follows FROM parts JOIN messages USING (id) WHERE follows < id),
            places (id, place) AS (
                SELECT opening, 0 FROM request
                UNION ALL SELECT id, 1 FROM messages
                UNION ALL SELECT closing, 2 FROM request)
            SELECT bytes, first_sent_in, (SELECT sha256 FROM request)
            FROM places JOIN parts USING (id) ORDER BY place, id)"_s,
            {number}, [&](const QSqlQuery& row) {
                body.parts.append({row.value(0).toByteArray(), row.value(1).toLongLong()});
                hash.add(body.parts.last().bytes);
                expected = row.value(2).toString();
                return true;
            });
    });
    if (!read)
        return errorOf(read);
    if (body.parts.isEmpty())
        return badInput(tr("There is no request %1.").arg(number));
    if (hash.finish() != expected || body.parts.size() < 2) {
        return failure(
            tr("The record of request %1 in %2 is damaged.").arg(QString::number(number), m_path));
    }
    return body;
}

} // namespace assay
