#pragma once

#include <QJsonObject>
#include <QTimer>

namespace assay::bench {

/// Finds the longest time for which this thread's event loop could not answer the user: the longest
/// gap between the ticks of a 1 ms timer.
class StallMeter {
public:
    StallMeter();

    /// The longest gap so far as "wall", and the most processor time within one gap as "cpu".
    QJsonObject longest();
    /// Runs the event loop until the next tick.
    void awaitTick();

private:
    void tick();

    QTimer m_timer;
    double m_lastWall;
    double m_lastCpu;
    double m_longestWall = 0;
    double m_longestCpu = 0;
};

} // namespace assay::bench
