#pragma once

#include "agent/tracing/numerals.h"
#include "agent/tracing/wording.h"

#include <QSet>

namespace assay {

/// A number that an answer states as a figure.
struct Mention {
    Numeral numeral;
    Wording wording; ///< Its sentence, or its row and column of a table.
    bool hedged = false; ///< It follows a word such as "about".
};

/// Leaves out code, list numbering, years and parts of names. `names` are those of the results.
QList<Mention> findMentions(const QString& markdown, const QSet<QString>& names = {});

} // namespace assay
