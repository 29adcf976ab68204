#include "execution/protection.h"

#include "core/text.h"

#include <QVariant>

using namespace Qt::StringLiterals;

namespace assay {

Protection Protection::fromJson(const QJsonObject& json)
{
    return {json[u"backend"].toString(), json[u"mechanisms"].toVariant().toStringList(),
        Limits::fromJson(json[u"limits"].toObject())};
}

QStringList Protection::explanation() const
{
    if (!isActive())
        return {tr("No sandbox is running. Code never runs without one.")};

    QStringList lines;
    const auto add = [&lines](bool holds, const QString& line) {
        if (holds)
            lines.append(line);
    };
    add(mechanisms.contains(u"private_files"),
        tr("Code can read this project's tables but not change them, and can write only to its "
           "own workspace. It cannot see your other files or your key."));
    add(mechanisms.contains(u"no_network"), tr("It cannot reach the network."));
    add(mechanisms.contains(u"private_processes"), tr("It cannot see your other programs."));
    add(mechanisms.contains(u"no_privileges") && mechanisms.contains(u"syscall_filter"),
        tr("It has no privileges, and risky system calls are refused."));
    add(limits.seconds > 0, tr("A step is stopped after %1.").arg(formatSeconds(limits.seconds)));
    add(limits.memoryBytes > 0,
        tr("Code and its variables may use %1 of memory.").arg(formatBytes(limits.memoryBytes)));
    add(limits.diskBytes > 0, tr("The workspace may hold %1.").arg(formatBytes(limits.diskBytes)));
    add(limits.processes == 1, tr("Code cannot start other programs."));
    add(limits.processes > 1, tr("At most %n process(es) may run at once.", "", limits.processes));
    add(mechanisms.contains(u"polled_limits"),
        tr("Use is measured many times a second, so it can pass a limit for a moment."));
    lines.append(backend == u"seatbelt" ? tr("Enforced by the macOS sandbox (Seatbelt).")
                                        : tr("Enforced by bubblewrap and seccomp."));
    return lines;
}

} // namespace assay
