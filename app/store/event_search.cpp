#include "core/text.h"
#include "store/database.h"
#include "store/event_log.h"

#include <QSqlQuery>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// An FTS5 query for the words that the index can find: those of three characters or more.
QString trigramQuery(const QStringList& words)
{
    QStringList phrases;
    for (QString word : words) {
        if (word.toUcs4().size() >= 3)
            phrases += u'"' + word.replace(u'"', u"\"\""_s) + u'"';
    }
    return phrases.join(u' ');
}

QString snippetAround(const QString& text, const QString& word)
{
    constexpr qsizetype lead = 30;
    constexpr qsizetype length = 120;
    qsizetype start = std::max<qsizetype>(text.indexOf(word, 0, Qt::CaseInsensitive) - lead, 0);
    if (text.at(start).isLowSurrogate())
        ++start;
    const QString snippet = shortened(text.mid(start, length + 1), length).simplified();
    return start > 0 ? u'…' + snippet : snippet;
}

} // namespace

Result<QList<SearchHit>> EventLog::search(const QString& query, int limit) const
{
    const QStringList words = wellFormed(query)
                                  .normalized(QString::NormalizationForm_C)
                                  .replace(QChar::Null, u' ')
                                  .simplified()
                                  .split(u' ', Qt::SkipEmptyParts);
    QList<SearchHit> hits;
    if (words.isEmpty())
        return hits;

    // The index only narrows the candidates; this decides, for short words too.
    const auto collect = [&](const QSqlQuery& row) {
        if (hits.size() >= limit)
            return false;
        const QString text = row.value(2).toString();
        const auto occurs
            = [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); };
        if (std::ranges::all_of(words, occurs)) {
            hits.append({row.value(0).toLongLong(), row.value(1).toLongLong(),
                snippetAround(text, words.first())});
        }
        return true;
    };
    const QString indexed = trigramQuery(words);
    const QString candidates = u"SELECT conversation_id, id, text FROM event_search CROSS JOIN "
                               "events ON id = event_search.rowid %1 "
                               "ORDER BY event_search.rowid DESC"_s;
    return m_database
        .run(u"SELECT id, 0, title FROM conversations ORDER BY updated_ms DESC"_s, {}, collect)
        .and_then([&] {
            return indexed.isEmpty()
                ? m_database.run(candidates.arg(QString()), {}, collect)
                : m_database.run(candidates.arg(u"WHERE event_search MATCH ?"), {indexed}, collect);
        })
        .map([&] { return hits; });
}

} // namespace assay
