#pragma once

#include <QTableView>

namespace assay {

/// What a GridView asks of its model, besides display text, alignment and tooltips.
enum GridRole {
    MissingRole = Qt::UserRole, ///< True for a cell without a value.
    KeyRole, ///< True for a cell that names its row.
    SubtitleRole, ///< The second line of a column's header.
};

/// A read-only table with thin lines and rows of one height.
class GridView : public QTableView {
    Q_OBJECT

public:
    explicit GridView(bool subtitles, QWidget* parent = nullptr);

    int rowStep() const;
    /// The width for a column's header and for a text as long as `longestText`, within limits.
    int widthFor(int column, const QString& longestText) const;
    /// The selected block, with columns as x and rows as y; empty without a selection.
    QRect selectedBlock() const;

signals:
    void copyRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace assay
