#include "ui/widgets/console_buffer.h"

namespace assay {

namespace {

bool isTerminalControl(QChar c)
{
    const char16_t code = c.unicode();
    // QTextDocument would start a block of its own at the last three.
    return (code < 0x20 && code != u'\t') || code == 0x7f || code == 0x2029 || code == 0xfdd0
        || code == 0xfdd1;
}

} // namespace

void ConsoleBuffer::append(QStringView text, ConsoleView::Tone tone)
{
    while (!text.isEmpty()) {
        const QChar c = text.front();
        qsizetype used = 1;
        if (m_escape != Escape::None && c != u'\n') {
            skipEscape(c);
        } else if (c == u'\n') {
            if (!m_lineOpen)
                m_lines.push_back({{}, tone});
            m_lineOpen = m_returned = false;
            m_escape = Escape::None;
        } else if (c == u'\r') {
            m_returned = true;
        } else if (c == u'\x1b') {
            m_escape = Escape::Started;
        } else if (!isTerminalControl(c)) {
            used = std::find_if(text.begin(), text.end(), isTerminalControl) - text.begin();
            put(text.first(used), tone);
        }
        text = text.sliced(used);
    }
}

void ConsoleBuffer::skipEscape(QChar c)
{
    if (m_escape == Escape::Started) {
        const bool goesOn = c == u'[' || c == u'(';
        m_escape = goesOn ? Escape::Control : Escape::None;
        if (c == u']')
            m_escape = Escape::String;
    } else if (c == u'\x1b') {
        m_escape = Escape::Started;
    } else if (m_escape == Escape::Control ? c >= u'@' : c == u'\a') {
        m_escape = Escape::None;
    }
}

void ConsoleBuffer::put(QStringView run, ConsoleView::Tone tone)
{
    if (!m_lineOpen || m_lines.back().tone != tone)
        m_lines.push_back({{}, tone});
    m_lineOpen = true;
    if (std::exchange(m_returned, false))
        m_lines.back().text.clear();

    while (!run.isEmpty()) {
        if (m_lines.back().text.size() >= longestLine)
            m_lines.push_back({{}, tone, true});
        qsizetype size = qMin(run.size(), longestLine - m_lines.back().text.size());
        if (size < run.size() && run[size].isLowSurrogate())
            ++size;
        m_lines.back().text += run.first(size);
        run = run.sliced(size);
    }
}

QString ConsoleBuffer::text() const
{
    QString result;
    for (const Line& line : m_lines) {
        if (&line != &m_lines.front() && !line.continues)
            result += u'\n';
        result += line.text;
    }
    return result;
}

} // namespace assay
