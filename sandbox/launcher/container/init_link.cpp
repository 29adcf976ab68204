#include "launcher/container/init_link.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <thread>

namespace assay::launcher {
namespace {

constexpr size_t maxLineBytes = 1 << 16;
constexpr size_t engineLogBytes = 4096;

/// `kind` is 'J' for a request in JSON, and 'D' for the command's input, which an empty one ends.
std::string packet(char kind, std::string_view body)
{
    const std::uint32_t length = htonl(std::uint32_t(body.size()));
    return (kind + std::string(reinterpret_cast<const char*>(&length), sizeof length)).append(body);
}

/// On a thread, so that a container which does not read cannot hold up the clock.
void relayInput(Descriptor requests, Descriptor container)
{
    std::array<pollfd, 2> watched{{{requests.get(), POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};
    for (;;) {
        if (poll(watched.data(), watched.size(), -1) <= 0)
            continue;
        std::string bytes;
        if (watched[0].revents != 0) {
            // Requests are written whole, so emptying the pipe cuts none.
            while (readSome(requests.get(), bytes, 0) == ReadOutcome::Data) {}
            if (bytes.empty())
                return;
        } else {
            if (readSome(STDIN_FILENO, bytes, -1) == ReadOutcome::End)
                watched[1].fd = -1;
            bytes = packet('D', bytes);
        }
        if (!writeAll(container.get(), bytes))
            return;
    }
}

} // namespace

InitLink::InitLink(Command client, const nlohmann::json& plan)
{
    client.input = m_input.reader.get();
    client.errors = m_reports.writer.get();
    m_client = spawn(client);
    m_input.reader.close();
    m_reports.writer.close();
    fcntl(m_requests.writer.get(), F_SETFL, O_NONBLOCK);
    writeAll(m_input.writer.get(), packet('J', plan.dump()));
}

InitLink::~InitLink()
{
    kill(m_client, SIGKILL);
    reap(m_client);
}

void InitLink::forwardFrames()
{
    std::thread(relayInput, std::move(m_requests.reader), std::move(m_input.writer)).detach();
}

void InitLink::send(const nlohmann::json& request) const
{
    writeAll(m_requests.writer.get(), packet('J', request.dump()));
}

void InitLink::hangUp()
{
    m_requests.writer.close();
    m_input.writer.close();
}

std::optional<nlohmann::json> InitLink::receive(int milliseconds)
{
    for (;;) {
        if (auto report = takeReport())
            return report;
        if (!isOpen())
            return std::nullopt;
        const ReadOutcome outcome = readSome(m_reports.reader.get(), m_unread, milliseconds);
        if (outcome == ReadOutcome::Nothing)
            return std::nullopt;
        if (outcome == ReadOutcome::End)
            m_reports.reader.close();
        if (outcome == ReadOutcome::End || m_unread.size() > maxLineBytes)
            m_unread += '\n';
    }
}

std::optional<nlohmann::json> InitLink::takeReport()
{
    for (size_t end = m_unread.find('\n'); end != std::string::npos; end = m_unread.find('\n')) {
        const std::string line = m_unread.substr(0, end + 1);
        m_unread.erase(0, end + 1);
        nlohmann::json report = nlohmann::json::parse(line, nullptr, false);
        if (report.is_object() && report.contains("report"))
            return report;
        m_log += line;
        m_log.erase(0, m_log.size() - std::min(m_log.size(), engineLogBytes));
    }
    return std::nullopt;
}

} // namespace assay::launcher
