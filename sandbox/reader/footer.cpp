#include "reader/footer.h"

#include <cmath>

namespace assay::reader {
namespace {

constexpr Text totalWords
    = "total totals subtotal sum summe gesamt gesamtsumme gesamtergebnis insgesamt zwischensumme "
      "totale totaal totalt totaux totales somme suma soma razem итого всего 合計 総計 小計 計 "
      "合计 "
      "总计 小计 總計 합계 총계 소계";
/// These name a total only where the sums agree.
constexpr Text allWords = "all overall alle tous ensemble todos tutti все 全体 全部 전체";
constexpr Text meanWords
    = "average mean avg mittelwert durchschnitt moyenne promedio media среднее 平均 평균";
constexpr Text noteWords
    = "source sources note notes footnote footnotes legend end disclaimer copyright generated "
      "exported "
      "created printed downloaded quelle hinweis anmerkung stand erstellt fuente nota notas "
      "remarque "
      "fonte источник примечание 注 出典 出所 備考 来源 备注 출처";

/// The label's first word, after any "grand" or "sub".
std::string leadingWord(Text label, bool& isAlone)
{
    constexpr std::size_t longestLabel = 60;
    std::vector<std::string> words = wordsOf(label.substr(0, longestLabel));
    if (words.size() > 1 && isListed(words[0], "grand sub gran overall"))
        words.erase(words.begin());
    isAlone = words.size() == 1 || (words.size() == 2 && isListed(words[1], "general général"));
    return words.empty() ? std::string() : words.front();
}

bool startsLikeNote(Text label)
{
    const bool isRemark = label.find(' ') != Text::npos;
    for (const Text sign : {"*", "#", "©", "†", "※", "(", "[", "注"}) {
        if (label.starts_with(sign) && (isRemark || sign.size() > 1 || sign == "*"))
            return true;
    }
    bool isAlone = false;
    return isListed(leadingWord(label, isAlone), noteWords);
}

/// A name or a product's title must not pass for one.
bool isSentence(Text label, bool isPadded)
{
    const auto words = std::ranges::count(label, ' ') + 1;
    const bool isPunctuated = label.ends_with('.') || label.find(": ") != Text::npos;
    return words >= (isPadded && !isPunctuated ? 6 : 3);
}

bool isNote(const SampleRow& row, Fit fit, const Shape& shape, bool standsApart)
{
    const Text label = row.label();
    const bool isSparse = row.filled < shape.usualFill;
    const bool isMarked = startsLikeNote(label);
    if (fit.fits > 0)
        return (isMarked || standsApart) && isSparse && (fit.misfits > 0 || label.ends_with(':'));
    if (row.isRule())
        return row.filled == 1 || standsApart;
    const bool isPadded = row.cells.size() >= shape.width;
    const bool isProse = isSentence(label, isPadded && !standsApart);
    if (shape.usualFill == 1)
        return (isMarked || isProse) && (fit.misfits > 0 || (isMarked && standsApart));
    if (isMarked && (isSparse || fit.misfits > 0))
        return standsApart || row.filled == 1 || label.find(':') != Text::npos
            || row.startsWithHash();
    if (!standsApart)
        return row.filled == 1 && (fit.misfits > 0 || isProse);
    const bool isNarrow = row.filled * 2 <= shape.usualFill;
    return (isNarrow && (isProse || !isPadded || label.ends_with(':')))
        || (fit.misfits > 0 && (isSparse || isProse));
}

std::size_t firstNoteOf(std::span<const SampleRow> rows, const Shape& shape)
{
    const std::size_t earliest = rows.size() - std::min<std::size_t>(rows.size(), maxFooterRows);
    std::vector<Fit> fits;
    for (const SampleRow& row : rows.subspan(earliest))
        fits.push_back(shape.fitOf(row));
    for (std::size_t first = earliest; first < rows.size(); ++first) {
        const bool followsBlank = rows[first].followsBlank && !shape.isDoubleSpaced;
        std::size_t at = first;
        while (at < rows.size()
            && isNote(rows[at], fits[at - earliest], shape, followsBlank || at > first))
            ++at;
        if (at == rows.size())
            return first;
    }
    return rows.size();
}

bool mayBeTotal(const SampleRow& row, const Shape& shape, bool isLast)
{
    bool isAlone = false;
    const std::string word = leadingWord(row.label(), isAlone);
    if (isListed(word, totalWords) || isListed(word, meanWords) || isListed(word, allWords))
        return true;
    // Without a label: nothing but numbers, where other rows have more.
    const Fit fit = shape.fitOf(row);
    return isLast && fit.fits > 0 && fit.fits == row.filled && row.filled < shape.usualFill
        && row.cell(0).empty();
}

bool agrees(Text cell, const ColumnSum& column, bool isMean, double looseness)
{
    const Value value(cell, {.allowed = column.mark});
    if (value.readings == 0 || column.count == 0)
        return false;
    const Figure& figure = value.figure(column.mark);
    const double written = figure.toDouble().value_or(0) * (value.amount.isNegative ? -1 : 1);
    const double wanted = column.sum / (isMean ? static_cast<double>(column.count) : 1);
    const double lastPlace = figure.hasMark || isMean ? std::pow(10.0, -figure.fractionDigits) : 0;
    return std::abs(written - wanted) <= lastPlace * 0.51 + std::abs(wanted) * looseness;
}

} // namespace

Footer findFooter(std::span<const SampleRow> rows, const Shape& shape, const Options& options)
{
    if (options.footerRows) {
        const std::size_t first
            = rows.size() - std::min(rows.size(), static_cast<std::size_t>(*options.footerRows));
        return {first, first};
    }
    constexpr std::size_t mostTotals = 4;
    Footer footer{.firstNote = firstNoteOf(rows, shape)};
    footer.firstTotal = footer.firstNote;
    while (footer.firstTotal > 0 && footer.firstNote - footer.firstTotal < mostTotals
        && mayBeTotal(rows[footer.firstTotal - 1], shape, footer.firstTotal == footer.firstNote))
        --footer.firstTotal;
    return footer;
}

bool isCutOff(const SampleRow& row, const Shape& shape, char quote)
{
    const std::size_t last = row.cells.size() - 1;
    const Fit fit = shape.fitOf(row);
    const bool hasDataBefore = fit.fits > 0
        || (last == 0 && isDigit(row.raw.front()) && row.raw.find(' ') == Text::npos);
    const bool endsInValue = fit.misfits == 1 && shape.family(last) != 0
        && familyOf(row.cells[last]) != shape.family(last);
    const bool endsInQuotes = std::ranges::count(row.raw, quote) % 2 == 1
        && std::ranges::any_of(row.cells, [&](Text cell) { return cell.starts_with(quote); });
    return row.cells.size() < shape.width && hasDataBefore && (endsInValue || endsInQuotes);
}

bool isTotalLabel(Text cell)
{
    bool isAlone = false;
    return isListed(leadingWord(cell, isAlone), totalWords) && isAlone;
}

bool isTotal(const SampleRow& row, const Shape& shape, const std::vector<ColumnSum>& sums)
{
    bool isAlone = false;
    const std::string word = leadingWord(row.label(), isAlone);
    const bool isMean = isListed(word, meanWords);
    const bool isLabelled = isMean || isListed(word, totalWords);
    // Published totals are often sums of figures before rounding.
    const double looseness = isLabelled && isAlone ? 2e-3 : 1e-9;
    std::size_t numbers = 0;
    std::size_t agreeing = 0;
    bool sumsSeveral = false;
    for (std::size_t column = 0; column < std::min(sums.size(), row.cells.size()); ++column) {
        const Text cell = row.cells[column];
        if (sums[column].mark == 0 || familyOf(cell) != reading::number)
            continue;
        ++numbers;
        const bool isEqual = agrees(cell, sums[column], isMean, looseness);
        agreeing += isEqual;
        sumsSeveral |= isEqual && sums[column].count > 1 && sums[column].sum != 0;
    }
    if (!isLabelled || !isAlone)
        return (sumsSeveral && agreeing * 2 >= numbers + (shape.fitOf(row).fits == row.filled))
            || (isLabelled && shape.fitOf(row).misfits > 0);
    const bool hasGaps = row.filled * 3 <= shape.usualFill * 2 && !isMean;
    return agreeing > 0 || hasGaps || shape.fitOf(row).misfits > 0
        || (row.followsBlank && !shape.isDoubleSpaced);
}

} // namespace assay::reader
