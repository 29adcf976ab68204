#pragma once

#include "claude/connection.h"
#include "claude/reply_stream.h"
#include "claude/retry_policy.h"

#include <QHash>
#include <QObject>

namespace assay {

class Transport;

/// Talks to the Messages API. Cheap to construct: the network stack loads with the first request,
/// off this thread.
class Client : public QObject {
    Q_OBJECT
public:
    explicit Client(QObject* parent = nullptr);

    /// Keeps the connection and the requests-per-minute cap in step with these two from now on.
    void follow(const Settings& settings, const KeyStore& keys);

    const Connection& connection() const;
    void setConnection(const Connection& connection);

    const RetryPolicy& retryPolicy() const { return m_retryPolicy; }
    void setRetryPolicy(const RetryPolicy& policy) { m_retryPolicy = policy; }

    /// Shared by all streams, retries included; 0 for no cap.
    void setRequestsPerMinute(int requests);

    /// Asks for a reply. An optional feature that the server refuses is dropped, remembered, and
    /// the request sent again. No signal comes before the event loop runs.
    ReplyStream* send(Request request, QObject* parent, std::unique_ptr<Witness> witness = {});

signals:
    void connectionChanged();

private:
    friend class ModelCatalog;
    friend class ReplyStream;

    Transport* m_transport;
    RetryPolicy m_retryPolicy;
    QHash<QString, Refusals> m_refusalsByModel;
};

} // namespace assay
