#pragma once

#include "core/result.h"

#include <QJsonObject>
#include <QRectF>
#include <QWidget>

class QMenu;

namespace assay {

class Banner;
class Button;
class ChartLegend;
class ChartPlot;
class Label;
struct ChartTitles;

/// A chart with its title, legend, notes and tools, drawn from a description (docs/charts.md).
class InteractiveChart : public QWidget {
    Q_OBJECT

public:
    explicit InteractiveChart(QWidget* parent = nullptr);

    /// The description is untrusted: one that breaks a rule shows an error in its place.
    void setChart(const QJsonObject& description);

    /// Swaps in the points of the zoomed range, and keeps the zoom, the titles and the legend.
    void setDetail(const QJsonObject& description);

    /// A card as tall as its chart needs by default; without the frame it fills a pane.
    void setFramed(bool framed);

    /// The suffix picks PNG, SVG or CSV. A failure is shown in place.
    void saveTo(const QString& path);

    QSize minimumSizeHint() const override;

signals:
    /// A thinned chart was zoomed to this range of its data, or with a null one, zoomed out.
    void detailWanted(const QRectF& range);

    /// Holds those of `title`, `x_title` and `y_title` that are not automatic.
    void titlesEdited(const QJsonObject& titles);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QLayout* makeHeader();
    ChartTitles titles() const;
    void showWords();
    void showProblem(const QString& text);
    void followZoom();
    void editTitles();
    void copyPicture();
    void chooseFile(const QString& suffix);
    void fitPlot();

    ChartPlot* m_plot;
    Label* m_title;
    QWidget* m_tools;
    ChartLegend* m_legend;
    Label* m_notes;
    Banner* m_problem;
    Button* m_zoom = nullptr;
    Button* m_reset = nullptr;
    QMenu* m_saveMenu = nullptr;
    QJsonObject m_titles;
    size_t m_identity = 0;
    bool m_framed = true;
};

} // namespace assay
