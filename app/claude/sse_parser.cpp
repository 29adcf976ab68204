#include "claude/sse_parser.h"

#include <utility>

namespace assay {

QList<SseEvent> SseParser::feed(const QByteArray& bytes)
{
    QList<SseEvent> events;
    for (const char byte : bytes) {
        const bool afterCarriageReturn = std::exchange(m_afterCarriageReturn, byte == '\r');
        if (byte != '\r' && byte != '\n')
            m_line += byte;
        else if (byte == '\r' || !afterCarriageReturn)
            endLine(events);
    }
    return events;
}

void SseParser::endLine(QList<SseEvent>& events)
{
    QByteArray line = std::exchange(m_line, {});
    if (line.startsWith("\xEF\xBB\xBF"))
        line.remove(0, 3);
    if (line.isEmpty()) {
        if (SseEvent event = std::exchange(m_event, {}); !event.data.isEmpty())
            events.append(std::move(event));
    } else if (line.startsWith("event:")) {
        m_event.name = line.mid(6).trimmed();
    } else if (line.startsWith("data:")) {
        if (!m_event.data.isEmpty())
            m_event.data += '\n';
        m_event.data += line.mid(line.startsWith("data: ") ? 6 : 5);
    }
}

} // namespace assay
