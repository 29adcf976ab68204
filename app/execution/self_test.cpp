#include "execution/self_test.h"

namespace assay {

SelfTest::SelfTest(const Result<Runtime>& runtime, QObject* parent)
    : QObject(parent)
    , m_runtime(runtime)
{
}

void SelfTest::run(const Profile& profile, const Backend& backend)
{
    if (std::exchange(m_running, true))
        return;
    const auto keep = [this, profile, backend](const QList<Check>& found) {
        m_outcomes.insert(profile.id + backend.id, {profile, backend, found});
        emit changed();
    };
    keep({});
    runDoctor(
        m_runtime, profile, backend, this,
        [this, keep](const QList<Check>& found) {
            m_running = false;
            keep(found);
        },
        keep);
}

QList<Check> SelfTest::checks(const Profile& profile, const Backend& backend) const
{
    const Outcome outcome = m_outcomes.value(profile.id + backend.id);
    return outcome.profile == profile && outcome.backend == backend ? outcome.checks
                                                                    : QList<Check>();
}

QList<Check> SelfTest::failures(const Profile& profile, const Backend& backend) const
{
    QList<Check> found = checks(profile, backend);
    found.removeIf([](const Check& check) { return check.ok; });
    return found;
}

} // namespace assay
