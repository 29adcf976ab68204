#pragma once

#include <QString>

namespace assay {

/// A conversation's automatic title: the first sentence of its first message, cut between words.
QString titleFor(const QString& message);

} // namespace assay
