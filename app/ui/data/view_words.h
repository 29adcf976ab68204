#pragma once

#include "data/profile.h"
#include "data/view.h"

#include <QCoreApplication>

namespace assay {

/// Something in a table that deserves a look.
struct Finding {
    int column = -1; ///< Negative when it is about whole rows.
    QString text;
    std::optional<RowFilter> filter; ///< Shows the rows concerned.
};

/// Views and findings in the user's words, as plain text.
class ViewWords {
    Q_DECLARE_TR_FUNCTIONS(assay::ViewWords)

public:
    static QString filter(const Table& table, const RowFilter& filter);
    static QString sortKey(const Table& table, const SortKey& key);
    /// Empty for a plain view.
    static QString view(const Table& table, const RowView& view);
    /// "text · 4 values", "decimal · 2.5% missing".
    static QString subtitle(const Table& table, int column);

    static std::optional<Finding> finding(const Table& table, int column);
    static std::optional<Finding> duplicates(const Table& table);
    /// The column's name on one line and of a bounded length.
    static QString name(const Table& table, int column);
};

} // namespace assay
