#include "claude/rate_limiter.h"

#include <iterator>

using namespace std::chrono_literals;

namespace assay {

int RateLimiter::acquire(Clock::time_point now)
{
    while (!m_sent.empty() && m_sent.front() + 1min <= now)
        m_sent.pop_front();
    if (m_cap > 0 && std::ssize(m_sent) >= m_cap) {
        const auto wait = *(m_sent.end() - m_cap) + 1min - now;
        return static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(wait).count());
    }
    m_sent.push_back(now);
    return 0;
}

} // namespace assay
