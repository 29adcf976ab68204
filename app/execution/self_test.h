#pragma once

#include "execution/doctor.h"

#include <QHash>

namespace assay {

/// Runs the doctor's checks on request, and remembers the last results for each profile and back
/// end.
class SelfTest : public QObject {
    Q_OBJECT

public:
    /// `runtime` must outlive it.
    explicit SelfTest(const Result<Runtime>& runtime, QObject* parent = nullptr);

    /// Does nothing while a test runs.
    void run(const Profile& profile, const Backend& backend);
    bool isRunning() const { return m_running; }
    /// So far, if it is still running. Empty for a profile that was not tested as it is now.
    QList<Check> checks(const Profile& profile, const Backend& backend) const;
    QList<Check> failures(const Profile& profile, const Backend& backend) const;

signals:
    void changed();

private:
    struct Outcome {
        Profile profile;
        Backend backend;
        QList<Check> checks;
    };

    const Result<Runtime>& m_runtime;
    QHash<QString, Outcome> m_outcomes;
    bool m_running = false;
};

} // namespace assay
