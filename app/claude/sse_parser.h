#pragma once

#include <QByteArray>
#include <QList>

namespace assay {

struct SseEvent {
    QByteArray name;
    QByteArray data;
};

/// Splits a stream of server-sent events, however its bytes were divided on the way.
class SseParser {
public:
    /// The events that these bytes complete. The caller bounds the total that it feeds.
    QList<SseEvent> feed(const QByteArray& bytes);

private:
    void endLine(QList<SseEvent>& events);

    QByteArray m_line;
    SseEvent m_event;
    bool m_afterCarriageReturn = false;
};

} // namespace assay
