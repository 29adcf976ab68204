#pragma once

#include "data/chart.h"
#include "ui/widgets/popover.h"

#include <QJsonObject>

class QLineEdit;

namespace assay {

/// Asks for a chart's title and those of its axes.
class ChartTitlesEditor : public Popover {
    Q_OBJECT

public:
    ChartTitlesEditor(const Chart& chart, QWidget* parent);

    /// Those that differ from the automatic ones, by their keys in a description.
    QJsonObject titles() const;

private:
    QList<QLineEdit*> m_fields;
    QJsonObject m_automatic;
};

} // namespace assay
