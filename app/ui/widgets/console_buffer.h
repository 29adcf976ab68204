#pragma once

#include "ui/widgets/console_view.h"

#include <deque>

namespace assay {

/// Terminal output as plain lines. Only the last of them is ever changed.
class ConsoleBuffer {
public:
    struct Line {
        QString text;
        ConsoleView::Tone tone = ConsoleView::Tone::Stdout;
        bool continues = false; ///< The line before was too long, and goes on here.
    };

    /// Longer lines are kept in pieces, which are quick to lay out.
    static constexpr qsizetype longestLine = 2000;

    void append(QStringView text, ConsoleView::Tone tone);
    const std::deque<Line>& lines() const { return m_lines; }
    QString text() const;

private:
    enum class Escape { None, Started, Control, String };

    void skipEscape(QChar c);
    void put(QStringView run, ConsoleView::Tone tone);

    std::deque<Line> m_lines;
    Escape m_escape = Escape::None;
    bool m_lineOpen = false;
    bool m_returned = false;
};

} // namespace assay
