#pragma once

#include "core/result.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace assay::mcp {

inline constexpr qsizetype maxMessageBytes = 4 << 20;

/// Has no handshake and no session: each request names it in its `_meta`.
inline constexpr QLatin1StringView statelessRevision("2026-07-28");
/// Those that begin with `initialize`, the newest first.
const QStringList& handshakeRevisions();

/// A JSON-RPC error. Its words are for a program or a model, so they are not translated.
struct Fault {
    enum Code {
        ParseError = -32700,
        InvalidRequest = -32600,
        MethodNotFound = -32601,
        InvalidParams = -32602,
        InternalError = -32603,
        HeaderMismatch = -32020,
        UnsupportedRevision = -32022,
    };

    Code code = InternalError;
    QString message;
    QJsonValue id; ///< Null when the request's could not be read.
    QJsonObject data;

    QByteArray encoded() const;
};

/// A request or a notification from a client.
struct Message {
    QJsonValue id; ///< Null for a notification.
    QString method;
    QJsonObject params;

    static tl::expected<Message, Fault> parse(const QByteArray& bytes);

    bool isNotification() const { return id.isNull(); }
    /// Whether it is meant to be of a revision without a handshake.
    bool isStateless() const;
    QJsonValue meta(QStringView key) const;
    /// What a stateless request names in its `_meta`, or `initialize` asks for.
    QString revision() const;
    /// As the client calls itself, fit for a title. May be empty.
    QString clientName() const;
    /// Whether the `_meta` of a stateless request is complete, and its revision served.
    std::optional<Fault> checkMeta() const;

    Fault fault(Fault::Code code, const QString& message) const { return {code, message, id}; }
    /// The response, with the fields that this request's revision adds to every result.
    QByteArray encodedResult(QJsonObject result) const;
};

QJsonObject serverInfo();
/// One line of JSON-RPC.
QByteArray encodedMessage(QJsonObject fields);

} // namespace assay::mcp
