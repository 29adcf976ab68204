#include "core/signals.h"

#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace assay {
namespace {

std::array<int, 2> signalPipe{-1, -1};

void noteSignal(int /*number*/)
{
    [[maybe_unused]] const auto written = ::write(signalPipe[1], "!", 1);
}

} // namespace

void onEndSignal(QObject* context, std::function<void()> handler)
{
    if (::pipe(signalPipe.data()) != 0)
        return;
    for (const int end : signalPipe)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, context);
    QObject::connect(
        notifier, &QSocketNotifier::activated, context, [handler = std::move(handler)] {
            if (char note = 0; ::read(signalPipe[0], &note, 1) == 1)
                handler();
        });

    struct sigaction action = {};
    action.sa_handler = noteSignal;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // A signal that the parent chose to ignore, as nohup does, stays ignored.
        struct sigaction before = {};
        if (::sigaction(number, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
            ::sigaction(number, &action, nullptr);
    }
}

} // namespace assay
