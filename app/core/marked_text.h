#pragma once

#include <QList>
#include <QString>

namespace assay {

struct TextSpan {
    int start = 0;
    int length = 0;

    int end() const { return start + length; }
    bool operator==(const TextSpan&) const = default;
};

struct MarkedPiece {
    QString text;
    int mark = -1; ///< The index of its span, or -1 for the text between spans.
};

inline constexpr int maxMarks = 2000;

/// Encloses the first `maxMarks` spans in private-use characters, which pass through a Markdown
/// parser as text. A span that is out of order or out of range is left out. Those characters are
/// replaced where the text has them already, so it cannot mark itself.
QString withMarks(const QString& text, const QList<TextSpan>& spans);

/// Takes the marks out again, from that text or from a part of what was parsed of it. `mark` is the
/// one that is open before the part, and then the one that is open after it.
QList<MarkedPiece> splitMarked(QStringView marked, int& mark);

} // namespace assay
