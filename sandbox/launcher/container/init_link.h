#pragma once

#include "launcher/posix.h"

#include <nlohmann/json.hpp>

#include <optional>

namespace assay::launcher {

/// The engine's client, and through its standard streams the container's first process. Requests
/// share standard input with the app's frames, and reports come as lines on standard error.
class InitLink {
public:
    /// Starts the client, and sends the plan.
    InitLink(Command client, const nlohmann::json& plan);
    InitLink(const InitLink&) = delete;
    InitLink& operator=(const InitLink&) = delete;
    ~InitLink();

    /// From now on this process's standard input is the command's.
    void forwardFrames();
    /// Never waits. A request is dropped while the container takes none.
    void send(const nlohmann::json& request) const;
    /// Empty when none comes in time, or the client has gone.
    std::optional<nlohmann::json> receive(int milliseconds);
    /// Ends standard input, upon which the first process ends the container.
    void hangUp();

    bool isOpen() const { return m_reports.reader.get() >= 0; }
    bool hasClientExited() const { return hasExited(m_client); }
    /// The end of whatever else was printed.
    const std::string& log() const { return m_log; }

private:
    std::optional<nlohmann::json> takeReport();

    Pipe m_input = Pipe::open();
    Pipe m_requests = Pipe::open();
    Pipe m_reports = Pipe::open();
    pid_t m_client = 0;
    std::string m_unread;
    std::string m_log;
};

} // namespace assay::launcher
