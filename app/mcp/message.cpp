#include "mcp/message.h"

#include "core/text.h"
#include "core/version.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace assay::mcp {
namespace {

constexpr QStringView revisionKey = u"io.modelcontextprotocol/protocolVersion";
constexpr QStringView capabilitiesKey = u"io.modelcontextprotocol/clientCapabilities";
constexpr qsizetype longestId = 1000;

bool isRequestId(const QJsonValue& id)
{
    return id.isString() ? id.toString().size() <= longestId : id.toInteger(0) == id.toInteger(1);
}

} // namespace

const QStringList& handshakeRevisions()
{
    static const QStringList revisions{
        u"2025-11-25"_s, u"2025-06-18"_s, u"2025-03-26"_s, u"2024-11-05"_s};
    return revisions;
}

QJsonObject serverInfo()
{
    return {{u"name"_s, u"assay"_s}, {u"title"_s, u"Assay"_s}, {u"version"_s, version()}};
}

QByteArray encodedMessage(QJsonObject fields)
{
    fields[u"jsonrpc"] = u"2.0"_s;
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

QByteArray Fault::encoded() const
{
    QJsonObject error{{u"code"_s, code}, {u"message"_s, wellFormed(message)}};
    if (!data.isEmpty())
        error[u"data"] = data;
    return encodedMessage({{u"id"_s, id}, {u"error"_s, error}});
}

tl::expected<Message, Fault> Message::parse(const QByteArray& bytes)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull())
        return tl::unexpected(
            Fault{Fault::ParseError, u"Not JSON: %1."_s.arg(error.errorString())});
    const QJsonObject json = document.object();
    const Message message{isRequestId(json[u"id"]) ? json[u"id"] : QJsonValue(),
        json[u"method"].toString(), json[u"params"].toObject()};
    const auto invalid = [&](const QString& words) {
        return tl::unexpected(message.fault(Fault::InvalidRequest, words));
    };
    if (document.isArray())
        return invalid(u"Batches are not served. Send one message at a time."_s);
    if (json[u"jsonrpc"] != u"2.0"_s || message.method.isEmpty())
        return invalid(uR"(A message needs "jsonrpc": "2.0" and a method.)"_s);
    if (json.contains(u"id") && message.isNotification())
        return invalid(u"An id is an integer or a short string."_s);
    if (json.contains(u"params") && !json[u"params"].isObject() && !json[u"params"].isNull())
        return invalid(u"params must be an object."_s);
    return message;
}

bool Message::isStateless() const
{
    return method == u"server/discover" || !meta(revisionKey).isUndefined();
}

QJsonValue Message::meta(QStringView key) const
{
    return params[u"_meta"][key];
}

QString Message::revision() const
{
    return (isStateless() ? meta(revisionKey) : params[u"protocolVersion"]).toString();
}

QString Message::clientName() const
{
    const QJsonValue info
        = isStateless() ? meta(u"io.modelcontextprotocol/clientInfo") : params[u"clientInfo"];
    return boundedText(info[u"name"], 60).removeIf([](QChar c) { return !c.isPrint(); });
}

std::optional<Fault> Message::checkMeta() const
{
    if (!meta(revisionKey).isString() || !meta(capabilitiesKey).isObject()) {
        return fault(Fault::InvalidParams,
            u"params._meta needs %1 and %2. Under an earlier revision, send initialize first."_s
                .arg(revisionKey, capabilitiesKey));
    }
    if (revision() == statelessRevision)
        return std::nullopt;
    return Fault{Fault::UnsupportedRevision, u"Unsupported protocol version"_s, id,
        {{u"requested"_s, boundedText(meta(revisionKey), 100)},
            {u"supported"_s,
                QJsonArray::fromStringList(
                    QStringList(statelessRevision) + handshakeRevisions())}}};
}

QByteArray Message::encodedResult(QJsonObject result) const
{
    if (isStateless()) {
        result[u"resultType"] = u"complete"_s;
        result[u"_meta"] = QJsonObject{{u"io.modelcontextprotocol/serverInfo"_s, serverInfo()}};
    }
    return encodedMessage({{u"id"_s, id}, {u"result"_s, result}});
}

} // namespace assay::mcp
