#pragma once

#include "agent/starters.h"
#include "ui/widgets/popover.h"

namespace assay {

/// Asks which columns a first step should use.
class ColumnChooser : public Popover {
    Q_OBJECT

public:
    ColumnChooser(const Table& table, Starter starter, QWidget* parent);

    const Starter& starter() const { return m_starter; }

private:
    QWidget* makePickers(const QList<Starter::Choice>& choices);
    QWidget* makeChecklist(const Starter::Choice& choice);
    void showCompleteness();

    Starter m_starter;
};

} // namespace assay
