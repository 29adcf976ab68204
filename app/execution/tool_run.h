#pragma once

#include "execution/kernel.h"

#include <functional>

namespace assay {

/// The tools and their inputs are in docs/tools.md.
struct ToolRequest {
    QString tool;
    QJsonObject input;
    bool inBackground = false;
};

/// One call of a tool, in a fresh sandbox with a kernel's grants. Destroying it ends the sandbox.
/// No signal is emitted from within a call; from one of its own signals, use deleteLater().
class ToolRun : public QObject {
    Q_OBJECT

public:
    ToolRun(Runtime runtime, KernelOptions options, QObject* parent);

    /// Gets text that a commit would add; returns the first secret's description and its offset,
    /// or nothing. Without a finder, a commit that adds text is refused.
    void setSecretFinder(
        std::function<std::optional<std::pair<QString, qsizetype>>(const QString&)> find);
    /// Call it once. Leads to exactly one finished().
    void start(const ToolRequest& request);
    void interrupt();

    /// As last enforced; inactive if no sandbox started.
    const Protection& protection() const { return m_protection; }
    /// 20 times the profile's time for a step, at most 24 hours.
    static double backgroundSeconds(const Profile& profile);

signals:
    void output(const assay::Output& output);
    void finished(const assay::StepResult& result);

private:
    enum class Stage { New, Starting, Running, Done, Finished };

    void onFrame(const QJsonObject& frame);
    void begin();
    void onOutput(const QJsonObject& frame);
    void answerCheck(const QJsonObject& frame);
    void endCall();
    void onEnded(const SandboxEnd& end);
    void finish(qint64 peakBytes);

    KernelOptions m_options;
    SandboxProcess m_process;
    std::function<std::optional<std::pair<QString, qsizetype>>(const QString&)> m_findSecret;
    ToolRequest m_request;
    Protection m_protection;
    StepResult m_result;
    QTimer m_startDeadline;
    QElapsedTimer m_clock;
    qint64 m_outputBytes = 0;
    Stage m_stage = Stage::New;
    bool m_cancelled = false;
};

} // namespace assay
