#pragma once

#include <QString>

namespace assay {

/// As much of a top-level string field as has arrived in an unfinished JSON object. More input
/// only ever extends the result: half an escape or surrogate pair is held back.
QString partialStringField(QStringView json, QStringView field);

} // namespace assay
