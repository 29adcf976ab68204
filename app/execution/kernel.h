#pragma once

#include "execution/profile.h"
#include "execution/sandbox_process.h"
#include "execution/step_result.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <deque>
#include <optional>

namespace assay {

struct KernelOptions {
    Profile profile = Profile::standard();
    QString tablesDir; ///< Must exist, as must the workspace.
    QString workspaceDir;
    qint64 seed = 0;
    QString proxySocket; ///< As in SandboxSpec. Used only when the profile lists domains.
    QStringList readOnlyDirs; ///< Assay's own, besides the tables. They must exist.
    QJsonObject configuration; ///< More fields for the `configure` frame.
    FilesGrant files;
    Backend backend;

    /// Lets it import a project's added packages, unless `dir` is empty.
    void usePackages(const QString& dir, const Runtime& runtime);
};

struct StepRequest {
    QString code;
    QString language = QStringLiteral("python"); ///< Or "sql", or "variable" to show one.
    QString name = QStringLiteral("step"); ///< The file name in tracebacks.
    std::optional<int> statements; ///< Run only this many top-level statements.
    QJsonObject renamed; ///< The present names of tables, by the earlier names that the code uses.
    qint64 keepBytes = 0; ///< Room for writing the tables that it shows at full length.
    QList<int> skipped; ///< Top-level statements, from 0, that are not to run.
    bool isReplay = false; ///< Python's own writes to the persistent workspace fail.
};

/// A persistent Python session in a sandbox. It restarts by itself after a kill or a crash. No
/// signal is emitted from within a call; from one of its own signals, use deleteLater().
class Kernel : public QObject {
    Q_OBJECT

public:
    Kernel(Runtime runtime, KernelOptions options, QObject* parent = nullptr);

    /// Warms up, unless it already runs. Leads to ready() or failed().
    void start();
    /// Runs a step once the kernel is warm and earlier steps are done, starting it if need be.
    /// Leads to exactly one finished().
    void execute(const StepRequest& request);
    /// Stops the running step and cancels those that wait.
    void interrupt();
    /// Answered by usageMeasured() while a sandbox runs.
    void measureUsage() { m_process.measureUsage(); }

    bool isReady() const { return m_ready; }
    const KernelOptions& options() const { return m_options; }
    /// Inactive while no sandbox runs.
    const Protection& protection() const { return m_protection; }
    /// Of Python and the main packages, once ready.
    const QJsonObject& versions() const { return m_versions; }

signals:
    /// After each start and restart.
    void ready();
    /// It could not start. The next start() or execute() tries again.
    void failed(const assay::Error& error);
    void output(const assay::Output& output);
    void finished(const assay::StepResult& result);
    /// It died between steps, and its variables are gone.
    void lost(const QString& message, assay::Limit limit);
    /// Its server went away between steps. The next start() or execute() connects again.
    void disconnected();
    void usageMeasured(const assay::SandboxUsage& usage);

private:
    struct Waiting {
        StepRequest request;
        bool cancelled = false;
    };
    struct Running {
        int id = 0;
        StepResult result;
        QElapsedTimer clock;
        qint64 outputBytes = 0;
        bool cancelled = false;
        bool outputFull = false;
        bool done = false;
    };

    void advanceSoon();
    void advance();
    void begin(const StepRequest& request);
    void onFrame(const QJsonObject& frame);
    void onOutput(const QJsonObject& frame);
    void onDone(const QJsonObject& frame);
    void onLimit(Limit limit);
    void onEnded(const SandboxEnd& end);
    void onDisconnected(const Error& error);
    void failToStart(const Error& error);
    void finishStep(qint64 peakBytes, const Limits& enforced);
    static QString restartNotice();

    KernelOptions m_options;
    QString m_cacheDir;
    SandboxProcess m_process;
    Protection m_protection;
    QJsonObject m_versions;
    QTimer m_warmUpDeadline;
    std::deque<Waiting> m_waiting;
    std::optional<Running> m_step;
    int m_lastId = 0;
    bool m_ready = false;
    bool m_hasRunCode = false;
};

} // namespace assay
