#pragma once

#include "agent/services.h"
#include "data/table.h"

#include <QFrame>

namespace assay {

class StarterList;

/// The first steps, once a conversation has begun. It opens above its parent, and deletes itself.
class StarterPopup : public QFrame {
    Q_OBJECT

public:
    StarterPopup(Services& services, QWidget* parent);

    StarterList& starters() { return *m_starters; }
    void showFor(const QList<Table>& tables, const QString& wanted);

private:
    QList<Table> m_tables;
    StarterList* m_starters;
};

} // namespace assay
