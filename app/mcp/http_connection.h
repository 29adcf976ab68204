#pragma once

#include "mcp/http_reader.h"

#include <QObject>
#include <QTimer>

class QTcpSocket;

namespace assay::mcp {

enum class HttpStatus {
    Ok = 200,
    Accepted = 202,
    BadRequest = 400,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    ContentTooLarge = 413,
    UnsupportedMediaType = 415,
    TooManyRequests = 429,
    HeadersTooLarge = 431,
};

/// One request and its response, after which the connection closes and this deletes itself.
class HttpConnection : public QObject {
    Q_OBJECT

public:
    HttpConnection(QTcpSocket* socket, QObject* parent);

    const HttpRequest& request() const { return m_reader.request(); }
    /// The whole request has arrived, and its response has not ended.
    bool isServing() const { return m_state == State::Serving || m_state == State::Streaming; }

    void addHeader(const QByteArray& name, const QByteArray& value);
    /// Makes the response a stream of events. Dropped if the client accepts none.
    void sendEvent(const QByteArray& json);
    /// Ends it with no answer, as an empty stream: 202 is for notifications alone.
    void endUnanswered();
    /// Ends the response. In a stream, `json` is the last event and the status is already sent.
    void respond(HttpStatus status, const QByteArray& json = {});
    /// With a JSON-RPC error that holds `words`.
    void refuse(HttpStatus status, const QString& words);

signals:
    void headRead();
    void requestRead();
    /// The client went before the response had ended.
    void abandoned();

private:
    enum class State { Reading, Serving, Streaming, Answered };

    void read();
    void writeHead(HttpStatus status);
    void stream(const QByteArray& lines);

    QTcpSocket* m_socket;
    HttpReader m_reader;
    QByteArray m_headers;
    State m_state = State::Reading;
    QTimer m_deadline; ///< For sending the request, and for taking the response.
    QTimer m_keepAlive;
};

} // namespace assay::mcp
