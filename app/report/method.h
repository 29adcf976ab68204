#pragma once

#include "report/document.h"

namespace assay {

struct MethodSection {
    QString heading;
    QList<QStringList> rows; ///< A name and its value, or one sentence.
};

/// How a document's results came about: its inputs, warnings and versions, in the user's language.
QList<MethodSection> methodOf(const Document& document);

} // namespace assay
