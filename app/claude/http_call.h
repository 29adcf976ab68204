#pragma once

#include "claude/api_error.h"
#include "claude/retry_policy.h"
#include "claude/transport.h"

#include <QPointer>
#include <QTimer>

class QNetworkProxy;
class QNetworkReply;

namespace assay {

class Witness;

/// One request to the API: a POST that expects an event stream or, without a body, a GET. Starts
/// from the event loop and ends with ended() or failed(). Deleting it aborts it, even from a slot.
class HttpCall : public QObject {
    Q_OBJECT
public:
    HttpCall(Transport& transport, QString path, QJsonObject body, const RetryPolicy& policy,
        QObject* parent);
    ~HttpCall() override;

    void setWitness(Witness* witness) { m_witness = witness; }

    /// Adds the request id to an error that was found in the body, and takes the key out of it.
    ApiError annotated(ApiError error) const;

signals:
    void throttled(int delayMs);
    /// Part of the body of a successful response.
    void received(const QByteArray& bytes);
    void ended();
    void failed(const assay::ApiError& error);

private:
    void begin();
    void sendOnceWitnessed(
        const QNetworkRequest& request, const QByteArray& payload, const QNetworkProxy& proxy);
    void send(
        const QNetworkRequest& request, const QByteArray& payload, const QNetworkProxy& proxy);
    void readBody();
    void finish();
    void fail(const ApiError& error);
    bool tryOlderDialect(const ApiError& error);
    ApiError responseError() const;
    int status() const;
    void release();

    QPointer<Transport> m_transport;
    Connection m_connection;
    Dialect m_dialect;
    QString m_path;
    QJsonObject m_body;
    RetryPolicy m_policy;
    Witness* m_witness = nullptr;
    QPointer<QNetworkReply> m_reply;
    QTimer m_silence;
    QByteArray m_errorBody;
    QString m_requestId;
    std::optional<ApiError> m_bearerError;
};

} // namespace assay
