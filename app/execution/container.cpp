#include "execution/container.h"

namespace assay {

Result<Launch> launchInContainer(const Backend& backend, const Runtime&, Launch)
{
    return badInput(Backend::tr("“%1” is not built yet.").arg(backend.id));
}

} // namespace assay
