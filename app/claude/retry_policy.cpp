#include "claude/retry_policy.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cmath>

namespace assay {

std::optional<int> RetryPolicy::delayAfter(int attempts, const ApiError& error) const
{
    if (!error.retryable || attempts >= maxAttempts)
        return std::nullopt;
    if (error.retryAfterMs)
        return *error.retryAfterMs <= maxRetryAfterMs ? error.retryAfterMs : std::nullopt;
    const double delay = std::min<double>(std::ldexp(firstDelayMs, attempts - 1), maxDelayMs);
    return static_cast<int>(delay * (1 - QRandomGenerator::global()->bounded(0.25)));
}

} // namespace assay
