#pragma once

class QPainter;
class QRectF;

namespace assay {

class ChartScene;

/// Paints the marks in the scene's range into `area`. This is all that QtCharts is used for.
void paintSeries(QPainter& painter, const ChartScene& scene, const QRectF& area);

} // namespace assay
