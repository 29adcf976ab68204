#pragma once

#include "execution/allowlist.h"
#include "execution/sandbox_process.h"

#include <QTimer>

namespace assay {

class AllowlistProxy;

/// A sandbox on this computer that sees no data, reaches only what its proxy admits, and serves one
/// request. Destroying it ends the run; from its own signals or its callback, use deleteLater().
class FetcherSandbox : public QObject {
    Q_OBJECT

signals:
    /// Once for each destination and verdict.
    void connectionDecided(const assay::ConnectionAttempt& attempt);

protected:
    FetcherSandbox(Runtime runtime, QObject* parent);

    /// `done` gets the first outcome, once the sandbox is gone.
    void prepare(const SandboxSpec& spec, Callback<QJsonObject> done);
    /// `upstream` replaces the proxies of the environment. An empty address means none.
    void launch(
        const QJsonObject& request, const Allowlist& list, const std::optional<QUrl>& upstream);
    void conclude(const Result<QJsonObject>& outcome);
    bool isConcluded() const { return m_outcome.has_value(); }

    void send(const QJsonObject& frame) { m_process.send(frame); }
    Allowlist& allowlist();
    qint64 receivedBytes() const;
    /// A program sees only a failed request, and the proxy knows why it failed.
    std::optional<ConnectionAttempt> failedAttempt() const;

    /// Any frame but `fetched` and `refused`.
    virtual void onFrame(const QJsonObject&) {}
    /// At the start, and then when receivedBytes() has grown.
    virtual void onProgress() = 0;
    virtual Error explainRefusal(const QJsonObject& refusal) const = 0;
    virtual Error explainOffline(const Protection& protection) const = 0;
    virtual Error explainLimit(Limit limit) const = 0;
    virtual Error explainEnd(const SandboxEnd& end) const = 0;

private:
    void onStarted(const Protection& protection);
    void route(const QJsonObject& frame);
    void onConnection(const ConnectionAttempt& attempt);

    SandboxProcess m_process;
    AllowlistProxy* m_proxy = nullptr;
    QJsonObject m_request;
    SandboxSpec m_spec;
    QTimer m_ticker;
    qint64 m_reportedBytes = 0;
    QList<ConnectionAttempt> m_attempts;
    std::optional<Result<QJsonObject>> m_outcome;
    Callback<QJsonObject> m_done;
};

} // namespace assay
