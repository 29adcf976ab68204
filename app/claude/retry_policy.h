#pragma once

#include "claude/api_error.h"

#include <optional>

namespace assay {

/// How patient the client is.
struct RetryPolicy {
    int maxAttempts = 6;
    int firstDelayMs = 500;
    int maxDelayMs = 8000;
    int maxRetryAfterMs = 300'000; ///< When a server asks for a longer wait, the request fails.
    int connectMs = 20'000; ///< Until the request starts to go out.
    int silenceMs = 300'000;

    /// The wait after this many attempts have failed, or nothing to give up.
    std::optional<int> delayAfter(int attempts, const ApiError& error) const;
};

} // namespace assay
