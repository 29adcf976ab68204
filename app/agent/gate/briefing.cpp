#include "agent/gate/briefing.h"

#include "agent/event_kinds.h"
#include "agent/gate/secrets.h"
#include "agent/gate/step_report.h"
#include "agent/gate/table_summary.h"
#include "core/hashing.h"
#include "core/language.h"
#include "core/text.h"
#include "data/hidden_columns.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype tablesBudget = 40'000;
constexpr qsizetype oneTableBudget = 16'000;
constexpr qsizetype newsBudget = 24'000;
constexpr qsizetype oneStepBudget = 3000;
constexpr qsizetype shortDigestLength = 16;

QString shortDigest(const QByteArray& content)
{
    return sha256(content).left(shortDigestLength);
}

/// Of its rows, then of its descriptions, then of what is withheld if anything is.
QString digestOf(const Table& table, const Disclosure& disclosure)
{
    QString descriptions;
    for (const Column& column : table.columns)
        descriptions += column.description + u'\n';
    QString digest = shortDigest(table.fileId.toUtf8()) + shortDigest(descriptions.toUtf8());
    if (hasHiddenColumns(table))
        digest += shortDigest(hiddenColumnsIn(table).join(u'\n').toUtf8());
    return disclosure.schemaOnly ? digest + u"schema"_s : digest;
}

QString changeNews(const Table& table, const QString& digestBefore, const QString& digestNow)
{
    if (digestBefore.isEmpty())
        return {};
    if (digestBefore.left(2 * shortDigestLength) == digestNow.left(2 * shortDigestLength))
        return u"The user now lets you see more of this table. Load it again where that matters.\n"_s;
    if (digestBefore.startsWith(shortDigest(table.fileId.toUtf8())))
        return u"This table's descriptions changed.\n"_s;
    return u"This table's data changed. Earlier output shows its old rows; variables will be "
           "rebuilt from the new ones.\n"_s;
}

/// Tells of the tables that Claude knows by another name, and moves them to their new one.
QString renameNews(const QList<Table>& tables, QJsonObject& known)
{
    QString news;
    const QJsonObject before = known;
    QJsonObject moved;
    for (const Table& table : tables) {
        // A former name is forgotten once another table takes it, but the rows still tell.
        const QString rows = shortDigest(table.fileId.toUtf8());
        if (before[table.name].toString().startsWith(rows))
            continue;
        for (const QString& name : before.keys()) {
            if (!table.formerNames.contains(name) && !before[name].toString().startsWith(rows))
                continue;
            news += u"The user renamed the table %1 to %2. Use the new name from now on.\n"_s.arg(
                name, table.name);
            moved[table.name] = known.take(name);
        }
    }
    for (const QString& name : moved.keys())
        known[name] = moved.value(name);
    return news;
}

QString tableNews(const QList<Table>& tables, QJsonObject known, const QJsonObject& now,
    const Disclosure& disclosure)
{
    QString news = renameNews(tables, known);
    const QJsonObject& before = known;
    QList<Table> fresh = tables;
    fresh.removeIf([&](const Table& table) { return before[table.name] == now[table.name]; });
    for (const QString& name : before.keys()) {
        if (!now.contains(name))
            news += u"The table %1 was removed.\n"_s.arg(name);
    }
    for (const Table& table : std::as_const(fresh)) {
        if (news.size() > tablesBudget) {
            news += u"More tables are not described. sql(\"SHOW TABLES\") lists them all.\n"_s;
            break;
        }
        news += changeNews(table, before[table.name].toString(), now[table.name].toString());
        news += summariseTable(
                    table, std::min(tablesBudget / fresh.size(), oneTableBudget), disclosure)
            + u'\n';
    }
    return news;
}

QString stepNews(const QString& heading, const QJsonObject& start, const Event& event)
{
    if (event.data[u"withheld"].toBool()) {
        return u"The user ran a step, which may have changed variables. The privacy settings withhold its code. %1\n"_s
            .arg(StepReport::fromJson(event.data[u"report"].toObject()).text);
    }
    return u"%1\n```%2\n%3\n```\nIts result:\n%4\n\n"_s.arg(heading, start[u"language"].toString(),
        withoutMiddle(maskSecrets(event.data[u"record"][u"code"].toString()), oneStepBudget),
        withoutMiddle(StepReport::fromJson(event.data[u"report"].toObject()).text, oneStepBudget));
}

