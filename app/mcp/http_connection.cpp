#include "mcp/http_connection.h"

#include "mcp/message.h"

#include <QTcpSocket>

#include <boost/beast/http/status.hpp>
#include <sys/socket.h>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace assay::mcp {

HttpConnection::HttpConnection(QTcpSocket* socket, QObject* parent)
    : QObject(parent)
    , m_socket(socket)
{
    socket->setParent(this);
    socket->setReadBufferSize(256 << 10);
    connect(socket, &QTcpSocket::readyRead, this, &HttpConnection::read);
    connect(socket, &QTcpSocket::disconnected, this, [this] {
        if (std::exchange(m_state, State::Answered) != State::Answered)
            emit abandoned();
        deleteLater();
    });
    connect(&m_deadline, &QTimer::timeout, this, &QObject::deleteLater);
    m_deadline.start(30s);
    // Clients give up on a response that is silent for long.
    connect(&m_keepAlive, &QTimer::timeout, this, [this] { stream(":\n\n"); });
}

void HttpConnection::read()
{
    const QByteArray bytes = m_socket->readAll();
    if (m_state == State::Reading)
        m_reader.add(bytes);
    while (m_state == State::Reading) {
        switch (m_reader.advance()) {
        case HttpReader::Progress::NeedsMore:
            return;
        case HttpReader::Progress::HeadRead:
            emit headRead();
            if (m_state == State::Reading && request().header("expect").toLower() == "100-continue")
                m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
            break;
        case HttpReader::Progress::Complete:
            m_state = State::Serving;
            m_deadline.stop();
            m_keepAlive.start(3s);
            emit requestRead();
            break;
        case HttpReader::Progress::Malformed:
            return refuse(HttpStatus::BadRequest, u"This is not an HTTP/1.1 request."_s);
        case HttpReader::Progress::HeadTooLarge:
            return refuse(HttpStatus::HeadersTooLarge,
                u"The headers may have %1 KB."_s.arg(HttpReader::maxHeadBytes >> 10));
        case HttpReader::Progress::BodyTooLarge:
            return refuse(HttpStatus::ContentTooLarge,
                u"A message may have %1 MB."_s.arg(maxMessageBytes >> 20));
        }
    }
}

void HttpConnection::addHeader(const QByteArray& name, const QByteArray& value)
{
    m_headers += name + ": " + value + "\r\n";
}

void HttpConnection::writeHead(HttpStatus status)
{
    const auto reason = obsolete_reason(boost::beast::http::int_to_status(unsigned(status)));
    m_socket->write("HTTP/1.1 " + QByteArray::number(int(status)) + ' '
        + QByteArray(reason.data(), qsizetype(reason.size()))
        + "\r\nConnection: close\r\nCache-Control: no-store\r\n" + m_headers + "\r\n");
}

void HttpConnection::stream(const QByteArray& lines)
{
    if (m_state == State::Serving && request().header("accept").contains("text/event-stream")) {
        m_state = State::Streaming;
        addHeader("Content-Type", "text/event-stream");
        addHeader("X-Accel-Buffering", "no");
        writeHead(HttpStatus::Ok);
    }
    if (m_state == State::Streaming)
        m_socket->write(lines);
}

void HttpConnection::sendEvent(const QByteArray& json)
{
    stream("event: message\ndata: " + json + "\n\n");
}

void HttpConnection::endUnanswered()
{
    stream(":\n\n");
    respond(HttpStatus::Accepted);
}

void HttpConnection::respond(HttpStatus status, const QByteArray& json)
{
    if (m_state == State::Answered)
        return;
    if (m_state != State::Streaming) {
        if (!json.isEmpty())
            addHeader("Content-Type", "application/json");
        addHeader("Content-Length", QByteArray::number(json.size()));
        writeHead(status);
        m_socket->write(json);
    } else if (!json.isEmpty()) {
        sendEvent(json);
    }
    m_keepAlive.stop();
    m_deadline.start();
    if (std::exchange(m_state, State::Answered) != State::Reading)
        return m_socket->disconnectFromHost();
    // Closing with the request still arriving would reset the connection and lose the response.
    m_socket->flush();
    ::shutdown(int(m_socket->socketDescriptor()), SHUT_WR);
}

void HttpConnection::refuse(HttpStatus status, const QString& words)
{
    respond(status, Fault{Fault::InvalidRequest, words}.encoded());
}

} // namespace assay::mcp
