#pragma once

#include <QString>

namespace assay {

QString version();

} // namespace assay
