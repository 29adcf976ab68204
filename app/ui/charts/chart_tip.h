#pragma once

#include "ui/charts/chart_frame.h"

#include <QCoreApplication>

namespace assay {

/// What a chart tells of the mark that the pointer or the keyboard is on. It is painted as plain
/// text, where a QToolTip would take the data for HTML.
class ChartTip {
    Q_DECLARE_TR_FUNCTIONS(assay::ChartTip)

public:
    ChartTip(const ChartScene& scene, ChartMark mark);

    /// The mark that a pointer there means, if any.
    static std::optional<ChartMark> markAt(
        const ChartScene& scene, const ChartFrame& frame, QPointF pixel);

    QString text() const;
    /// Highlights the mark, and shows the tip beside it within `room`.
    void paint(QPainter& painter, const ChartFrame& frame, const QRectF& room) const;

private:
    void describeBox(const ChartBox& box);
    void highlight(QPainter& painter, const ChartFrame& frame) const;

    const ChartScene& m_scene;
    ChartMark m_mark;
    QString m_heading;
    QList<std::pair<QString, QString>> m_rows;
};

} // namespace assay
