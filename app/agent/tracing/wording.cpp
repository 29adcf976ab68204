#include "agent/tracing/wording.h"

#include "agent/tracing/numerals.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype stemLength = 5;

QString monthStem(int month)
{
    return u"month%1"_s.arg(month);
}

bool isUnspaced(const QString& word)
{
    return word.front().unicode() >= 0x2E80;
}

QString stemOfWord(const QString& word)
{
    // Prose has other words for a statistic than pandas has.
    static const QHash<QString, QString> statistics{{u"average"_s, u"mean"_s},
        {u"avg"_s, u"mean"_s}, {u"total"_s, u"sum"_s}, {u"maximum"_s, u"max"_s},
        {u"largest"_s, u"max"_s}, {u"highest"_s, u"max"_s}, {u"minimum"_s, u"min"_s},
        {u"smallest"_s, u"min"_s}, {u"lowest"_s, u"min"_s}, {u"deviation"_s, u"std"_s},
        {u"median"_s, u"50"_s}};
    if (statistics.contains(word))
        return statistics[word];
    if (const int month = monthNamed(word))
        return monthStem(month);
    if (isUnspaced(word) || word.back().isDigit())
        return word;
    return (word.size() > 3 && word.endsWith(u's') ? word.chopped(1) : word).left(stemLength);
}

} // namespace

QStringList stemsOf(const QString& text)
{
    static const QRegularExpression word(
        uR"(\d{4}-(\d\d)(?:-\d\d)?|[\p{Han}\p{Hiragana}\p{Katakana}ー]+|[\p{Latin}\p{Cyrillic}\p{Greek}0-9]+)"_s);
    static const QSet<QString> empty{u"the"_s, u"and"_s, u"for"_s, u"with"_s, u"of"_s, u"in"_s,
        u"by"_s, u"to"_s, u"is"_s, u"are"_s, u"per"_s, u"on"_s, u"at"_s, u"de"_s, u"la"_s};
    QStringList stems;
    for (const auto& match : word.globalMatch(text.toLower())) {
        if (match.hasCaptured(1))
            stems.append(monthStem(match.captured(1).toInt()));
        else if (!empty.contains(match.captured()))
            stems.append(stemOfWord(match.captured()));
    }
    stems.removeDuplicates();
    return stems;
}

Wording::Wording(const QString& text)
    : m_text(text.toLower())
    , m_stems(stemsOf(text))
{
}

double Wording::shareOf(const QStringList& stems) const
{
    const auto used = std::ranges::count_if(stems, [this](const QString& stem) {
        return isUnspaced(stem) ? m_text.contains(stem) : m_stems.contains(stem);
    });
    return stems.isEmpty() ? 0 : double(used) / double(stems.size());
}

bool Wording::tellsOfLess() const
{
    static const QRegularExpression less(
        uR"(\b(fell|fall|drop|declin|decreas|down|lower|less|fewer|los[set]|below|short|negativ|)"
        uR"(under|behind|minus|gap|differ|shr[aiu]nk|reduc|cut|slow|deficit|refund|dip|owe|cheaper|)"
        uR"(sank|gesunken|rückgang|weniger|verlust|niedriger|baj[oóa]|ca[íy]|menos|pérdida|)"
        uR"(baiss|recul|moins|perte)|[減减下少低]|マイナス)"_s);
    return m_text.contains(less);
}

} // namespace assay
