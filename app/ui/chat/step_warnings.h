#pragma once

#include "execution/step_result.h"

#include <QWidget>

class QVBoxLayout;

namespace assay {

/// A step's row warnings, each of which opens to its example rows.
class StepWarnings : public QWidget {
    Q_OBJECT

public:
    /// Leaves out Python's own warnings.
    explicit StepWarnings(const QList<StepWarning>& warnings);

signals:
    void reshaped();

private:
    void add(const StepWarning& warning, QVBoxLayout& layout);
};

} // namespace assay
