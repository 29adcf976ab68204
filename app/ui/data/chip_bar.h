#pragma once

#include "ui/theme/icons.h"

#include <QWidget>

#include <functional>

namespace assay {

class Button;

/// Removable chips, flowing onto as many lines as they need.
class ChipBar : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        Icon icon = Icon::Filter;
        QString text;
        /// Gets the place below the chip, in global coordinates.
        std::function<void(const QPoint&)> click;
        std::function<void()> remove;
    };

    explicit ChipBar(QWidget* parent = nullptr);

    /// Hidden without any.
    void setEntries(const QList<Entry>& entries);

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    void clearRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QRect> arrange(int width) const;
    void place();

    QList<QWidget*> m_parts;
};

} // namespace assay
