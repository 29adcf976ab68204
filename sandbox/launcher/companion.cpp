#include "launcher/companion.h"

#include "launcher/control.h"
#include "launcher/proxy_relay.h"

#include <unistd.h>

#include <csignal>
#include <stdexcept>
#include <thread>

namespace assay::launcher {

Companion::Companion(const std::function<void()>& job)
    : m_pid(fork())
{
    if (m_pid < 0)
        throwErrno("fork");
    if (m_pid > 0)
        return;
    // The app learns of the launcher's end by these sockets closing.
    dup2(m_lifeline.reader.get(), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    close(controlFd);
    m_lifeline.writer.close();
    try {
        job();
    } catch (const std::exception&) {
        _exit(1);
    }
    _exit(0);
}

Companion::~Companion()
{
    kill(m_pid, SIGKILL);
    reap(m_pid);
}

std::unique_ptr<Companion> Companion::watchdog(const std::function<void()>& action)
{
    return std::unique_ptr<Companion>(new Companion([&] {
        closeDescriptorsFrom(controlFd);
        readToEnd(STDIN_FILENO);
        action();
    }));
}

std::unique_ptr<Companion> Companion::relay(
    const std::function<Descriptor()>& listen, const std::string& proxySocket)
{
    Pipe ready = Pipe::open();
    std::unique_ptr<Companion> companion(new Companion([&] {
        const Descriptor listener = listen();
        std::thread(relayToProxy, listener.get(), proxySocket).detach();
        writeAll(ready.writer.get(), "ready");
        ready.writer.close();
        readToEnd(STDIN_FILENO);
        _exit(0);
    }));
    ready.writer.close();
    if (readToEnd(ready.reader.get()).empty())
        throw std::runtime_error("the relay to the proxy did not start");
    return companion;
}

} // namespace assay::launcher
