#include "agent/gate/private_keys.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype shortestKeyLine = 16;
/// Room for a header line, or for the other cells of a table's row.
constexpr qsizetype longestKeyGap = 100;

struct KeyMarker {
    qsizetype start = 0;
    qsizetype end = 0;
    bool begins = false;
};

bool isBase64(QChar character)
{
    return (character.unicode() < 0x80 && character.isLetterOrNumber()) || character == u'+'
        || character == u'/' || character == u'=';
}

/// How far lines of Base64 reach into a text, which is read from either end; 0 when it has none.
template <typename Iterator> qsizetype reachOfKey(Iterator first, Iterator last)
{
    qsizetype reach = 0;
    bool afterLine = false;
    for (Iterator at = first; at != last && at - first <= reach + longestKeyGap;) {
        if (!isBase64(*at)) {
            ++at;
            continue;
        }
        const Iterator end = std::find_if_not(at, last, isBase64);
        const bool isLine = end - at >= shortestKeyLine
            && std::count_if(at, end, [](QChar each) { return !each.isLower(); }) > 2;
        // The last line is short, and so is one that was cut.
        const bool isRemnant = afterLine && at - first <= reach + 2
            && std::any_of(at, end, [](QChar each) { return each.isUpper(); });
        if (isLine || isRemnant)
            reach = end - first;
        afterLine = isLine;
        at = end;
    }
    return reach;
}

} // namespace

QList<Secret> findPrivateKeys(const QString& text)
{
    static const QRegularExpression pattern(
        u"-{4,5} ?(?:(BEGIN)|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)? ?-{4,5}"_s);
    QList<KeyMarker> markers{{}};
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        markers.append({match.capturedStart(), match.capturedEnd(), match.hasCaptured(1)});
    markers.append({text.size(), text.size(), true});

    QList<Secret> found;
    const auto add = [&](qsizetype start, qsizetype end) {
        found.append({Secret::Kind::PrivateKey, start, end - start});
    };
    for (qsizetype i = 1; i < markers.size(); ++i) {
        const KeyMarker& before = markers.at(i - 1);
        const KeyMarker& after = markers.at(i);
        const QStringView between = QStringView(text).sliced(before.end, after.start - before.end);
        const qsizetype forward = before.begins ? reachOfKey(between.begin(), between.end()) : 0;
        const qsizetype backward = after.begins ? 0 : reachOfKey(between.rbegin(), between.rend());
        if (forward > 0)
            add(before.start, before.end + forward);
        if (backward > 0)
            add(after.start - backward, after.end);
    }
    return found;
}

} // namespace assay
