#include "execution/self_test.h"

namespace assay {

SelfTest::SelfTest(const Result<Runtime>& runtime, QObject* parent)
    : QObject(parent)
    , m_runtime(runtime)
{
}

void SelfTest::run(const Profile& profile)
{
    if (std::exchange(m_running, true))
        return;
    const auto keep = [this, profile](const QList<Check>& found) {
        m_outcomes.insert(profile.id, {profile, found});
        emit changed();
    };
    keep({});
    runDoctor(
        m_runtime, profile, this,
        [this, keep](const QList<Check>& found) {
            m_running = false;
            keep(found);
        },
        keep);
}

QList<Check> SelfTest::checks(const Profile& profile) const
{
    const Outcome outcome = m_outcomes.value(profile.id);
    return outcome.profile == profile ? outcome.checks : QList<Check>();
}

QList<Check> SelfTest::failures(const Profile& profile) const
{
    QList<Check> found = checks(profile);
    found.removeIf([](const Check& check) { return check.ok; });
    return found;
}

} // namespace assay
