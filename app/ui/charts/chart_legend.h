#pragma once

#include <QWidget>

class QAbstractButton;

namespace assay {

class ChartScene;

/// A button for each series or slice, which shows and hides it. They wrap like words.
class ChartLegend : public QWidget {
    Q_OBJECT

public:
    /// The scene must outlive the legend.
    ChartLegend(const ChartScene& scene, QWidget* parent);

    /// Takes the scene's entries. With only one series and no group it hides itself.
    void refresh();

    /// Paints the entries that are shown, for an export, and returns their height.
    /// Without a painter it only measures.
    static int paintShown(QPainter* painter, const ChartScene& scene, const QRect& room);

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    void toggled(int entry, bool shown);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void place();

    const ChartScene& m_scene;
    QList<QAbstractButton*> m_buttons;
};

} // namespace assay
