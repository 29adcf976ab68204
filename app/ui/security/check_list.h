#pragma once

#include <QWidget>

namespace assay {

/// Rows of a mark, a title and a few wrapping sentences.
class CheckList : public QWidget {
    Q_OBJECT

public:
    enum class Mark { InForce, Weakened, Passed, Failed };

    struct Row {
        Mark mark = Mark::InForce;
        QString title;
        QString text;
        QString note; ///< A smaller line below; may be empty.

        bool operator==(const Row&) const = default;
    };

    explicit CheckList(QWidget* parent = nullptr);

    /// Hidden while it has none.
    void setRows(const QList<Row>& rows);
    const QList<Row>& rows() const { return m_rows; }

private:
    static QWidget* makeRow(const Row& row);

    QList<Row> m_rows;
};

} // namespace assay
