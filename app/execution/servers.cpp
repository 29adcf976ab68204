#include "execution/servers.h"

#include "core/settings.h"

namespace assay {

QJsonObject serverNamed(const QString& name, const Settings& settings)
{
    return settings.servers().value(u"servers")[name].toObject();
}

Result<Launch> launchOnServer(const Backend& backend, const Runtime&, Launch)
{
    return badInput(Backend::tr("“%1” is not built yet.").arg(backend.id));
}

} // namespace assay
