#pragma once

#include <QImage>
#include <QPixmap>
#include <QWidget>

#include <functional>

namespace assay {

class Banner;

/// A chart on its own rounded sheet, scaled down to the width, with zoom, copy and save.
class ChartView : public QWidget {
    Q_OBJECT

public:
    /// Called only when the user saves as SVG. Leave it null when there is no SVG.
    using SvgSource = std::function<QByteArray()>;

    ChartView(QByteArray png, QSize logicalSize, SvgSource svg, const QString& description,
        QWidget* parent = nullptr);

    /// Null until it has been decoded, which starts when the view is first shown.
    QImage image() const { return m_image; }

    void zoom();
    void copy();
    /// Writes SVG when the name ends in ".svg", otherwise PNG. A failure shows in place.
    void saveTo(const QString& path);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QSize pictureSize(int width) const;
    void addTools();
    void decode();
    void chooseFile(const QString& suffix);
    void showProblem(const QString& text);
    void place();

    QByteArray m_png;
    QSize m_logicalSize;
    SvgSource m_svg;
    QImage m_image;
    QPixmap m_scaled;
    QWidget* m_tools;
    QMenu* m_saveMenu = nullptr;
    Banner* m_problem = nullptr;
    bool m_decodeStarted = false;
};

} // namespace assay
