#include "claude/reply_stream.h"

#include "claude/client.h"
#include "claude/http_call.h"
#include "claude/message_assembler.h"
#include "core/log.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Notes refusals until the body differs, so that the same request is never sent twice.
bool adaptToRefusal(Refusals& refusals, const Request& request, const ApiError& error)
{
    const QJsonObject refused = requestBody(request, refusals);
    while (refusals.learn(error)) {
        if (requestBody(request, refusals) != refused)
            return true;
    }
    return false;
}

} // namespace

ReplyStream::ReplyStream(
    Client& client, Request request, std::unique_ptr<Witness> witness, QObject* parent)
    : QObject(parent)
    , m_client(client)
    , m_request(std::move(request))
    , m_witness(std::move(witness))
    , m_refusals(client.m_refusalsByModel.value(m_request.model.id))
{
    m_wait.setSingleShot(true);
    m_wait.setTimerType(Qt::PreciseTimer);
    connect(&m_wait, &QTimer::timeout, this, &ReplyStream::attempt);
    connect(&client, &QObject::destroyed, this, &ReplyStream::cancel);
    connect(&client, &Client::connectionChanged, this, [this] { m_refusals = {}; });
    attempt();
}

ReplyStream::~ReplyStream() = default;

void ReplyStream::cancel()
{
    m_ended = true;
    m_wait.stop();
    dropCall();
}

void ReplyStream::retryNow()
{
    if (m_wait.isActive())
        m_wait.start(0);
}

Reply ReplyStream::partial() const
{
    return m_assembler->reply();
}

void ReplyStream::attempt()
{
    m_assembler = std::make_unique<MessageAssembler>();
    m_call = new HttpCall(*m_client.m_transport, u"/v1/messages"_s,
        requestBody(m_request, m_refusals), m_client.retryPolicy(), this);
    m_call->setWitness(m_witness.get());
    connect(m_call, &HttpCall::throttled, this, &ReplyStream::throttled);
    connect(m_call, &HttpCall::received, this, &ReplyStream::read);
    connect(m_call, &HttpCall::failed, this, &ReplyStream::handleFailure);
    connect(m_call, &HttpCall::ended, this, [this] {
        ApiError error{ApiError::Kind::Network, tr("The reply stopped before its end."), 200};
        error.retryable = true;
        handleFailure(m_call->annotated(error));
    });
}

void ReplyStream::read(const QByteArray& bytes)
{
    const QPointer self(this);
    for (const StreamChange& change : m_assembler->feed(bytes)) {
        announce(change);
        if (!self || m_ended)
            return;
    }
    if (m_assembler->error()) {
        handleFailure(m_call->annotated(*m_assembler->error()));
    } else if (m_assembler->isComplete()) {
        // Only a success shows that the dropped features were really what the server minded.
        m_client.m_refusalsByModel.insert(m_request.model.id, m_refusals);
        cancel();
        emit finished(m_assembler->reply());
    }
}

void ReplyStream::announce(const StreamChange& change)
{
    switch (change.kind) {
    case StreamChange::Kind::BlockStarted:
        emit blockStarted(change.index, change.block);
        break;
    case StreamChange::Kind::Text:
        emit textDelta(change.index, change.text);
        break;
    case StreamChange::Kind::Thinking:
        emit thinkingDelta(change.index, change.text);
        break;
    case StreamChange::Kind::ToolInput:
        emit toolInputDelta(change.index, change.text);
        break;
    }
}

void ReplyStream::handleFailure(const ApiError& error)
{
    qCInfo(activityLog) << "request failed: kind" << static_cast<int>(error.kind) << "status"
                        << error.status << "id" << error.requestId.left(64);
    dropCall();
    if (partial().content.isEmpty() && adaptToRefusal(m_refusals, m_request, error)) {
        attempt();
        return;
    }
    const RetryPolicy policy = m_client.retryPolicy();
    const auto delayMs = policy.delayAfter(++m_failures, error);
    if (!delayMs) {
        cancel();
        emit failed(error);
        return;
    }
    m_wait.start(*delayMs);
    const QPointer self(this);
    emit retryScheduled(error, m_failures + 1, policy.maxAttempts, *delayMs);
    if (self)
        m_assembler = std::make_unique<MessageAssembler>();
}

void ReplyStream::dropCall()
{
    delete std::exchange(m_call, nullptr);
}

} // namespace assay
