#pragma once

#include "data/table.h"

#include <QCoreApplication>

namespace assay {

/// A value of an option, with what the user calls it.
struct OptionChoice {
    QString value;
    QString title;
};

struct ImportWords {
    /// The values of an option that has a list of them, such as "separator" or "type".
    static QList<OptionChoice> choicesFor(const QString& key);
    /// The value itself when it is not in the list.
    static QString titleOf(const QString& key, const QString& value);

    Q_DECLARE_TR_FUNCTIONS(ImportWords)
};

} // namespace assay
