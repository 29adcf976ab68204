#pragma once

#include "ui/theme/tokens.h"

#include <QWidget>

namespace assay {

/// A rounded frame that clips its children's corners. Give it any layout; one pixel of contents
/// margin is kept for the line.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(QWidget* parent = nullptr);

    void setFill(Color fill); ///< Background unless set.
    void setOutline(Color outline); ///< Line unless set; the fill's colour hides it.
    void setBackdrop(Color backdrop); ///< What lies behind the corners; Background unless set.
    void setRadius(int radius);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Rim;

    Color m_fill = Color::Background;
    Rim* m_rim = nullptr;
};

} // namespace assay
