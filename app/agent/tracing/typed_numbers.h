#pragma once

#include "agent/tracing/result_numbers.h"

#include <QSet>

namespace assay {

/// The numbers that code spells out, which it can show without computing them.
class TypedNumbers {
public:
    /// Call it for each step in order. Of earlier steps only numbers of three digits or more are
    /// kept, as small ones are everywhere.
    void addStep(const QString& code);
    /// Takes them out of the latest step's results.
    void removeFrom(ResultPart& part) const;

private:
    QSet<double> m_inStep;
    QSet<double> m_long; ///< Of all steps.
};

} // namespace assay
