#include "store/audit_chain.h"

#include "core/hashing.h"
#include "store/schema.h"

#include <QFile>
#include <QJsonDocument>
#include <QSqlQuery>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr auto auditExportFormat = "assay-audit"_L1;
constexpr int auditExportVersion = 1;
constexpr int firstSchemaWithAudit = 2;
constexpr qint64 longestExportHeader = 4096;

std::optional<AuditFault> firstFaultOf(const AuditChain& chain)
{
    using enum AuditFault::Kind;
    QString previous = hashBeforeFirstEntry();
    qint64 place = 0;
    for (const AuditEntry& entry : chain.entries) {
        ++place;
        if (sha256(entry.text) != entry.hash)
            return AuditFault{Changed, place};
        const QJsonObject json = entry.json();
        if (const qint64 number = json[u"number"].toInteger(); number != place) {
            const bool comesLater = std::ranges::any_of(chain.entries,
                [&](const AuditEntry& other) { return other.json()[u"number"] == place; });
            return AuditFault{comesLater || number < place ? Misplaced : Missing, place};
        }
        if (json[u"previous"] != previous)
            return AuditFault{Unlinked, place};
        previous = entry.hash;
    }
    return place < chain.written ? std::optional(AuditFault{Missing, place + 1}) : std::nullopt;
}

Result<> readAuditRows(Database& database, AuditChain& chain)
{
    // One snapshot, or an entry that is added meanwhile would count as missing.
    return database.run(u"BEGIN"_s)
        .and_then([&] { return auditEntriesWritten(database); })
        .and_then([&](qint64 written) {
            chain.written = written;
            return database.run(
                u"SELECT entry, hash FROM audit ORDER BY number"_s, {}, [&](const QSqlQuery& row) {
                    chain.entries.append({row.value(0).toByteArray(), row.value(1).toString()});
                    return true;
                });
        });
}

QByteArray auditExportLine(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

QString hashBeforeFirstEntry()
{
    return QString(64, u'0');
}

Result<qint64> auditEntriesWritten(Database& database)
{
    return database
        .scalar(u"SELECT max(coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'audit'), 0), "
                "coalesce((SELECT max(number) FROM audit), 0))"_s)
        .map([](const QVariant& count) { return count.toLongLong(); });
}

QJsonObject AuditEntry::json() const
{
    return QJsonDocument::fromJson(text).object();
}

QString AuditFault::name() const
{
    return QStringList{u"changed"_s, u"missing"_s, u"misplaced"_s, u"unlinked"_s}.at(int(kind));
}

QString AuditFault::message() const
{
    switch (kind) {
    case Kind::Missing:
        return tr("Entry %1 is missing.").arg(number);
    case Kind::Misplaced:
        return tr("The entries are out of order from entry %1 on.").arg(number);
    case Kind::Unlinked:
        return tr("Entry %1 does not follow from the one before it. One of the two was replaced.")
            .arg(number);
    case Kind::Changed:
        break;
    }
    return tr("Entry %1 was changed after it was written.").arg(number);
}

Result<AuditChain> AuditChain::read(const QString& projectDir)
{
    const auto opened = readProjectDatabase(projectDir);
    if (!opened)
        return errorOf(opened);
    AuditChain chain;
    if (opened->version >= firstSchemaWithAudit) {
        if (const auto rows = readAuditRows(*opened->database, chain); !rows)
            return errorOf(rows);
    }
    chain.fault = firstFaultOf(chain);
    return chain;
}

Result<AuditChain> AuditChain::readExport(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return badInput(tr("%1 could not be read: %2.").arg(path, file.errorString()));
    const QJsonObject header = QJsonDocument::fromJson(file.readLine(longestExportHeader)).object();
    if (header[u"format"] != auditExportFormat || !header[u"entries"].isDouble())
        return badInput(tr("%1 is not an exported audit log.").arg(path));
    if (header[u"version"].toInt() > auditExportVersion)
        return badInput(tr("%1 was saved by a newer version of Assay.").arg(path));
    AuditChain chain;
    chain.written = header[u"entries"].toInteger();
    for (QByteArray line = file.readLine(); !line.isEmpty(); line = file.readLine()) {
        const QJsonObject json = QJsonDocument::fromJson(line).object();
        if (!line.trimmed().isEmpty())
            chain.entries.append({json[u"entry"].toString().toUtf8(), json[u"hash"].toString()});
    }
    chain.fault = firstFaultOf(chain);
    return chain;
}

QString AuditChain::head() const
{
    return entries.isEmpty() ? hashBeforeFirstEntry() : entries.last().hash;
}

bool AuditChain::holds(const QString& hash) const
{
    return hash == hashBeforeFirstEntry()
        || std::ranges::find(entries, hash, &AuditEntry::hash) != entries.end();
}

QString AuditChain::verdict() const
{
    if (fault)
        return tr("The chain is broken. %1").arg(fault->message());
    if (entries.isEmpty())
        return tr("The audit log is empty.");
    return tr("The chain of %Ln entry(s) is intact.", nullptr, int(entries.size()));
}

QByteArray AuditChain::exported() const
{
    QByteArray lines = auditExportLine({{u"format"_s, auditExportFormat},
        {u"version"_s, auditExportVersion}, {u"entries"_s, written}});
    for (const AuditEntry& entry : entries) {
        lines += auditExportLine(
            {{u"entry"_s, QString::fromUtf8(entry.text)}, {u"hash"_s, entry.hash}});
    }
    return lines;
}

} // namespace assay
