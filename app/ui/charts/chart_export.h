#pragma once

#include "data/chart_words.h"
#include "ui/widgets/spreadsheet_text.h"

#include <QCoreApplication>
#include <QImage>

namespace assay {

class ChartScene;

/// A chart as it is in view, with its title, legend and notes, as a picture or as its numbers.
class ChartExport {
    Q_DECLARE_TR_FUNCTIONS(assay::ChartExport)

public:
    /// The scene must outlive this.
    ChartExport(const ChartScene& scene, ChartTitles titles);

    /// At twice its size.
    QImage image() const;
    QByteArray png() const;
    QByteArray svg() const;

    /// A header, and a row for each mark in view or, if the series share them, each category.
    QList<QList<SheetCell>> table() const;
    /// UTF-8 with a byte order mark, by which Excel knows the encoding.
    QByteArray csv() const;

private:
    /// Returns the height. Without a painter it only measures.
    int paint(QPainter* painter) const;
    QList<SheetCell> placeHeader() const;
    QList<SheetCell> placeCells(double x) const;
    QList<QList<SheetCell>> tableByPlace() const;
    QList<QList<SheetCell>> tableByMark() const;

    const ChartScene& m_scene;
    ChartTitles m_titles;
};

} // namespace assay
