#pragma once

#include "claude/api_error.h"
#include "claude/reply.h"
#include "claude/request_options.h"
#include "claude/witness.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace assay {

class Client;
class HttpCall;
class MessageAssembler;
struct StreamChange;

/// One reply on its way, through any retries. It ends with finished() or failed() unless it is
/// cancelled or deleted, which is safe at any moment. It never deletes itself.
class ReplyStream : public QObject {
    Q_OBJECT
public:
    ~ReplyStream() override;

    /// No signal follows. partial() keeps what had arrived.
    void cancel();
    /// Ends the wait that retryScheduled() announced.
    void retryNow();
    /// The current attempt's reply so far. In a slot of retryScheduled() it is still the void
    /// attempt's, whose usage may be billed; after that it is empty.
    Reply partial() const;

signals:
    void blockStarted(int index, const QJsonObject& block);
    void textDelta(int index, const QString& text);
    void thinkingDelta(int index, const QString& text);
    void toolInputDelta(int index, const QString& json);
    /// All that was streamed is void. `attempt` is the one to come, so it starts at 2.
    void retryScheduled(const assay::ApiError& error, int attempt, int maxAttempts, int delayMs);
    /// The requests-per-minute cap holds this request back.
    void throttled(int delayMs);
    void finished(const assay::Reply& reply);
    void failed(const assay::ApiError& error);

private:
    friend class Client;
    ReplyStream(Client& client, Request request, std::unique_ptr<Witness> witness, QObject* parent);

    void attempt();
    void read(const QByteArray& bytes);
    void announce(const StreamChange& change);
    void handleFailure(const ApiError& error);
    void dropCall();

    Client& m_client;
    Request m_request;
    std::unique_ptr<Witness> m_witness;
    Refusals m_refusals;
    std::unique_ptr<MessageAssembler> m_assembler;
    HttpCall* m_call = nullptr;
    QTimer m_wait;
    int m_failures = 0;
    bool m_ended = false;
};

} // namespace assay
