#include "ui/report/chart_drawer.h"

#include "ui/charts/chart_export.h"
#include "ui/charts/chart_scene.h"
#include "ui/theme/tokens.h"

#include <QBuffer>

namespace assay {

ChartPicture drawChartOnWhite(const QJsonObject& description)
{
    const Result<Chart> chart = readChart(description);
    if (!chart)
        return {};
    const theme::OnPaper light;
    const ChartScene scene(*chart);
    const QImage image = ChartExport(scene, ChartWords::titles(*chart)).image();
    QBuffer png;
    image.save(&png, "png");
    return {png.data(), image.deviceIndependentSize().toSize()};
}

} // namespace assay
