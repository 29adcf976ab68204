#pragma once

#include "data/table.h"
#include "data/view.h"
#include "ui/widgets/popover.h"

#include <array>
#include <optional>

class QComboBox;
class QLineEdit;

namespace assay {

class Label;

/// Asks for a filter, offering the tests that suit the chosen column's type.
class FilterEditor : public Popover {
    Q_OBJECT

public:
    /// A `start` without values only picks the column, unless its test needs none.
    FilterEditor(const Table& table, const RowFilter& start, QWidget* parent);

    static bool canEdit(const RowFilter& filter);
    /// Absent while what was typed is not valid.
    std::optional<RowFilter> filter() const;

private:
    ColumnType type() const;
    FilterTest test() const;
    void offerTests();
    void check();
    QString hint() const;

    Table m_table;
    QComboBox* m_column;
    QComboBox* m_test;
    std::array<QLineEdit*, 2> m_values;
    Label* m_hint;
};

} // namespace assay
