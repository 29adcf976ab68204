#pragma once

#include "data/table.h"
#include "ui/widgets/popover.h"

#include <QSet>

class QListWidget;

namespace assay {

/// A list of a table's columns to search, to tick, and to jump to.
class ShownColumnsEditor : public Popover {
    Q_OBJECT

public:
    ShownColumnsEditor(const Table& table, const QSet<int>& hidden, QWidget* parent);

    QSet<int> hidden() const;

signals:
    /// Follows accepted().
    void jumpRequested(int column);

private:
    void narrow(const QString& words);
    void tickListed(bool ticked);
    void jumpTo(int column);
    void check();

    QListWidget* m_list;
};

} // namespace assay
