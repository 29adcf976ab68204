#pragma once

#include "agent/gate/secrets.h"

namespace assay {

/// The PEM and PGP private keys in a well-formed text, also where one of the two marker lines was
/// cut off or other text stands between the lines, as in a table. They may overlap.
QList<Secret> findPrivateKeys(const QString& text);

} // namespace assay
