#pragma once

#include <QJsonObject>
#include <QWidget>

namespace assay {

class Button;
class GridView;

/// The content of an application/vnd.assay.table+json output, with a footer. It has no frame of
/// its own: put it in a Card.
class ResultTableView : public QWidget {
    Q_OBJECT

public:
    /// How the table can be had at full length.
    enum class Opening { Unavailable, AtOnce, AfterRerun };

    explicit ResultTableView(const QJsonObject& table, QWidget* parent = nullptr);

    void setOpening(Opening opening);
    void addToFooter(QWidget* button);
    void setExpanded(bool expanded);
    bool isExpanded() const { return m_expanded; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    void expandedChanged(bool expanded);
    void openWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int naturalWidth() const;

    GridView* m_grid;
    QWidget* m_footer;
    Button* m_toggle;
    Button* m_open;
    QList<int> m_naturalWidths;
    bool m_expanded = false;
};

} // namespace assay
