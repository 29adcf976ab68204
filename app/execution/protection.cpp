#include "execution/protection.h"

#include "core/text.h"
#include "execution/container.h"
#include "execution/sandbox_messages.h"

#include <QVariant>

using namespace Qt::StringLiterals;

namespace assay {

Protection Protection::fromJson(const QJsonObject& json)
{
    return {json[u"backend"].toString(), json[u"mechanisms"].toVariant().toStringList(),
        Limits::fromJson(json[u"limits"].toObject()), json[u"reduced_because"].toString(),
        json[u"server"].toString()};
}

QString Protection::fileMechanism() const
{
    if (backend == u"seatbelt")
        return tr("A Seatbelt profile that denies by default");
    return isContainer() ? tr("A container with a read-only root, which is removed afterwards")
                         : tr("A mount namespace with an empty, read-only root");
}

QString Protection::limitMechanism(QStringView cap) const
{
    if (isContainer()) {
        return mechanisms.contains(cap)
            ? tr("Measured many times a second, and capped by the container engine")
            : tr("Measured many times a second; the container engine sets no cap");
    }
    return cap == u"memory_cap" && mechanisms.contains(u"systemd_scope")
        ? tr("Measured from outside, and capped by a systemd scope")
        : tr("Measured from outside, many times a second");
}

QList<Guarantee> Protection::isolation() const
{
    QList<Guarantee> list;
    const auto add = [&](const char16_t* code, const Guarantee& guarantee) {
        if (mechanisms.contains(QStringView(code)))
            list.append(guarantee);
    };
    const bool isSeatbelt = backend == u"seatbelt";
    const QString sockets = tr("A network namespace, and a seccomp rule for sockets");
    const QStringList fileChecks{u"files"_s, u"writes"_s, u"environment"_s};
    const QStringList networkChecks{u"network"_s};
    add(u"private_files",
        {tr("Files"),
            tr("Code can read this project's tables but not change them, and can write only to "
               "its own workspace. It cannot see your other files or your key."),
            fileMechanism(), fileChecks});
    add(u"guarded_files",
        {tr("Files"),
            tr("Code can read this project's tables and write only to its own workspace. It "
               "cannot open your other files, but can learn the size and dates of one that it "
               "names."),
            tr("Landlock, and seccomp rules for permissions and dates"), fileChecks, true});
    add(u"shared_folders",
        {tr("Extra folders"), tr("It can also read the folders that this profile shares."),
            tr("Read-only grants"), {u"folders"_s}, true});
    add(u"project_files",
        {tr("Persistent workspace"),
            tr("It can also read the project's persistent workspace, but not change it."),
            tr("Read-only grants")});
    add(u"project_files_writable",
        {tr("Persistent workspace"),
            tr("You have also let it add, change and delete files in the project's persistent "
               "workspace. What it adds counts towards the disk limit."),
            tr("A grant to write to that one folder")});
    const QString offline = isReduced() ? tr("A seccomp rule that refuses new sockets") : sockets;
    add(u"no_network",
        {tr("Network"), tr("It cannot reach the network."), isSeatbelt ? fileMechanism() : offline,
            networkChecks});
    add(u"no_domains",
        {tr("Allowed domains"),
            tr("A container has no network, so the domains that this profile allows are out of "
               "reach."),
            sockets});
    add(u"proxy",
        {tr("Network"),
            tr("It can reach the domains that this profile allows, and so can send your data "
               "there."),
            tr("No route but to Assay's allowlist proxy"), networkChecks, true});
    add(u"private_processes",
        {tr("Other programs"), tr("It cannot see your other programs."),
            isContainer() ? tr("Process and IPC namespaces")
                          : tr("Process, IPC and user namespaces")});
    add(u"guarded_processes",
        {tr("Other programs"),
            tr("It can tell that other programs run, but cannot read or signal them."),
            tr("Landlock, and seccomp rules for signals"), {}, true});
    if (mechanisms.contains(u"no_privileges")) {
        add(u"syscall_filter",
            {tr("Privileges"), tr("It has no privileges, and risky system calls are refused."),
                tr("No capabilities, and a seccomp filter")});
    }
    add(u"container_root",
        {tr("User"),
            tr("Code runs as the container's root user, without root's powers, so that its files "
               "belong to you."),
            tr("No capabilities, and a seccomp filter"), {}, true});
    return list;
}

QList<Guarantee> Protection::limitations() const
{
    QList<Guarantee> list;
    const auto add = [&list](Limit limit, bool holds, Guarantee guarantee) {
        guarantee.checks = QStringList{limitName(limit)};
        if (holds)
            list.append(guarantee);
    };
    add(Limit::Time, limits.seconds > 0,
        {tr("Time"), tr("A step is stopped after %1.").arg(formatSeconds(limits.seconds)),
            tr("A clock outside the sandbox")});
    add(Limit::Cpu, limits.cpuSeconds > 0,
        {tr("CPU"),
            tr("A step may use %1 of processor time.").arg(formatSeconds(limits.cpuSeconds)),
            limitMechanism()});
    if (mechanisms.contains(u"cpu_cap")) {
        list.append({tr("Cores"),
            tr("Code may keep one processor core busy for each 256 MB of the memory limit, and "
               "always at least one."),
            tr("Capped by the container engine")});
    }
    add(Limit::Memory, limits.memoryBytes > 0,
        {tr("Memory"),
            tr("Code and its variables may use %1 of memory.").arg(formatBytes(limits.memoryBytes)),
            limitMechanism(u"memory_cap")});
    add(Limit::Disk, limits.diskBytes > 0,
        {tr("Disk"), tr("The workspace may hold %1.").arg(formatBytes(limits.diskBytes)),
            limitMechanism()});
    add(Limit::Processes, limits.processes == 1,
        {tr("Processes"), tr("Code cannot start other programs."),
            tr("The system refuses each attempt")});
    add(Limit::Processes, limits.processes > 1,
        {tr("Processes"), tr("At most %n process(es) may run at once.", "", limits.processes),
            limitMechanism(u"process_cap")});
    return list;
}

QString Protection::enforcer() const
{
    if (server.isEmpty())
        return localEnforcer();
    return tr("Code runs on the server %1, which has a copy of the data.").arg(server) + u' '
        + localEnforcer();
}

QString Protection::localEnforcer() const
{
    if (isContainer())
        return tr("Enforced by a %1 container and seccomp.").arg(ContainerEngine::nameOf(backend));
    if (isReduced())
        return tr("Reduced isolation, enforced by Landlock and seccomp.");
    return backend == u"seatbelt" ? tr("Enforced by the macOS sandbox (Seatbelt).")
                                  : tr("Enforced by bubblewrap and seccomp.");
}

QString Protection::reduction() const
{
    return isReduced() ? SandboxMessages::reducedIsolation(reducedBecause).text() : QString();
}

QStringList Protection::explanation() const
{
    if (!isActive())
        return {tr("No sandbox is running. Code never runs without one.")};

    QStringList lines;
    for (const Guarantee& guarantee : isolation() + limitations())
        lines.append(guarantee.promise);
    if (mechanisms.contains(u"polled_limits"))
        lines.append(
            tr("Use is measured many times a second, so it can pass a limit for a moment."));
    lines.append(enforcer());
    if (isReduced())
        lines.append(reduction());
    return lines;
}

} // namespace assay
