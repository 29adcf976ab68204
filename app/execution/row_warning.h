#pragma once

#include <QJsonObject>

namespace assay {

/// Only the facts that docs/row-warnings.md lists, each bounded and of its type.
QJsonObject readRowFacts(const QJsonObject& untrusted);

/// Whole sentences in the user's language, which quote the data. Empty for an unknown kind.
QString describeRowWarning(const QString& kind, const QJsonObject& facts);

} // namespace assay
