#pragma once

#include "execution/profile.h"
#include "execution/sandbox_process.h"

#include <optional>

namespace assay {

/// Puts the launcher's codes into words for the user.
class SandboxMessages {
    Q_DECLARE_TR_FUNCTIONS(SandboxMessages)

public:
    static Error startFailure(const QString& code, const QString& detail);
    /// Why Landlock stands in for bubblewrap, and how to get bubblewrap to start.
    static Error reducedIsolation(const QString& code);
    static Error describe(const SandboxEnd& end);
    /// Names the limit, its value and the profile.
    static QString stepLimit(Limit limit, const Profile& profile, const Limits& enforced);
    static QString idleLimit(Limit limit, const Profile& profile, const Limits& enforced);

private:
    static QString remedy(const QString& code);
    static std::optional<Error> containerFailure(const QString& code, const QString& detail);
};

} // namespace assay
