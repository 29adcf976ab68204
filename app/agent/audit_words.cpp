#include "agent/audit_words.h"

#include "agent/tools/action.h"
#include "core/text.h"
#include "execution/allowlist.h"
#include "execution/backend.h"
#include "execution/profile.h"
#include "store/database.h"

#include <QHash>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// A code that this version does not know is shown as it is.
QString wordsForCode(const QJsonValue& code, const QHash<QString, QString>& words)
{
    return words.value(code.toString(), code.toString());
}

QString auditFacts(QStringList facts)
{
    facts.removeAll(QString());
    return facts.join(u" · "_s);
}

QString auditedProfile(const QJsonObject& data)
{
    const QString id = data[u"profile"].toString();
    return id.isEmpty() ? id : Profile::nameOf(id);
}

QString auditedStatus(const QJsonObject& data)
{
    return wordsForCode(data[u"status"],
        {{u"ok"_s, AuditWords::tr("Finished")}, {u"error"_s, AuditWords::tr("Failed")},
            {u"failed"_s, AuditWords::tr("Failed")}, {u"timeout"_s, AuditWords::tr("Out of time")},
            {u"memory"_s, AuditWords::tr("Out of memory")},
            {u"cancelled"_s, AuditWords::tr("Stopped")}, {u"started"_s, AuditWords::tr("Started")},
            {u"declined"_s, AuditWords::tr("Declined")}, {u"refused"_s, AuditWords::tr("Refused")},
            {u"installed"_s, AuditWords::tr("Installed")},
            {u"removed"_s, AuditWords::tr("Removed")}});
}

/// Empty for this computer.
QString auditedPlace(const QJsonObject& data)
{
    const Backend backend{data[u"place"].toString(Backend().id)};
    return backend.kind() == Backend::Kind::Local ? QString() : backend.name();
}

QString auditedTool(const QJsonObject& data)
{
    const Action action{.tool = data[u"tool"].toString(), .input = data};
    return auditFacts({action.verb().isEmpty() ? action.tool : action.verb(), auditedStatus(data),
        action.isPersistent() ? AuditWords::tr("Persistent workspace") : QString(),
        data[u"host"].toString(),
        data.contains(u"bytes") ? formatBytes(data[u"bytes"].toInteger()) : QString(),
        auditedProfile(data), auditedPlace(data)});
}

QString auditedWorkspace(const QJsonObject& data)
{
    return auditFacts(
        {data[u"workspace"] == u"persistent"_s ? AuditWords::tr("Persistent workspace")
                                               : AuditWords::tr("Temporary workspace"),
            wordsForCode(data[u"change"],
                {{u"reset"_s, AuditWords::tr("Emptied")},
                    {u"folder"_s, AuditWords::tr("Another folder chosen")},
                    {u"writable"_s, AuditWords::tr("Code may write")},
                    {u"read_only"_s, AuditWords::tr("Code may only read")},
                    {u"allowed"_s, AuditWords::tr("Allowed despite hidden columns")}})});
}

QString auditedStep(const QJsonObject& data)
{
    return auditFacts({wordsForCode(data[u"by"],
                           {{u"claude"_s, AuditWords::tr("Claude's code")},
                               {u"user"_s, AuditWords::tr("Your code")},
                               {u"client"_s, AuditWords::tr("An MCP client's code")}}),
        auditedStatus(data), formatSeconds(data[u"seconds"].toDouble()), auditedProfile(data),
        data[u"backend"].toString(), auditedPlace(data)});
}

QString auditedLimit(const QJsonObject& data)
{
    return auditFacts(
        {wordsForCode(data[u"limit"],
             {{u"time"_s, AuditWords::tr("Time")}, {u"memory"_s, AuditWords::tr("Memory")},
                 {u"cpu"_s, AuditWords::tr("Processor time")}, {u"disk"_s, AuditWords::tr("Disk")},
                 {u"processes"_s, AuditWords::tr("Processes")},
                 {u"output"_s, AuditWords::tr("Output")}}),
            auditedProfile(data)});
}

QString auditedInstall(const QJsonObject& data)
{
    const QStringList installed = data[u"installed"].toVariant().toStringList();
    return auditFacts({auditedStatus(data),
        (installed.isEmpty() ? data[u"requested"].toVariant().toStringList() : installed)
            .join(u", "_s)});
}

QString auditedRequest(const QJsonObject& data)
{
    return auditFacts({AuditWords::tr("%1 sent to %2")
                           .arg(formatBytes(data[u"bytes"].toInteger()), data[u"host"].toString()),
        data[u"model"].toString()});
}

QString auditedPrivacy(const QJsonObject& data)
{
    const QString change = data[u"change"].toString();
    const QString column = data[u"table"].toString() + u'.' + data[u"column"].toString();
    const bool on = data[u"on"].toBool();
    if (change == u"hide")
        return AuditWords::tr("%1 hidden from Claude").arg(column);
    if (change == u"show")
        return AuditWords::tr("%1 no longer hidden").arg(column);
    if (change == u"schema_only")
        return on ? AuditWords::tr("Schema-only mode on") : AuditWords::tr("Schema-only mode off");
    if (change == u"folders")
        return on ? AuditWords::tr("Extra folders allowed")
                  : AuditWords::tr("Extra folders barred");
    return jsonColumn(data);
}

std::pair<QString, QString> auditedKindAndDetail(const QString& kind, const QJsonObject& data)
{
    if (kind == u"step")
        return {AuditWords::tr("Step"), auditedStep(data)};
    if (kind == u"profile")
        return {AuditWords::tr("Profile"), auditedProfile(data)};
    if (kind == u"limit")
        return {AuditWords::tr("Limit hit"), auditedLimit(data)};
    if (kind == u"install")
        return {AuditWords::tr("Packages"), auditedInstall(data)};
    if (kind == u"connection")
        return {AuditWords::tr("Connection"), ConnectionAttempt::fromJson(data).describe()};
    if (kind == u"request")
        return {AuditWords::tr("Request"), auditedRequest(data)};
    if (kind == u"privacy")
        return {AuditWords::tr("Privacy"), auditedPrivacy(data)};
    if (kind == u"tool")
        return {AuditWords::tr("Tool"), auditedTool(data)};
    if (kind == u"download")
        return {AuditWords::tr("Download"), auditedTool(data)};
    if (kind == u"workspace")
        return {AuditWords::tr("Workspace"), auditedWorkspace(data)};
    if (kind == u"backend")
        return {AuditWords::tr("Where code runs"), Backend{data[u"backend"].toString()}.name()};
    if (kind == u"deletion")
        return {AuditWords::tr("Deletion"), AuditWords::tr("A conversation went to the trash")};
    return {kind, jsonColumn(data)};
}

} // namespace

AuditWords AuditWords::of(const AuditEntry& entry)
{
    const QJsonObject json = entry.json();
    if (json.isEmpty())
        return {{}, tr("Unreadable"), QString::fromUtf8(entry.text.left(200)).simplified()};
    const auto [kind, detail]
        = auditedKindAndDetail(json[u"kind"].toString(), json[u"data"].toObject());
    return {QDateTime::fromString(json[u"time"].toString(), Qt::ISODateWithMs), kind.simplified(),
        detail.simplified()};
}

} // namespace assay
