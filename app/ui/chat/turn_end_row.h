#pragma once

#include "ui/chat/row.h"

class QBoxLayout;

namespace assay {

class Button;

/// The foot of a turn: why it stopped, what it cost, and what to do next.
class TurnEndRow : public Row {
    Q_OBJECT

public:
    TurnEndRow(Conversation& conversation, const Item& item);
    void present(const Item& item, const RowPlace& place) override;

private:
    /// From its question to this row.
    QList<Item> turn() const;
    QString answerText() const;
    void addPin(QBoxLayout& line);
    void retry();

    qint64 m_eventId;
    Button* m_retry;
    Button* m_continue = nullptr;
};

} // namespace assay
