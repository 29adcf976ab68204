#pragma once

#include "execution/backend.h"

namespace assay {

Result<Launch> launchInContainer(const Backend& backend, const Runtime& runtime, Launch launch);

} // namespace assay