QString rerunHeading(const QJsonObject& start, bool edited)
{
    const QString callId = start[u"call_id"].toString();
    return u"The user %1 %2, which began:\n%3\nVariables follow from this run, and what was concluded from the old one may no longer hold. It now reads:"_s
        .arg(edited ? u"edited and reran"_s : u"reran"_s,
            callId.isEmpty() ? u"an earlier step of their own"_s : u"your step "_s + callId,
            shortened(maskSecrets(start[u"code"].toString().trimmed()), 200));
}

QString eventNews(const Event& event, const QList<Event>& path, const Disclosure& disclosure)
{
    if (eraOf(event) < disclosure.era)
        return {};
    const QJsonObject& data = event.data;
    const auto start = [&] {
        const auto found = std::ranges::find(path, data[u"step"].toInteger(), &Event::id);
        return found == path.end() ? QJsonObject() : found->data;
    };
    if (event.kind == kinds::step && data[u"call_id"].toString().isEmpty()) {
        return stepNews(start().value(u"built_in").toBool()
                ? u"The user ran one of Assay's built-in first steps in the session:"_s
                : u"The user ran their own code in the session:"_s,
            start(), event);
    }
    if (event.kind == kinds::stepRevised
        && (data[u"changed"].toBool() || data[u"record"][u"variables_lost"].toBool()))
        return stepNews(rerunHeading(start(), data[u"edited"].toBool()), start(), event);
    if (event.kind == kinds::variablesLost)
        return u"Python was restarted: all variables are gone. %1\n"_s.arg(
            disclosure.schemaOnly ? QString() : data[u"text"].toString());
    if (event.kind == kinds::workspaceReset)
        return u"The user reset the temporary workspace: its files and all variables are gone.\n"_s;
    if (event.kind == kinds::commandEnded) {
        return u"The background command %1 has ended (%2).\n"_s.arg(data[u"id"].toInteger())
            .arg(data[u"action"][u"state"].toString());
    }
    if (event.kind == kinds::replayDiffered && !disclosure.schemaOnly) {
        return u"Earlier steps were rerun to rebuild variables, and these gave another result than before: %1.\n"_s
            .arg(data[u"steps"].toVariant().toStringList().join(u", "));
    }
    return {};
}

QString profileNews(const Profile& profile)
{
    QString news
        = u"Sandbox profile: %1. Each step may take %2 s and %3 MB of memory, and %4 start processes.\n"_s
              .arg(profile.id, QString::number(profile.seconds),
                  QString::number(profile.memoryBytes >> 20),
                  profile.processes > 1 ? u"may"_s : u"may not"_s);
    if (profile.cpuSeconds > 0)
        news += u"It may use %1 s of processor time.\n"_s.arg(profile.cpuSeconds);
    if (!profile.folders.isEmpty())
        news += u"Code may also read these folders: %1\n"_s.arg(profile.folders.join(u", "));
    if (!profile.domains.isEmpty()) {
        news
            += u"Code may reach these hosts through the proxy in HTTPS_PROXY, and no others: %1\n"_s
                   .arg(profile.domains.join(u", "));
    }
    return news;
}

/// The Custom profile can change and keep its id.
QString profileKey(const Profile& profile)
{
    return profile.isCustom() ? profile.id + u' ' + shortDigest(profileNews(profile).toUtf8())
                              : profile.id;
}

/// Empty while all is as the system prompt says.
QString surroundingsNews(const Situation& situation)
{
    QString news;
    if (situation.files && situation.files->dir.isEmpty())
        news += u"The persistent workspace is not available to you.\n"_s;
    else if (situation.files && situation.files->writable)
        news
            += u"You may write to the persistent workspace. Change only what the user asks for.\n"_s;
    if (situation.place == Backend::Kind::Container)
        news += u"Code runs in a container, which has no network under any profile.\n"_s;
    if (situation.place == Backend::Kind::Remote)
        news
            += u"Code runs on a server, with copies of the tables and workspaces, no other folder and no network.\n"_s;
    if (situation.allowsDownloads)
        news += u"Downloads and clones are on. The user approves each address.\n"_s;
    return news;
}

