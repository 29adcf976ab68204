#pragma once

#include "execution/allowlist.h"
#include "execution/kernel.h"

#include <QPointer>
#include <QTimer>

namespace assay {

class AllowlistProxy;
class ToolRun;
struct ToolRequest;

/// A step whose variables a kernel must hold.
struct ReplayStep {
    qint64 revisionId = 0;
    QString label;
    StepRequest request;
    QString fingerprint; ///< Empty when its result is not expected to be the same.
    bool skipsTooMuch = false; ///< More than its writes is left out.
};

/// A conversation's kernel, treated as a cache: before each step it is brought to the state that
/// the earlier steps describe, by replaying what is missing or by starting afresh.
class KernelSession : public QObject {
    Q_OBJECT

public:
    KernelSession(Result<Runtime> runtime, KernelOptions options);

    void warmUp();
    /// Ends the kernel unless it is busy. Its variables are rebuilt when next needed.
    void retire();
    bool isAlive() const { return m_kernel != nullptr; }
    /// Whether the kernel has run this revision of a step, and nothing since.
    bool endsWith(qint64 revisionId) const { return m_applied.endsWith(revisionId); }

    const Profile& profile() const { return m_options.profile; }
    const QString& workspaceDir() const { return m_options.workspaceDir; }
    const Backend& backend() const { return m_options.backend; }
    const KernelOptions& options() const { return m_options; }
    /// These only between steps.
    void setProfile(const Profile& profile);
    void setBackend(const Backend& backend);
    const FilesGrant& files() const { return m_options.files; }
    void setFiles(const FilesGrant& files);
    void setWorkspaceDir(const QString& dir);
    /// The project's added packages. Before the first kernel starts.
    void setPackagesDir(const QString& dir);
    /// Answered by usageMeasured(), if a kernel runs.
    void measureUsage();
    Protection protection() const;
    /// Why no sandbox starts, if none does.
    const std::optional<Error>& problem() const { return m_problem; }

    /// Leads to exactly one finished(), after which confirm() says what the kernel now holds.
    void run(QList<ReplayStep> earlier, const StepRequest& request);
    /// The step just run is this revision, or with 0 left nothing to replay.
    void confirm(qint64 revisionId);
    void interrupt();

    /// Starts a tool in a sandbox of its own, with what the kernel is granted.
    Result<ToolRun*> startTool(const ToolRequest& request, const QString& ownKey, QObject* parent);

signals:
    void protectionChanged();
    /// The profile, the back end or a workspace is another.
    void grantsChanged();
    void replaying(int current, int total);
    void replayDiffered(const QStringList& labels);
    void variablesLost(const QString& message);
    /// During a replay or between steps. A step's own limit is in its result.
    void limitHit(assay::Limit limit);
    void usageMeasured(const assay::SandboxUsage& usage);
    /// Only under a profile with domains.
    void connectionDecided(const assay::ConnectionAttempt& attempt);
    /// The last moment to change what it is granted.
    void aboutToStartTool();
    void toolStarted();
    void started();
    void output(const assay::Output& output);
    /// `reachedSandbox` is false when none could start, or the step was cancelled during replay.
    void finished(const assay::StepResult& result, bool reachedSandbox);

private:
    void restart();
    Result<> makeKernel();
    /// Null under a profile without domains.
    Result<std::unique_ptr<AllowlistProxy>> makeProxy(KernelOptions& options);
    void onConnection(ConnectionAttempt attempt);
    void runNext();
    void onFinished(const StepResult& result);
    void onReplayed(const StepResult& result);
    void finish(const StepResult& result, bool reachedSandbox);

    Result<Runtime> m_runtime;
    KernelOptions m_options;
    Kernel* m_kernel = nullptr;
    QPointer<AllowlistProxy> m_proxy;
    std::optional<Error> m_problem;
    QList<qint64> m_applied;
    QList<ReplayStep> m_replay;
    int m_replayTotal = 0;
    QStringList m_differing;
    std::optional<StepRequest> m_request;
    bool m_cancelled = false;
    QTimer m_idle;
};

} // namespace assay
