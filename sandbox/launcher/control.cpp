#include "launcher/control.h"

#include "launcher/posix.h"

#include <arpa/inet.h>
#include <unistd.h>

#include <cerrno>
#include <stdexcept>

namespace assay::launcher {
namespace {

constexpr std::uint32_t maxControlBytes = 1 << 20;

bool readControl(char* target, size_t size)
{
    while (size > 0) {
        const ssize_t count = read(controlFd, target, size);
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return false;
        target += count;
        size -= size_t(count);
    }
    return true;
}

} // namespace

std::optional<nlohmann::json> receiveControl()
{
    std::uint32_t length = 0;
    if (!readControl(reinterpret_cast<char*>(&length), sizeof length))
        return std::nullopt;
    if (ntohl(length) > maxControlBytes)
        throw std::length_error("a control frame is over 1 MB");
    std::string body(ntohl(length), '\0');
    if (!readControl(body.data(), body.size()))
        return std::nullopt;
    return nlohmann::json::parse(body);
}

void sendControl(const nlohmann::json& frame)
{
    const std::string body = frame.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    const std::uint32_t length = htonl(std::uint32_t(body.size()));
    // A failed write means that the app has gone, which the next read reports.
    writeAll(controlFd, std::string(reinterpret_cast<const char*>(&length), sizeof length) + body);
}

} // namespace assay::launcher
