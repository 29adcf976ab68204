#include "execution/proxy_connection.h"

#include <QHostInfo>
#include <QLocalSocket>
#include <QNetworkProxy>
#include <QTcpSocket>

using namespace std::chrono_literals;

namespace assay {
namespace {

constexpr qsizetype maxHeadBytes = 32 << 10;
/// Each direction holds no more than twice this, so a slow reader slows the writer.
constexpr qint64 relayWindowBytes = 256 << 10;
constexpr auto stagePatience = 30s;
/// When another address is left to try.
constexpr auto addressPatience = 4s;

/// All before the first empty line, which is consumed too. None while that has not come.
std::optional<QByteArray> takeHead(QIODevice& socket)
{
    const qsizetype end = socket.peek(maxHeadBytes).indexOf("\r\n\r\n");
    return end < 0 ? std::nullopt : std::optional(socket.read(end + 4).left(end));
}

qint64 passOn(QIODevice& from, QIODevice& to)
{
    if (!to.isWritable() || to.bytesToWrite() >= relayWindowBytes || from.bytesAvailable() == 0)
        return 0;
    return std::max<qint64>(0, to.write(from.readAll()));
}

} // namespace

ProxyConnection::ProxyConnection(AllowlistProxy& proxy, QLocalSocket* client)
    : QObject(&proxy)
    , m_proxy(proxy)
    , m_client(client)
{
    ++m_proxy.m_openConnections;
    client->setParent(this);
    client->setReadBufferSize(relayWindowBytes);
    connect(client, &QIODevice::readyRead, this, &ProxyConnection::advance);
    connect(client, &QIODevice::bytesWritten, this, &ProxyConnection::advance);
    connect(client, &QLocalSocket::disconnected, this, &QObject::deleteLater);
    m_deadline.setSingleShot(true);
    m_deadline.start(stagePatience);
    connect(&m_deadline, &QTimer::timeout, this, [this] {
        if (m_stage == Stage::Dialling || m_stage == Stage::UpstreamAnswer)
            dialNext();
        else
            deleteLater();
    });
}

ProxyConnection::~ProxyConnection()
{
    --m_proxy.m_openConnections;
    m_client->disconnect(this);
    if (m_server)
        m_server->disconnect(this);
}

void ProxyConnection::advance()
{
    if (m_stage == Stage::Request)
        readRequest();
    if (m_stage == Stage::UpstreamAnswer)
        readUpstreamAnswer();
    if (m_stage == Stage::Hello)
        checkHello();
    if (m_stage == Stage::Relaying)
        relay();
}

void ProxyConnection::readRequest()
{
    const auto head = takeHead(*m_client);
    if (!head && m_client->bytesAvailable() < maxHeadBytes)
        return;
    const auto request = head ? ProxyRequest::parse(*head) : std::nullopt;
    if (!request)
        return refuse(Verdict::Malformed);
    m_request = *request;
    // Before any resolver hears the name, which could itself carry data out.
    const auto entry = m_proxy.m_list.find(request->to, request->isTunnel);
    if (!entry)
        return refuse(Verdict::NotListed);
    m_entry = *entry;
    m_proxy.m_sendBudget -= head->size();
    if (m_proxy.m_sendBudget < 0)
        return refuse(Verdict::TooMuchSent);

    m_stage = Stage::Dialling;
    m_upstream = m_proxy.m_upstream.choose(request->to, request->isTunnel);
    if (m_upstream.isEmpty())
        resolve();
    else if (m_upstream.scheme() == u"http")
        dial(m_upstream.host(), quint16(m_upstream.port(httpPort)));
    else
        refuse(Verdict::Unreachable);
}

void ProxyConnection::resolve()
{
    const Destination& to = m_request.to;
    if (to.isAddress())
        return dialFirstOf({QHostAddress(to.host)});
    if (isLoopbackName(to.host))
        return dialFirstOf(
            {QHostAddress(QHostAddress::LocalHost), QHostAddress(QHostAddress::LocalHostIPv6)});
    QHostInfo::lookupHost(to.host, this, [this](const QHostInfo& found) {
        if (m_stage == Stage::Dialling)
            dialFirstOf(found.addresses());
    });
}

void ProxyConnection::dialFirstOf(QList<QHostAddress> addresses)
{
    const qsizetype barred = addresses.removeIf([this](const QHostAddress& address) {
        return !m_proxy.m_list.mayDial(m_entry, scopeOf(address));
    });
    if (barred > 0 && addresses.isEmpty())
        return refuse(Verdict::PrivateAddress);
    m_untried = std::move(addresses);
    dialNext();
}

void ProxyConnection::dialNext()
{
    if (m_untried.isEmpty())
        return refuse(Verdict::Unreachable);
    // The address that was checked, so that the name is not resolved a second time.
    dial(m_untried.takeFirst().toString(), m_request.to.port);
}

void ProxyConnection::dial(const QString& host, quint16 port)
{
    if (m_server) {
        m_server->disconnect(this);
        m_server->deleteLater();
    }
    m_server = new QTcpSocket(this);
    m_server->setProxy(QNetworkProxy::NoProxy);
    m_server->setReadBufferSize(relayWindowBytes);
    connect(m_server, &QTcpSocket::connected, this, &ProxyConnection::onDialled);
    connect(m_server, &QTcpSocket::errorOccurred, this, &ProxyConnection::onServerError);
    connect(m_server, &QIODevice::readyRead, this, &ProxyConnection::advance);
    connect(m_server, &QIODevice::bytesWritten, this, &ProxyConnection::advance);
    m_deadline.start(m_untried.isEmpty() ? stagePatience : addressPatience);
    m_server->connectToHost(host, port);
}

void ProxyConnection::onDialled()
{
    m_deadline.start(stagePatience);
    if (m_upstream.isEmpty())
        m_proxy.m_list.noteDialled(m_entry, scopeOf(m_server->peerAddress()));
    if (!m_upstream.isEmpty())
        m_server->write(m_request.forUpstream(m_upstream));
    else if (!m_request.isTunnel)
        m_server->write(m_request.forServer());

    if (!m_request.isTunnel)
        startRelaying();
    else if (m_upstream.isEmpty())
        openTunnel();
    else
        m_stage = Stage::UpstreamAnswer;
    advance();
}

void ProxyConnection::onServerError()
{
    if (m_stage == Stage::Dialling || m_stage == Stage::UpstreamAnswer)
        return dialNext();
    if (m_stage == Stage::Relaying)
        m_proxy.m_receivedBytes += std::max<qint64>(0, m_client->write(m_server->readAll()));
    close();
}

void ProxyConnection::readUpstreamAnswer()
{
    const auto head = takeHead(*m_server);
    if (head && head->split(' ').value(1).startsWith('2'))
        openTunnel();
    else if (head)
        refuse(Verdict::Unreachable);
}

void ProxyConnection::openTunnel()
{
    m_client->write("HTTP/1.1 200 Connection established\r\n\r\n");
    m_stage = Stage::Hello;
}

void ProxyConnection::checkHello()
{
    // Many sites share an address, and the name in the hello picks among them.
    const auto name = tlsServerName(m_client->peek(maxHeadBytes));
    if (!name)
        return;
    if (*name == m_request.to.host || (name->isEmpty() && m_request.to.isAddress()))
        startRelaying();
    else
        refuse(Verdict::WrongServerName);
}

void ProxyConnection::startRelaying()
{
    m_stage = Stage::Relaying;
    m_deadline.stop();
    emit m_proxy.decided({m_request.to, Verdict::Allowed});
}

void ProxyConnection::relay()
{
    if (m_client->bytesAvailable() > std::max<qint64>(0, m_proxy.m_sendBudget))
        return refuse(Verdict::TooMuchSent);
    m_proxy.m_sendBudget -= passOn(*m_client, *m_server);
    m_proxy.m_receivedBytes += passOn(*m_server, *m_client);
}

void ProxyConnection::refuse(Verdict verdict)
{
    const ConnectionAttempt attempt{m_request.to, verdict};
    emit m_proxy.decided(attempt);
    if (m_stage < Stage::Hello) {
        m_client->write(QByteArray("HTTP/1.1 ")
            + (attempt.isDenied() ? "403 Blocked by Assay: " : "502 Assay: ")
            + attempt.verdictName().replace(u'_', u' ').toLatin1()
            + "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    }
    close();
}

void ProxyConnection::close()
{
    m_stage = Stage::Closing;
    if (m_server) {
        m_server->disconnect(this);
        m_server->abort();
    }
    // What is queued for the client is written first.
    m_deadline.start(stagePatience);
    m_client->disconnectFromServer();
}

} // namespace assay
