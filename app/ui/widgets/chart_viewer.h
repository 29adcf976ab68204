#pragma once

#include <QDialog>

class QGraphicsView;

namespace assay {

class Label;

/// A chart in a window of its own, to fit, enlarge and drag. It deletes itself when closed.
class ChartViewer : public QDialog {
    Q_OBJECT

public:
    ChartViewer(
        const QImage& image, QSize logicalSize, const QString& description, QWidget* parent);

    qreal scale() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();
    void setScale(qreal scale, bool fitting = false);

    QGraphicsView* m_view;
    Label* m_percent;
    bool m_fitting = true;
};

} // namespace assay
