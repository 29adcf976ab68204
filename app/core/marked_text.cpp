#include "core/marked_text.h"

namespace assay {
namespace {

constexpr char16_t markCloser = 0xF000;
/// The opener of span N is this plus N.
constexpr char16_t firstMarkOpener = markCloser + 1;

bool isMark(QChar c)
{
    return c.unicode() >= markCloser && c.unicode() < firstMarkOpener + maxMarks;
}

} // namespace

QString withMarks(const QString& text, const QList<TextSpan>& spans)
{
    QString clean = text;
    std::ranges::replace_if(clean, isMark, QChar(QChar::ReplacementCharacter));
    QString marked;
    int taken = 0;
    for (int index = 0; index < spans.size() && index < maxMarks; ++index) {
        const TextSpan& span = spans[index];
        if (span.start < taken || span.length <= 0 || span.length > clean.size() - span.start)
            continue;
        marked += QStringView(clean).sliced(taken, span.start - taken);
        marked += QChar(firstMarkOpener + index);
        marked += QStringView(clean).sliced(span.start, span.length);
        marked += QChar(markCloser);
        taken = span.end();
    }
    marked += QStringView(clean).sliced(taken);
    return marked;
}

QList<MarkedPiece> splitMarked(QStringView marked, int& mark)
{
    QList<MarkedPiece> pieces;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= marked.size(); ++at) {
        if (at < marked.size() && !isMark(marked[at]))
            continue;
        if (at > start)
            pieces.append({marked.sliced(start, at - start).toString(), mark});
        if (at < marked.size())
            mark = marked[at].unicode() - firstMarkOpener;
        start = at + 1;
    }
    return pieces;
}

} // namespace assay
