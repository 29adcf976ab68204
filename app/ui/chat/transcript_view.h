#pragma once

#include "ui/chat/row.h"

#include <QAbstractScrollArea>
#include <QDeadlineTimer>
#include <QPointer>
#include <QTimer>

namespace assay {

class Button;

/// A conversation's items in a reading column. Only those near the viewport have widgets; the rest
/// have a remembered or estimated height. The position is a row and an offset in it, so the text
/// being read stays put when heights elsewhere change.
class TranscriptView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TranscriptView(QWidget* parent = nullptr);
    ~TranscriptView() override;

    void setConversation(Conversation* conversation);
    /// And stays there as the conversation grows, until the user scrolls up.
    void scrollToEnd();
    void scrollToEvent(qint64 eventId);
    void scrollToRow(int row);
    /// False while rows are still to be made or brought up to date.
    bool isSettled() const { return !m_arrangeTimer.isActive(); }

signals:
    void problem(const assay::Error& error);
    void settingsWanted();
    void fileWanted(bool persistent, const QString& path);

protected:
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Slot {
        int height = 0; ///< With the gap above it.
        Row* widget = nullptr;
        bool outdated = false;
        std::optional<bool> expanded;
        QString key; ///< Of its item in m_unsentEdits, once it has had a widget.
    };

    const QList<Item>& items() const;
    int rowCount() const { return static_cast<int>(m_slots.size()); }
    int rowOf(const Row* widget) const;
    int topOf(int row) const;
    RowPlace placeOf(int row) const;
    void reset();
    void insertRow(int row);
    void removeRow(int row);
    void outdateAll();
    void discard(Slot& slot);
    void adopt(int row);
    int realise(int row);
    void arrangeSoon();
    void arrange();
    std::pair<int, int> realiseAroundAnchor();
    void placeWidgets(int first, int last);
    void onScrolled(int value);
    void reveal(QWidget* focused);

    QPointer<Conversation> m_conversation;
    QList<Slot> m_slots;
    QHash<QString, QString> m_unsentEdits;
    Button* m_toEnd;
    QTimer m_arrangeTimer;
    QDeadlineTimer m_reshaping;
    qint64 m_frameSpentMs = 0;
    int m_anchorRow = 0;
    int m_anchorOffset = 0; ///< From the anchor row's top down to the viewport's.
    bool m_following = true;
    bool m_rowsAwaitPaint = false;
    bool m_arranging = false;
    bool m_wasBusy = false;
};

} // namespace assay
