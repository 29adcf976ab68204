#pragma once

#include <QListWidget>

namespace assay {

/// One line, or two, of a sidebar list.
struct Entry {
    QVariant key;
    QString title;
    QString detail;
    std::optional<double> progress;
    bool warns = false;
    bool busy = false;
};

/// A flat list of entries, in which the one in use is tinted.
class EntryList : public QListWidget {
    Q_OBJECT

public:
    explicit EntryList(const QString& accessibleName, QWidget* parent = nullptr);

    void setEntries(const QList<Entry>& entries);
    const QList<Entry>& entries() const { return m_entries; }
    void setActiveKey(const QVariant& key);
    const QVariant& activeKey() const { return m_activeKey; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

signals:
    /// By a click or Enter.
    void chosen(const QVariant& key);
    void menuWanted(const QVariant& key, const QPoint& globalPosition);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QList<Entry> m_entries;
    QVariant m_activeKey;
};

} // namespace assay
