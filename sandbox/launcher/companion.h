#pragma once

#include "launcher/posix.h"

#include <functional>

namespace assay::launcher {

/// A forked copy of the launcher that does one job beside it. Destroying it kills the copy.
class Companion {
public:
    /// Runs `action` if the launcher dies, however that happens.
    static std::unique_ptr<Companion> watchdog(const std::function<void()>& action);
    /// Serves the proxy, on the socket that `listen` makes, until the launcher ends. Returns once
    /// it listens, or throws.
    static std::unique_ptr<Companion> relay(
        const std::function<Descriptor()>& listen, const std::string& proxySocket);

    Companion(const Companion&) = delete;
    Companion& operator=(const Companion&) = delete;
    ~Companion();

private:
    /// In the copy, standard input ends when the launcher does.
    explicit Companion(const std::function<void()>& job);

    Pipe m_lifeline = Pipe::open();
    pid_t m_pid = 0;
};

} // namespace assay::launcher
