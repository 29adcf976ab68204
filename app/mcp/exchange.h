#pragma once

#include "mcp/message.h"

#include <QObject>

namespace assay::mcp {

/// Who sent a message, as far as its transport can tell.
struct Caller {
    QString key; ///< Callers with the same key share a sandbox.
    QString name;
    QString transport; ///< "stdio" or "http".
    /// It has no session, so a tool call may name a sandbox in place of `key`.
    bool namesSandbox = false;
    /// Nothing tells it from other callers, so `key` was made up for this message.
    bool isAnonymous = false;
};

/// One request on its way to its answer. It ends once, and then deletes itself.
class Exchange : public QObject {
    Q_OBJECT

public:
    Exchange(Message request, Caller caller, QObject* parent);

    const Message& request() const { return m_request; }
    const Caller& caller() const { return m_caller; }
    bool hasEnded() const { return m_hasEnded; }

    /// Each second until the end, if the client asked for it. It holds nothing but the time.
    void reportProgress();
    void answer(const QByteArray& response) { end(response, 0); }
    void refuse(const Fault& fault) { end(fault.encoded(), fault.code); }
    void cancel() { end({}, 0); }

signals:
    void notified(const QByteArray& notification);
    /// With no response when it was cancelled. `faultCode` is 0 for a result.
    void ended(const QByteArray& response, int faultCode);

private:
    void end(const QByteArray& response, int faultCode);

    Message m_request;
    Caller m_caller;
    bool m_hasEnded = false;
};

} // namespace assay::mcp
