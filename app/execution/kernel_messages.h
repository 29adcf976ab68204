#pragma once

#include <QJsonObject>

namespace assay {

/// Words for the user about the `error` of a `done` frame. Empty unless the error is one of the
/// kernel's or a tool's own, with a code that docs/protocol.md lists.
QString explainKernelError(const QJsonObject& error);

} // namespace assay
