#include "execution/sandbox_messages.h"

#include "core/text.h"

#include <QHash>

#include <csignal>
#include <cstring>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QString signalName(int signal)
{
    static const QHash<int, QString> names{{SIGSEGV, u"SIGSEGV"_s}, {SIGABRT, u"SIGABRT"_s},
        {SIGBUS, u"SIGBUS"_s}, {SIGFPE, u"SIGFPE"_s}, {SIGILL, u"SIGILL"_s},
        {SIGKILL, u"SIGKILL"_s}, {SIGSYS, u"SIGSYS"_s}, {SIGTERM, u"SIGTERM"_s}};
    return names.value(signal, QString::number(signal));
}

} // namespace

QString SandboxMessages::remedy(const QString& code)
{
    if (code == u"no_bubblewrap") {
        return tr("Install it (on Debian or Ubuntu: sudo apt install bubblewrap), then restart "
                  "Assay.");
    }
    if (code == u"apparmor") {
        return tr("AppArmor does not let bubblewrap create a sandbox. To allow it, run: %1")
            .arg(u"sudo apt install bubblewrap apparmor-profiles && sudo cp "
                 "/usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && "
                 "sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict"_s);
    }
    if (code == u"namespaces") {
        return tr("This system does not allow user namespaces. An administrator can set "
                  "user.max_user_namespaces above 0 and, where it exists, "
                  "kernel.unprivileged_userns_clone to 1. A container must allow them too.");
    }
    if (code == u"seatbelt")
        return tr("Start Assay directly, not from within another sandbox.");
    if (code == u"runtime")
        return Runtime::repairAdvice();
    return tr("Run assay doctor to check the installation.");
}

std::optional<Error> SandboxMessages::containerFailure(const QString& code, const QString& detail)
{
    const QString said = shortened(detail.simplified(), 400);
    const QString build = tr("Build the image in Settings, under Container.");
    const QString settings = tr("Check the engine and its options in Settings, under Container.");
    if (code == u"no_engine") {
        return Error{said.isEmpty() ? tr("Neither Podman nor Docker is installed.")
                                    : tr("%1 is not installed.").arg(said),
            tr("Install a container engine (on Debian or Ubuntu: sudo apt install podman), or run "
               "code on this computer.")};
    }
    if (code == u"engine_stopped") {
        return Error{tr("The container engine is not running."),
            tr("Start Docker, or run podman machine start, and try again.")};
    }
    if (code == u"engine_denied") {
        return Error{tr("Your account may not use Docker."),
            tr("Use Podman, which needs no special rights, or ask an administrator.")};
    }
    if (code == u"no_image")
        return Error{tr("The container image %1 does not exist.").arg(said), build};
    if (code == u"other_image") {
        return Error{
            tr("The container image %1 does not hold the runtime of this version of Assay.")
                .arg(said),
            build};
    }
    if (code == u"unconfined")
        return Error{
            tr("The container was not set up as Assay requires (%1).").arg(said), settings};
    if (code == u"engine")
        return Error{tr("The container did not start (%1).").arg(said), settings};
    return std::nullopt;
}

Error SandboxMessages::startFailure(const QString& code, const QString& detail)
{
    if (const std::optional<Error> error = containerFailure(code, detail))
        return *error;
    if (code == u"no_bubblewrap") {
        return {tr("Code cannot run, because the sandbox program bubblewrap is not installed."),
            remedy(code)};
    }
    if (code == u"files_overlap") {
        return {tr("Code cannot run, because the persistent workspace overlaps %1, which code must "
                   "not change.")
                    .arg(detail),
            tr("Choose another folder, or do not let code write to it.")};
    }
    return {tr("Code cannot run, because the sandbox did not start (%1).")
                .arg(shortened(detail.simplified(), 400)),
        remedy(code)};
}

Error SandboxMessages::reducedIsolation(const QString& code)
{
    const QString cause = code == u"no_bubblewrap"
        ? tr("The sandbox program bubblewrap is not installed.")
        : tr("The sandbox program bubblewrap cannot start.");
    return {
        tr("Installs, allowed domains and child processes are off.") + u' ' + cause, remedy(code)};
}

Error SandboxMessages::describe(const SandboxEnd& end)
{
    switch (end.reason) {
    case SandboxEnd::Reason::Crashed:
        return {tr("Python crashed with signal %1 (%2).")
                .arg(signalName(end.signal), QString::fromLocal8Bit(strsignal(end.signal)))};
    case SandboxEnd::Reason::Killed:
        return {tr("Python had to be ended by force."), {}, Error::Kind::Cancelled};
    case SandboxEnd::Reason::BadFrame:
        return {tr("Python was ended because it sent a malformed or oversized message.")};
    case SandboxEnd::Reason::LimitHit:
        if (end.limit == Limit::Time)
            return {tr("Python was ended because it passed its time limit.")};
        if (end.limit == Limit::Memory)
            return {tr("Python was ended because it passed its memory limit.")};
        if (end.limit == Limit::Cpu)
            return {tr("Python was ended because it passed its CPU limit.")};
        if (end.limit == Limit::Disk)
            return {tr("Python was ended because it passed its disk limit.")};
        return {tr("Python was ended because it passed its process limit.")};
    case SandboxEnd::Reason::Exited:
    case SandboxEnd::Reason::StartFailed:
        break;
    }
    return {tr("Python exited with status %1.").arg(end.exitCode)};
}

QString SandboxMessages::stepLimit(Limit limit, const Profile& profile, const Limits& enforced)
{
    const QString name = profile.name();
    switch (limit) {
    case Limit::Time:
        return tr("The step hit the time limit of the %1 profile (%2).")
            .arg(name, formatSeconds(enforced.seconds));
    case Limit::Cpu:
        return tr("The step hit the CPU limit of the %1 profile (%2 of processor time).")
            .arg(name, formatSeconds(enforced.cpuSeconds));
    case Limit::Memory:
        return tr("The step hit the memory limit of the %1 profile (%2).")
            .arg(name, formatBytes(enforced.memoryBytes));
    case Limit::Processes:
        if (enforced.processes != profile.processes)
            return tr("The step hit the process limit: this system allows no child processes.");
        if (enforced.processes == 1)
            return tr("The step hit the process limit of the %1 profile (no child processes).")
                .arg(name);
        return tr("The step hit the process limit of the %1 profile (%n process(es), or 2,048 "
                  "threads).",
            "", enforced.processes)
            .arg(name);
    case Limit::Disk:
        return tr("The step hit the disk limit of the %1 profile (%2, or 20,000 files, in the "
                  "workspace). Delete files there to make room.")
            .arg(name, formatBytes(enforced.diskBytes));
    case Limit::Output:
        return tr("The step hit the output limit of the %1 profile (%2, or 5,000 separate "
                  "outputs).")
            .arg(name, formatBytes(profile.outputBytes));
    case Limit::None:
        break;
    }
    return {};
}

QString SandboxMessages::idleLimit(Limit limit, const Profile& profile, const Limits& enforced)
{
    if (limit == Limit::Time) {
        return tr("Code that an earlier step left running used more than %1 of processor time.")
            .arg(formatSeconds(enforced.idleCpuSeconds));
    }
    return tr("Code from an earlier step was still running.") + u' '
        + stepLimit(limit, profile, enforced);
}

} // namespace assay
