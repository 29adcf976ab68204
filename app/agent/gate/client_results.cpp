#include "agent/gate/client_results.h"

#include "agent/conversation.h"
#include "agent/gate/secrets.h"
#include "agent/gate/table_summary.h"
#include "core/text.h"
#include "store/package_library.h"
#include "store/privacy.h"
#include "store/sent_log.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype clientErrorLength = 3000;
constexpr qsizetype clientTableBudget = 12'000;
constexpr qsizetype clientCharts = 4;

QJsonValue withMaskedTexts(const QJsonValue& value, const QString& ownKey)
{
    if (value.isString())
        return maskSecrets(value.toString(), ownKey);
    if (value.isArray()) {
        QJsonArray list;
        for (const QJsonValue each : value.toArray())
            list.append(withMaskedTexts(each, ownKey));
        return list;
    }
    if (!value.isObject())
        return value;
    QJsonObject fields = value.toObject();
    for (QJsonValueRef field : fields)
        field = withMaskedTexts(field, ownKey);
    return fields;
}

QString persistentAccess(const PersistentWorkspace& workspace)
{
    if (workspace.isWithheld())
        return u"withheld, because the user has hidden columns"_s;
    if (workspace.grant().dir.isEmpty())
        return u"not available"_s;
    return workspace.isWritable() ? u"writable"_s : u"read-only"_s;
}

} // namespace

QJsonObject ClientResult::toJson() const
{
    QJsonArray content;
    for (const QString& text : texts)
        content.append(QJsonObject{{u"type"_s, u"text"_s}, {u"text"_s, wellFormed(text)}});
    for (const QByteArray& png : images) {
        content.append(QJsonObject{{u"type"_s, u"image"_s}, {u"mimeType"_s, u"image/png"_s},
            {u"data"_s, QString::fromLatin1(png.toBase64())}});
    }
    return {{u"content"_s, content}, {u"isError"_s, isError}};
}

ClientResult resultForClient(const Conversation& conversation, const StepReport& report)
{
    ClientResult result{.texts = {report.text}, .isError = report.isError};
    for (const QString& hash : report.images) {
        if (const auto png = conversation.blobs().get(hash))
            result.images.append(*png);
        else
            result.texts.append(u"A chart could not be read back."_s);
    }
    return result;
}

ClientResult errorForClient(const Conversation& conversation, const Error& error)
{
    // A client knows a workspace by its name, not by where it is on this computer.
    const QString text = error.text()
                             .replace(conversation.workspaceDir(), u"[temporary]"_s)
                             .replace(conversation.persistentWorkspace().dir(), u"[persistent]"_s)
                             .replace(conversation.project().dir(), u"[project]"_s);
    return {.texts
        = {withoutMiddle(maskSecrets(text, conversation.disclosure().ownKey), clientErrorLength)},
        .isError = true};
}

QList<QJsonObject> chartsForClient(const Conversation& conversation, const Step& step)
{
    const Disclosure disclosure = conversation.disclosure();
    if (disclosure.schemaOnly)
        return {};
    QList<QJsonObject> charts;
    for (const Output& output : loadOutputs(step.record.outputs, conversation.blobs())) {
        if (output.kind == Output::Kind::Chart && charts.size() < clientCharts)
            charts.append(withMaskedTexts(output.chart, disclosure.ownKey).toObject());
    }
    return charts;
}

QString situationForClient(Conversation& conversation)
{
    const KernelSession& kernel = conversation.kernel();
    const Protection protection = kernel.protection();
    const QStringList lines{u"Back end: %1."_s.arg(kernel.backend().id),
        protection.isActive() ? u"Protection in force: %1 (%2)."_s.arg(
                                    protection.backend, protection.mechanisms.join(u", "))
                              : u"No sandbox is running."_s,
        u"The temporary workspace is writable, and may hold %1 MB."_s.arg(
            kernel.profile().diskBytes >> 20),
        u"The persistent workspace is %1."_s.arg(
            persistentAccess(conversation.persistentWorkspace())),
        u"There is no window here. import_table adds a workspace's file as a table."_s};
    // With no history, a briefing tells everything.
    const QJsonObject briefing = brief({},
        {conversation.tables().tables(), projectNotes(conversation.project()), kernel.profile(),
            QDate::currentDate(), conversation.disclosure(), conversation.packages().wanted(),
            std::nullopt, kernel.backend().kind()});
    return lines.join(u'\n') + u'\n' + briefing[u"briefing"].toString();
}

Result<> checkClientImport(const Conversation& conversation, bool fromPersistent)
{
    const PersistentWorkspace persistent = conversation.persistentWorkspace();
    if (fromPersistent && persistent.grant().dir.isEmpty())
        return badInput(u"The persistent workspace is %1."_s.arg(persistentAccess(persistent)));
    if (conversation.disclosure().schemaOnly && (!fromPersistent || persistent.wasWritable())) {
        return badInput(u"In schema-only mode a table can only come from a read-only persistent "
                        "workspace: code could write values as the names of columns."_s);
    }
    return {};
}

ClientResult importForClient(const Conversation& conversation, const Result<Table>& imported)
{
    const Disclosure disclosure = conversation.disclosure();
    if (imported)
        return {.texts = {summariseTable(*imported, clientTableBudget, disclosure)}};
    if (!disclosure.schemaOnly)
        return errorForClient(conversation, imported.error());
    // The reader's reason may quote the file.
    return {.texts = {u"The file is missing or cannot be read as a table. Schema-only mode "
                      "withholds the reason."_s},
        .isError = true};
}

void recordForClient(const Conversation& conversation, const ClientResponse& response,
    QObject* context, Callback<> done)
{
    Project& project = conversation.project();
    const qint64 id = conversation.info().id;
    const SentRequest request{
        .purpose = SentRequest::forClient, .head = response.tool + u'\n' + response.transport};
    project.sent().record(id, request, response.bytes, context,
        [&project, id, response, done = std::move(done)](const Result<SentRequest>& recorded) {
            done(recorded.and_then([&](const SentRequest& sent) {
                return project.audit().append(AuditKind::Request,
                    {{u"conversation"_s, id}, {u"request"_s, sent.number},
                        {u"purpose"_s, sent.purpose}, {u"host"_s, u"MCP"_s},
                        {u"transport"_s, response.transport}, {u"tool"_s, response.tool},
                        {u"bytes"_s, sent.bytes}, {u"sha256"_s, sent.sha256}});
            }));
        });
}

} // namespace assay