QString modeNews(bool schemaOnly)
{
    if (!schemaOnly)
        return u"Schema-only mode is off: from now on you get the results of steps.\n"_s;
    return u"Schema-only mode is on. You get the names and types of columns, and of each step only its status, the kind of exception and its line. The user sees every result. So let your last step display the answer in full, with clear labels and any checks of the data, and then say what it shows and how to read it. State no figure or finding, since you have seen none. Sizes are unknown, so aggregate with sql. Never try to learn values through statuses or exceptions.\n"_s;
}

} // namespace

QString withoutOwnTags(QString text)
{
    static const QRegularExpression tag(
        u"<(\\s*+/?\\s*+assay_)"_s, QRegularExpression::CaseInsensitiveOption);
    return text.replace(tag, u"&lt;\\1"_s);
}

QJsonObject brief(const QList<Event>& path, const Situation& situation)
{
    // A summary covers the events before it, but none of the facts.
    const auto lastTold = std::ranges::find_if(path.rbegin(), path.rend(), [](const Event& event) {
        return event.data.contains(u"known") || event.data.contains(u"summary");
    });
    const Disclosure& disclosure = situation.disclosure;
    const bool knowsNothing = lastTold == path.rend() || eraOf(*lastTold) < disclosure.era;
    const QJsonObject before = knowsNothing ? QJsonObject() : lastTold->data[u"known"].toObject();

    QList<Table> visible = situation.tables;
    visible.removeIf([](const Table& table) { return visibleColumns(table).isEmpty(); });
    QJsonObject tables;
    for (const Table& table : std::as_const(visible))
        tables[table.name] = digestOf(table, disclosure);
    const QString notes = situation.notes.trimmed();
    const QJsonObject now{{u"tables"_s, tables}, {u"profile"_s, profileKey(situation.profile)},
        {u"schema_only"_s, disclosure.schemaOnly}, {u"packages"_s, situation.packages.join(u", ")},
        {u"notes"_s, notes.isEmpty() ? QString() : shortDigest(notes.toUtf8())},
        {u"language"_s, installedLanguage().englishName},
        {u"surroundings"_s, surroundingsNews(situation)},
        {u"date"_s, situation.today.toString(Qt::ISODate)}};

    QString news;
    if (before[u"date"] != now[u"date"])
        news += u"Today is %1.\n"_s.arg(now[u"date"].toString());
    if (before[u"language"] != now[u"language"])
        news += u"The user's interface is in %1.\n"_s.arg(now[u"language"].toString());
    if (before[u"profile"] != now[u"profile"])
        news += profileNews(situation.profile);
    if (const QString told = before[u"surroundings"].toString(); now[u"surroundings"] != told) {
        news += told.isEmpty()
            ? QString()
            : u"This no longer holds, unless it is repeated below: %1\n"_s.arg(told.simplified());
        news += now[u"surroundings"].toString();
    }
    if (const QString added = now[u"packages"].toString(); added != before[u"packages"].toString())
        news += u"Packages added to this project: %1.\n"_s.arg(added.isEmpty() ? u"none"_s : added);
    if (before[u"schema_only"].toBool() != disclosure.schemaOnly)
        news += modeNews(disclosure.schemaOnly);
    if (before.isEmpty() && visible.size() < situation.tables.size())
        news += u"The user has hidden some tables from you entirely.\n"_s;
    if (before.isEmpty() && situation.tables.isEmpty())
        news += u"There are no tables yet. The user adds one by dropping a file on the window.\n"_s;
    news += tableNews(visible, before[u"tables"].toObject(), tables, disclosure);
    QString happenings;
    for (auto event = lastTold.base(); event != path.end(); ++event)
        happenings += eventNews(*event, path, disclosure);
    news += withoutMiddle(maskSecrets(happenings, disclosure.ownKey), newsBudget);

    QString briefing;
    if (!news.isEmpty())
        briefing = u"<assay_context>\n%1\n</assay_context>"_s.arg(withoutOwnTags(news.trimmed()));
    if (before[u"notes"].toString() != now[u"notes"].toString()) {
        briefing += u"\n<assay_project_notes>\n%1\n</assay_project_notes>"_s.arg(notes.isEmpty()
                ? u"The user has cleared the notes."_s
                : withoutOwnTags(maskSecrets(notes, disclosure.ownKey)));
    }
    return {{u"briefing"_s, wellFormed(briefing.trimmed())}, {u"known"_s, now}};
}

} // namespace assay
