#pragma once

#include <chrono>
#include <deque>

namespace assay {

/// Allows a number of requests in any sixty seconds.
class RateLimiter {
public:
    using Clock = std::chrono::steady_clock;

    /// 0 for no cap.
    void setRequestsPerMinute(int requests) { m_cap = requests; }

    /// Counts a request and returns 0, or returns how many milliseconds to wait before asking
    /// again.
    int acquire(Clock::time_point now);

private:
    std::deque<Clock::time_point> m_sent;
    int m_cap = 0;
};

} // namespace assay
