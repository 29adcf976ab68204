#pragma once

#include "execution/backend.h"
#include "execution/files_grant.h"
#include "execution/protection.h"

#include <QJsonObject>
#include <QObject>

namespace assay {

class FrameChannel;

struct SandboxSpec {
    QString entry; ///< The argument of run.py, such as "kernel".
    QStringList readOnlyDirs; ///< Seen inside at their canonical paths, as is the workspace.
    QString workspaceDir; ///< Writable, and the working folder. May be empty.
    bool mountProc = false;
    Limits limits;
    /// The user's own folders, read-only. With any, code cannot connect to a Unix socket.
    QStringList sharedDirs;
    /// The Unix socket of an HTTP proxy, which code reaches at the loopback port in HTTPS_PROXY.
    /// The port is open from started() on.
    /// Under reduced isolation the sandbox stays offline: see Protection::hasProxy().
    QString proxySocket;
    QStringList environment; ///< More entries, each NAME=value.
    FilesGrant files;
    Backend backend;
};

/// Why a sandbox is gone.
struct SandboxEnd {
    enum class Reason {
        StartFailed,
        Exited, ///< By itself, with `exitCode`.
        Crashed, ///< By `signal`, or because the launcher died.
        Killed, ///< By kill(), or because it ignored interrupt().
        LimitHit, ///< See `limit`.
        BadFrame, ///< It sent a malformed or oversized frame.
    };

    Reason reason = Reason::Exited;
    Limit limit = Limit::None;
    int exitCode = 0;
    int signal = 0;
    qint64 peakBytes = 0; ///< Of the last step.
    Error error; ///< The same in words for the user, with any remedy.
    QString log; ///< The end of its standard error. Untrusted.
    bool wasDisconnected = false; ///< The link to its server ended, through no fault of the code.
};

/// One Python program in a sandbox, and the frames to and from it. Nothing here blocks, and no
/// signal is emitted from within a call. Destroying it ends everything inside; from one of its own
/// signals, use deleteLater().
class SandboxProcess : public QObject {
    Q_OBJECT

public:
    explicit SandboxProcess(Runtime runtime, QObject* parent = nullptr);
    ~SandboxProcess() override;

    /// Leads to exactly one ended(), after which it may be called again.
    void start(const SandboxSpec& spec);
    /// From start() until ended().
    bool isRunning() const { return m_running; }

    /// Queues a frame; it may follow start() at once. The descriptors are duplicated, and arrive
    /// with the frame's first byte. False, with nothing sent, when the frame is over 16 MB, a
    /// descriptor is not open or the sandbox is not running.
    bool send(const QJsonObject& frame, const QList<int>& descriptors = {});

    /// Takes the present memory use as the baseline. Until then 1 GB more is allowed.
    void markReady();
    /// Starts the clock of the time limit.
    void beginStep();
    /// Stops the clock and any interrupt. Answered by stepEnded(), or by ended().
    void endStep();
    /// Within a step: sends SIGINT, and kills unless endStep() follows within 2 s.
    void interrupt();
    void kill();
    /// Answered by usageMeasured(), unless the sandbox ends first.
    void measureUsage();

signals:
    void started(const assay::Protection& protection);
    void frameReceived(const QJsonObject& frame);
    /// The launcher is interrupting the step (time, CPU, disk) or killing the sandbox.
    void limitHit(assay::Limit limit);
    void stepEnded(qint64 peakBytes);
    void usageMeasured(const assay::SandboxUsage& usage);
    void ended(const assay::SandboxEnd& end);

private:
    Result<> spawn(const SandboxSpec& spec);
    void command(const QString& type);
    void onControlFrame(const QJsonObject& frame);
    void finish(SandboxEnd end);

    Runtime m_runtime;
    FrameChannel* m_frames = nullptr;
    FrameChannel* m_control = nullptr;
    bool m_running = false;
    bool m_sentBadFrame = false;
};

} // namespace assay
