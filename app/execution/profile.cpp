#include "execution/profile.h"

#include <unistd.h>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {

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

QString Profile::name() const
{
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
