#include "agent/staleness.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

bool sawOtherVersion(const StepRecord& record, const QString& table, const QJsonObject& versions)
{
    return record.tableVersions.contains(table) && versions.contains(table)
        && record.tableVersions[table] != versions[table];
}

/// The code counts too, since a library or a child process can read a table unobserved.
bool uses(const StepRecord& record, const QString& table)
{
    if (record.result.tablesRead.contains(table))
        return true;
    return record.code.contains(table, Qt::CaseInsensitive)
        && record.code.contains(
            QRegularExpression(u"(?<!\\w)%1(?!\\w)"_s.arg(QRegularExpression::escape(table)),
                QRegularExpression::CaseInsensitiveOption
                    | QRegularExpression::UseUnicodePropertiesOption));
}

} // namespace

QJsonObject versionsOf(const QList<Table>& tables)
{
    QJsonObject versions;
    for (const Table& table : tables) {
        QString version = table.sha256;
        for (const auto& [key, value] : table.options.asKeyValueRange())
            version += u" %1=%2"_s.arg(key, value);
        versions[table.name] = version;
        for (const QString& former : table.formerNames)
            versions[former] = version;
    }
    return versions;
}

QJsonObject renamedSince(const StepRecord& record, const QList<Table>& tables)
{
    QJsonObject renamed;
    for (const Table& table : tables) {
        for (const QString& former : table.formerNames) {
            if (record.tableVersions.contains(former))
                renamed[former] = table.name;
        }
    }
    return renamed;
}

QStringList namedTables(const StepRecord& record)
{
    QStringList named = record.tableVersions.keys();
    named.removeIf([&](const QString& table) { return !uses(record, table); });
    return named;
}

QStringList changedInputs(const StepRecord& record, const QJsonObject& tableVersions)
{
    QStringList changed = record.tableVersions.keys();
    changed.removeIf([&](const QString& table) {
        return !sawOtherVersion(record, table, tableVersions) || !uses(record, table);
    });
    return changed;
}

QList<bool> staleRows(const QList<Item>& items, const QJsonObject& tableVersions)
{
    QList<bool> stale;
    qint64 latestChange = 0;
    QSet<QString> outdatedTables; // Their old rows may live on in variables.
    bool turnReadOldData = false; // A turn without steps rests on the one before it.
    bool turnHasSteps = false;
    for (const Item& item : items) {
        const Step& step = item.step;
        if (item.kind == Item::Kind::Question)
            turnHasSteps = false;
        if (item.kind != Item::Kind::Step || step.revisionId == 0) {
            const bool isAnswer = item.kind == Item::Kind::Answer && item.concludes;
            stale.append(isAnswer && (turnReadOldData || latestChange > item.eventId));
            continue;
        }
        // Refreshing must not repeat a command, so none is ever stale.
        if (step.isCommand()) {
            stale.append(false);
            latestChange = std::max(latestChange, step.changedAt);
            continue;
        }
        for (const QString& table : changedInputs(step.record, tableVersions))
            outdatedTables.insert(table);
        const bool readOldData = std::ranges::any_of(outdatedTables, [&](const QString& table) {
            return sawOtherVersion(step.record, table, tableVersions);
        });
        turnReadOldData = readOldData || (turnReadOldData && turnHasSteps);
        turnHasSteps = true;
        stale.append(readOldData || latestChange > step.revisionId);
        latestChange = std::max(latestChange, step.changedAt);
    }
    return stale;
}

} // namespace assay
