#pragma once

#include "execution/doctor.h"
#include "execution/sandbox_process.h"

namespace assay {

/// Tries one of a profile's limits in a sandbox of its own: first within it, which must work, then
/// past it, which must not. A limit too long or too large to try is lowered, and the check says so.
class LimitTrial : public QObject {
    Q_OBJECT

public:
    /// Starts at once, and leads to exactly one finished().
    LimitTrial(const Runtime& runtime, const Profile& profile, const Backend& backend, Limit limit,
        const QString& workspaceDir, QObject* parent);

signals:
    void finished(const assay::Check& check);

private:
    void attempt();
    void onFrame(const QJsonObject& frame);
    void onStepEnded();
    void judge(bool wasStopped);
    void onEnded(const SandboxEnd& end);
    void conclude(bool ok, const QString& detail);
    QString amountText(const Limits& limits) const;
    QString successText() const;

    Limit m_limit;
    Limits m_asked;
    Limits m_tried;
    SandboxProcess m_process;
    Limit m_hit = Limit::None;
    bool m_controlPassed = false;
    std::optional<Check> m_verdict;
};

} // namespace assay
