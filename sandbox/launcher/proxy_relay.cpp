#include "launcher/proxy_relay.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <thread>

namespace assay::launcher {
namespace {

constexpr int maxConnections = 32;

void copyStream(int from, int to)
{
    std::array<char, 65536> buffer;
    ssize_t count = 0;
    while ((count = read(from, buffer.data(), buffer.size())) > 0
        && writeAll(to, {buffer.data(), size_t(count)})) {}
}

void relayConnection(const Descriptor& client, const std::string& proxySocket)
{
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    proxySocket.copy(address.sun_path, sizeof address.sun_path - 1);
    const Descriptor proxy(socket(AF_UNIX, SOCK_STREAM, 0));
    if (connect(proxy.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0)
        return;
    std::thread outgoing([&] {
        copyStream(client.get(), proxy.get());
        shutdown(proxy.get(), SHUT_WR);
    });
    copyStream(proxy.get(), client.get());
    shutdown(client.get(), SHUT_RDWR);
    shutdown(proxy.get(), SHUT_RDWR);
    outgoing.join();
}

} // namespace

Descriptor listenOnLoopback(int port)
{
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(std::uint16_t(port));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    Descriptor listener(socket(AF_INET, SOCK_STREAM, 0));
    if (fcntl(listener.get(), F_SETFD, FD_CLOEXEC) != 0
        || bind(listener.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0
        || listen(listener.get(), maxConnections) != 0)
        throwErrno("the proxy's port");
    return listener;
}

int portOf(const Descriptor& listener)
{
    sockaddr_in address{};
    socklen_t size = sizeof address;
    if (getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size) != 0)
        throwErrno("the proxy's port");
    return ntohs(address.sin_port);
}

void relayToProxy(int listener, const std::string& proxySocket)
{
    static std::atomic<int> connections = 0;
    for (;;) {
        Descriptor client(accept(listener, nullptr, nullptr));
        if (client.get() < 0) {
            usleep(10'000);
        } else if (connections < maxConnections) {
            ++connections;
            std::thread([socket = std::move(client), &proxySocket] {
                relayConnection(socket, proxySocket);
                --connections;
            }).detach();
        }
    }
}

} // namespace assay::launcher
