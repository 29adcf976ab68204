#include "agent/tracing/typed_numbers.h"

#include "agent/tracing/numerals.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

qsizetype significantDigits(double value)
{
    static const QRegularExpression lastZeros(u"0+\\z"_s);
    return QString::number(std::abs(value), 'e', 11)
        .section(u'e', 0, 0)
        .remove(u'.')
        .remove(lastZeros)
        .size();
}

} // namespace

void TypedNumbers::addStep(const QString& code)
{
    // These say how to show a result or which one to take, and never end up in it.
    static const QRegularExpression setting(
        uR"(:[-+<>^,\d]*\.?\d*[fedg%]\}|\bround\(\d\)|, ?\d\)|\w\[-?\d\]|\b(?:axis|ddof|decimals|level)=\d)"_s);
    static const QRegularExpression grouped(uR"((?<=\d)_(?=\d))"_s);
    const QString spelled = QString(code).replace(setting, u" "_s).remove(grouped);
    m_inStep.clear();
    // In "[120,450]" the comma parts two numbers, and in "'120,450'" it does not.
    for (const QString& text : {spelled, QString(spelled).replace(u',', u' ')}) {
        for (const Numeral& numeral : findNumerals(text, Spelling::Printed))
            m_inStep.insert(std::abs(numeral.readings.first().value * numeral.scale));
    }
    for (const double value : std::as_const(m_inStep)) {
        if (significantDigits(value) >= 3)
            m_long.insert(value);
    }
}

void TypedNumbers::removeFrom(ResultPart& part) const
{
    if (part.source == ResultPlace::Source::Warning)
        return;
    std::erase_if(part.numbers, [&](const ResultPart::Number& number) {
        const double size = std::abs(number.value);
        if (m_inStep.contains(size) || m_long.contains(size))
            return true;
        // It may have been rounded, or shown in percent.
        return std::ranges::any_of(m_long, [&](double typed) {
            const double shown = number.percent && typed < size / 10 ? typed * 100 : typed;
            if (std::abs(shown - size) > std::min(0.5, size / 200))
                return false;
            const QString decimals
                = QString::number(size, 'f', QLocale::FloatingPointShortest).section(u'.', 1);
            return std::abs(shown - size) <= std::pow(10, -decimals.size()) * 0.500001;
        });
    });
}

} // namespace assay
