#include "mcp/http_transport.h"

#include "mcp/http_connection.h"
#include "mcp/server.h"

#include <QNetworkProxy>
#include <QTcpServer>

using namespace Qt::StringLiterals;

namespace assay::mcp {
namespace {

constexpr qsizetype mostConnections = 128;
constexpr qsizetype mostSessions = 256;
constexpr QByteArrayView cookieStart = "assay_sandbox=";

/// Never a sandbox's name, so that no call can reach a session's sandbox by naming it.
QString sessionKey(const QByteArray& id)
{
    return u"session "_s + QString::fromLatin1(id);
}

/// A value that is not plain ASCII travels as =?base64?…?=.
QString headerText(const HttpRequest& request, const QByteArray& name)
{
    const QByteArray value = request.header(name);
    const QByteArray start = "=?base64?";
    if (!value.startsWith(start) || !value.endsWith("?="))
        return QString::fromLatin1(value);
    return QString::fromUtf8(QByteArray::fromBase64(
        value.chopped(2).mid(start.size()), QByteArray::AbortOnBase64DecodingErrors));
}

std::optional<Fault> checkHeaders(const HttpRequest& request, const Message& message)
{
    const auto fault = message.checkMeta();
    if (fault && fault->code == Fault::InvalidParams)
        return fault;
    QList<std::pair<QByteArray, QString>> mirrored{
        {"mcp-protocol-version", message.revision()}, {"mcp-method", message.method}};
    if (message.method == u"tools/call")
        mirrored.append({"mcp-name", message.params[u"name"].toString()});
    for (const auto& [name, value] : std::as_const(mirrored)) {
        if (headerText(request, name) != value) {
            return message.fault(Fault::HeaderMismatch,
                u"The %1 header does not match the body."_s.arg(QLatin1StringView(name)));
        }
    }
    return fault;
}

std::optional<QString> cookieOf(const HttpRequest& request)
{
    for (const QByteArray& pair : request.header("cookie").replace(',', ';').split(';')) {
        if (pair.trimmed().startsWith(cookieStart))
            return QString::fromLatin1(pair.trimmed().mid(cookieStart.size()));
    }
    return std::nullopt;
}

void relay(Exchange& exchange, HttpConnection& connection)
{
    const bool isStateless = exchange.request().isStateless();
    QObject::connect(&exchange, &Exchange::notified, &connection, &HttpConnection::sendEvent);
    QObject::connect(&exchange, &Exchange::ended, &connection,
        [&connection, isStateless](const QByteArray& response, int faultCode) {
            const bool isUnknown = isStateless && faultCode == Fault::MethodNotFound;
            if (response.isEmpty())
                connection.endUnanswered();
            else
                connection.respond(isUnknown ? HttpStatus::NotFound : HttpStatus::Ok, response);
        });
    // In a session, only a notification cancels.
    if (isStateless)
        QObject::connect(&connection, &HttpConnection::abandoned, &exchange, &Exchange::cancel);
}

} // namespace

HttpTransport::HttpTransport(Server& server, HttpGuard guard)
    : m_server(server)
    , m_guard(std::move(guard))
    , m_listener(new QTcpServer(this))
{
    connect(m_listener, &QTcpServer::newConnection, this, &HttpTransport::accept);
    connect(&server, &Server::sandboxClosed, this, &HttpTransport::endSession);
}

Result<QString> HttpTransport::listen(quint16 port)
{
    m_listener->setProxy(QNetworkProxy::NoProxy);
    if (!m_listener->listen(QHostAddress::LocalHost, port)) {
        return failure(tr("Port %1 cannot be used: %2.").arg(port).arg(m_listener->errorString()),
            tr("Choose another port, or 0 for any free one."));
    }
    return u"http://127.0.0.1:%1/mcp"_s.arg(m_listener->serverPort());
}

void HttpTransport::accept()
{
    while (QTcpSocket* socket = m_listener->nextPendingConnection()) {
        auto* connection = new HttpConnection(socket, this);
        connect(connection, &HttpConnection::headRead, this,
            [this, connection] { m_guard.screen(*connection); });
        connect(connection, &HttpConnection::requestRead, this,
            [this, connection] { serve(*connection); });
        // The oldest that is not being served makes way, so silent ones cannot keep others out.
        const auto open = findChildren<HttpConnection*>(Qt::FindDirectChildrenOnly);
        if (open.size() > mostConnections)
            delete *std::ranges::find(open, false, &HttpConnection::isServing);
    }
}

void HttpTransport::serve(HttpConnection& connection)
{
    const HttpRequest& request = connection.request();
    if (request.method == "DELETE") {
        if (const auto caller = sessionCaller(connection)) {
            m_server.closeSandbox(caller->key);
            endSession(caller->key);
            connection.respond(HttpStatus::Ok);
        }
        return;
    }
    const auto message = Message::parse(request.body);
    if (!message)
        return connection.respond(HttpStatus::BadRequest, message.error().encoded());

    std::optional<Caller> caller;
    if (message->isStateless() || headerText(request, "mcp-protocol-version") == statelessRevision)
        caller = statelessCaller(connection, *message);
    else if (message->method == u"initialize")
        caller = beginSession(connection, *message);
    else
        caller = sessionCaller(connection);
    if (!caller)
        return;
    m_server.receive(*message, *caller, [&](Exchange& exchange) { relay(exchange, connection); });
    if (message->isNotification())
        connection.respond(HttpStatus::Accepted);
}

std::optional<Caller> HttpTransport::statelessCaller(
    HttpConnection& connection, const Message& message)
{
    const HttpRequest& request = connection.request();
    const auto cookie = cookieOf(request);
    auto fault = message.isNotification() ? std::nullopt : checkHeaders(request, message);
    if (cookie && !isSandboxName(*cookie)) {
        fault = message.fault(Fault::InvalidRequest,
            u"The cookie assay_sandbox takes up to 64 letters, digits, - and _."_s);
    }
    if (fault) {
        connection.respond(HttpStatus::BadRequest, fault->encoded());
        return std::nullopt;
    }
    const QString key
        = cookie.value_or(u"sandbox-"_s + QString::fromLatin1(randomToken().left(32)));
    if (!cookie) {
        connection.addHeader("Set-Cookie",
            cookieStart.toByteArray() + key.toLatin1() + "; Path=/mcp; HttpOnly; SameSite=Strict");
    }
    return Caller{key, message.clientName(), u"http"_s, true, !cookie};
}

std::optional<Caller> HttpTransport::sessionCaller(HttpConnection& connection)
{
    const QByteArray id = connection.request().header("mcp-session-id");
    const QString revision = headerText(connection.request(), "mcp-protocol-version");
    const auto session = std::ranges::find(m_sessions, sessionKey(id), &Caller::key);
    if (!revision.isEmpty() && !handshakeRevisions().contains(revision)) {
        connection.refuse(HttpStatus::BadRequest, u"That protocol version has no sessions here."_s);
    } else if (id.isEmpty()) {
        connection.refuse(
            HttpStatus::BadRequest, u"Mcp-Session-Id is missing. Send initialize first."_s);
    } else if (session == m_sessions.end()) {
        connection.refuse(HttpStatus::NotFound, u"The session has ended. Send initialize again."_s);
    } else {
        std::rotate(session, session + 1, m_sessions.end());
        return m_sessions.last();
    }
    return std::nullopt;
}

Caller HttpTransport::beginSession(HttpConnection& connection, const Message& message)
{
    // There are far fewer sandboxes than this.
    if (m_sessions.size() >= mostSessions) {
        m_sessions.erase(std::ranges::find_if(
            m_sessions, [this](const Caller& each) { return !m_server.hasSandbox(each.key); }));
    }
    const QByteArray id = randomToken();
    connection.addHeader("Mcp-Session-Id", id);
    return m_sessions.emplace_back(Caller{sessionKey(id), message.clientName(), u"http"_s});
}

void HttpTransport::endSession(const QString& key)
{
    m_sessions.removeIf([&](const Caller& each) { return each.key == key; });
}

} // namespace assay::mcp
