#include "launcher/control.h"
#include "launcher/supervisor.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

using namespace assay::launcher;

namespace {

enum ExitStatus { Done = 0, Failed = 1, BadUsage = 2 };

void resetSignals()
{
    // The command would inherit an ignored or blocked SIGINT, and could not be interrupted.
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    signal(SIGINT, SIG_DFL);
    signal(SIGPIPE, SIG_IGN);
}

} // namespace

int main(int argc, char**)
{
    if (argc > 1 || fcntl(controlFd, F_SETFD, FD_CLOEXEC) != 0) {
        std::fputs("assay-sandbox is started by Assay. To test it, run: assay doctor\n", stderr);
        return BadUsage;
    }
    setsid(); // Ctrl-C in a terminal is for the app alone.
    resetSignals();
    try {
        closeDescriptorsFrom(controlFd + 1);
        if (const auto frame = receiveControl())
            Supervisor(Policy::fromJson(*frame)).run();
        return Done;
    } catch (const StartError& error) {
        sendControl({{"type", "failed"}, {"code", error.code}, {"detail", error.what()}});
    } catch (const std::exception& error) {
        sendControl({{"type", "failed"}, {"code", "other"}, {"detail", error.what()}});
    }
    return Failed;
}
