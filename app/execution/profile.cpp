#include "execution/profile.h"

#include "core/paths.h"
#include "core/text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

#include <unistd.h>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int customProfileVersion = 1;
// Code can forge a `done` frame and run on, so processor time between steps is limited too.
constexpr double idleCpuSecondsAtMost = 5;

template <typename Number>
void readInRange(const QJsonValue& saved, Number least, Number most, Number& value)
{
    if (saved.isDouble() && saved.toDouble() >= double(least) && saved.toDouble() <= double(most))
        value = Number(saved.toDouble());
}

bool folderHolds(const QFileInfo& folder, const QString& path)
{
    const QFileInfo inner(path);
    const QString real = inner.exists() ? inner.canonicalFilePath() : inner.absoluteFilePath();
    return (real + u'/').startsWith(folder.canonicalFilePath() + u'/');
}

} // namespace

QList<Profile> Profile::builtIn()
{
    constexpr qint64 mb = 1 << 20;
    constexpr qint64 gb = 1 << 30;
    const qint64 halfOfRam = qint64(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE) / 2 / mb * mb;
    return {
        {u"restricted"_s, 10, 128 * mb, 1, 256 * mb, 4 * mb},
        {u"standard"_s, 30, 512 * mb, 16, 4 * gb, 8 * mb},
        {u"large"_s, 600, std::max(halfOfRam, gb), 128, 32 * gb, 32 * mb},
    };
}

Profile Profile::standard()
{
    return *named(u"standard"_s);
}

std::optional<Profile> Profile::named(const QString& id)
{
    for (const Profile& profile : builtIn()) {
        if (profile.id.compare(id, Qt::CaseInsensitive) == 0)
            return profile;
    }
    return std::nullopt;
}

std::optional<Profile> Profile::named(const QString& id, const Profile& custom)
{
    return id.compare(custom.id, Qt::CaseInsensitive) == 0 ? custom : named(id);
}

Profile Profile::custom(const QJsonObject& saved)
{
    Profile profile = standard();
    profile.id = u"custom"_s;
    if (saved[u"version"].toInt() != customProfileVersion)
        return profile;
    readInRange(saved[u"seconds"], 1.0, maxSeconds, profile.seconds);
    readInRange(saved[u"cpu_seconds"], 0.0, maxSeconds, profile.cpuSeconds);
    readInRange(saved[u"memory_bytes"], minMemoryBytes, maxBytes, profile.memoryBytes);
    readInRange(saved[u"disk_bytes"], minDiskBytes, maxBytes, profile.diskBytes);
    readInRange(saved[u"processes"], 1, maxProcesses, profile.processes);
    profile.folders = saved[u"folders"].toVariant().toStringList();
    profile.domains = saved[u"domains"].toVariant().toStringList();
    profile.domains.removeIf([](const QString& domain) { return !validateDomain(domain); });
    return profile;
}

QJsonObject Profile::toJson() const
{
    return {{u"version"_s, customProfileVersion}, {u"seconds"_s, seconds},
        {u"cpu_seconds"_s, cpuSeconds}, {u"memory_bytes"_s, memoryBytes},
        {u"disk_bytes"_s, diskBytes}, {u"processes"_s, processes},
        {u"folders"_s, QJsonArray::fromStringList(folders)},
        {u"domains"_s, QJsonArray::fromStringList(domains)}};
}

Result<> Profile::validateFolder(const QString& path)
{
    const QFileInfo folder(path);
    if (!path.startsWith(u'/') || !folder.isDir()) {
        return badInput(tr("The extra folder %1 does not exist.").arg(path),
            tr("Remove it from the Custom profile in Settings."));
    }
    static const QRegularExpression system(
        uR"(\A(/|/tmp|/private(/tmp)?|/(proc|sys|dev)(/.*)?|/run(/user(/\d+)?)?)\z)"_s);
    if (system.match(folder.canonicalFilePath()).hasMatch()) {
        return badInput(tr("%1 belongs to the system and cannot be shared.").arg(path),
            tr("Choose the folder that holds your files."));
    }
    const Paths own = Paths::fromEnvironment();
    if (folderHolds(folder, own.config) || folderHolds(folder, own.projects)) {
        return badInput(tr("%1 holds Assay's settings or projects and cannot be shared.").arg(path),
            tr("Choose the folder that holds your files."));
    }
    return {};
}

Result<> Profile::validateDomain(const QString& domain)
{
    static const QRegularExpression shape(
        uR"(\A([a-z0-9][a-z0-9-]{0,62}(?:\.[a-z0-9][a-z0-9-]{0,62})*)(?::([1-9]\d{0,4}))?\z)"_s);
    const QRegularExpressionMatch match = shape.match(domain);
    if (match.hasMatch() && match.capturedLength(1) <= 253 && match.captured(2).toInt() <= 65535)
        return {};
    return badInput(tr("“%1” is not a domain name.").arg(shortened(domain, 80)),
        tr("Write one whole name, such as data.example.org or files.example.org:8443, with no "
           "path or wildcard."));
}

Limits Profile::limits() const
{
    const double perStep = cpuSeconds > 0 ? std::min(seconds, cpuSeconds) : seconds;
    return {seconds, memoryBytes, processes, diskBytes, std::min(perStep, idleCpuSecondsAtMost),
        cpuSeconds};
}

QString Profile::nameOf(const QString& id)
{
    if (id == u"custom")
        return tr("Custom");
    if (id == u"restricted")
        return tr("Restricted");
    return id == u"large" ? tr("Large") : tr("Standard");
}

std::optional<Profile> Profile::larger() const
{
    const QList<Profile> profiles = builtIn();
    for (qsizetype index = 0; index + 1 < profiles.size(); ++index) {
        if (profiles[index].id == id)
            return profiles[index + 1];
    }
    return std::nullopt;
}

} // namespace assay
