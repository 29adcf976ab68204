#pragma once

#include "core/background.h"

#include <functional>
#include <utility>

namespace assay {

/// Background work of which only the newest counts. One job runs at a time; a later one replaces
/// any that waits, and the running one's result is then dropped.
class LatestJob : public QObject {
public:
    template <typename Work, typename Done> void start(Work work, Done done)
    {
        m_next = [this, work = std::move(work), done = std::move(done)] {
            inBackground(this, work, [this, done](const auto& result) {
                m_running = false;
                if (m_next)
                    runNext();
                else if (!m_cancelled)
                    done(result);
            });
        };
        m_cancelled = false;
        if (!m_running)
            runNext();
    }

    void cancel()
    {
        m_next = nullptr;
        m_cancelled = true;
    }

private:
    void runNext()
    {
        m_running = true;
        std::exchange(m_next, nullptr)();
    }

    std::function<void()> m_next;
    bool m_running = false;
    bool m_cancelled = false;
};

} // namespace assay
