#include "reader/plan.h"

#include "reader/findings.h"

#include <bit>

namespace assay::reader {
namespace {

constexpr int digitsOfExactDouble = 15;
constexpr int digitsOfInt64 = 18;

/// The family that a column's cells all fit, if nothing about them says to leave them as text.
Readings typedFamily(const ColumnRules& rules, const Evidence& seen)
{
    if (rules.forced)
        return rules.leeway.allowed;
    const Readings left = seen.readings & rules.leeway.allowed;
    if (!seen.has(trait::value) || seen.has(trait::unfit))
        return 0;
    if ((left & reading::date) != 0 && seen.has(trait::likelyYear))
        return seen.has(trait::zoned) && seen.has(trait::unzoned) ? 0 : reading::date;
    if ((left & reading::boolean) != 0) {
        const bool hasBoth = seen.has(trait::yes) && seen.has(trait::no);
        return hasBoth || isUnmistakablyBoolean(left) ? reading::boolean : 0;
    }
    if ((left & reading::number) == 0)
        return left & reading::time;

    const bool hasFraction = seen.has(trait::fractionByPoint | trait::fractionByComma);
    const bool isBare = !hasFraction && !seen.has(trait::dressedNumber);
    const bool isLongCode = isBare && seen.wholeDigits > digitsOfExactDouble
        && (seen.wholeDigits > digitsOfInt64 || !seen.has(trait::shortNumber));
    const bool isNamedCode = (rules.namesDottedCode && !isBare)
        || (rules.identifierDigits > 0 && seen.wholeDigits >= rules.identifierDigits && !hasFraction
            && seen.unit.empty());
    const bool isCode
        = isLongCode || isNamedCode || (seen.has(trait::codeLikeExponent) && !hasFraction);
    return isCode || seen.hasMixedUnits() ? 0 : reading::number;
}

class Planner {
public:
    Planner(const std::vector<ColumnRules>& rules, const std::vector<Evidence>& evidence,
        const PlanContext& context)
        : m_rules(rules)
        , m_evidence(evidence)
        , m_context(context)
    {
        for (std::size_t column = 0; column < rules.size(); ++column)
            gatherVotes(rules[column], evidence[column]);
        if (m_markVotes == reading::comma
            || (m_markVotes != reading::point && context.separator == ';'))
            m_plan.decimalMark = reading::comma;
    }

    Plan make()
    {
        for (m_column = 0; m_column < m_rules.size(); ++m_column)
            m_plan.columns.push_back(planColumn());
        return std::move(m_plan);
    }

private:
    const ColumnRules& rules() const { return m_rules[m_column]; }
    const Evidence& seen() const { return m_evidence[m_column]; }
    Readings left(Readings family) const
    {
        return seen().readings & rules().leeway.allowed & family;
    }

    /// Columns that leave no doubt settle those that do.
    void gatherVotes(const ColumnRules& column, const Evidence& evidence)
    {
        const Readings family = typedFamily(column, evidence);
        const Readings readings = evidence.readings & family;
        const Readings order = readings & (reading::dayFirst | reading::monthFirst);
        if (std::has_single_bit(readings & reading::number))
            m_markVotes |= readings;
        if (std::has_single_bit(order))
            m_orderVotes |= order;
        if ((family & reading::number) != 0 && !evidence.isPercent() && m_currency.empty())
            m_currency = evidence.unit;
        if (family != 0)
            m_markersOfTyped |= evidence.markers;
        else if (evidence.has(trait::notCode))
            m_markersOfProse |= evidence.markers;
    }

    ColumnPlan planColumn()
    {
        if (!rules().isNamed && seen().isEmpty())
            return {Type::Dropped};
        if (rules().isRenamed)
            tell("columns_renamed");
        const Readings family = typedFamily(rules(), seen());
        if (family == 0)
            return planText();
        ColumnPlan plan{Type::Boolean, reading::boolean};
        if ((family & reading::number) != 0)
            plan = planNumber();
        else if ((family & reading::date) != 0)
            plan = planDate();
        else if (family == reading::time)
            plan = {.type = Type::Time,
                .reading = family,
                .hasNanoseconds = seen().has(trait::nanoseconds)};
        plan.missing = ~MarkerSet{0};
        tellOfMarkers(seen().markers);
        return plan;
    }

    ColumnPlan planText()
    {
        const Markers& markers = m_context.markers;
        if (markers.areChosen() || rules().forced)
            return {.missing = markers.areChosen() ? markers.certain() : 0};
        if (left(reading::number) != 0 && seen().hasMixedUnits())
            tell("mixed_units");
        if (left(reading::date) != 0 && seen().has(trait::zoned) && seen().has(trait::unzoned))
            tell("mixed_zones");
        const bool hasText = seen().has(trait::value);
        MarkerSet missing
            = markers.certain() | (m_markersOfTyped & ~(hasText ? markers.symbols() : 0));
        // Among codes or places "NA" is a value, unless it only comes with other gaps in the text.
        const bool holdsCodes = hasText && !seen().has(trait::notCode);
        const bool marksGaps = !seen().has(trait::loneNa) && (m_markersOfProse & markers.na()) != 0;
        const bool isNaValue = holdsCodes
            ? rules().namesPlace || !marksGaps
            : rules().namesPlace && (m_markersOfTyped & markers.na()) == 0;
        if (isNaValue) {
            missing &= ~markers.na();
            if ((seen().markers & markers.na()
                    & (m_markersOfTyped | (holdsCodes ? 0 : ~MarkerSet{0})))
                != 0)
                tell("marker_is_text", {{"marker", "NA"}});
        }
        tellOfMarkers(seen().markers & missing);
        return {.missing = missing};
    }

    Readings chooseMark()
    {
        const Readings possible = left(reading::number);
        if (std::has_single_bit(possible))
            return possible;
        if (std::has_single_bit(rules().leeway.allowed & reading::number))
            return rules().leeway.allowed & reading::number;
        if (!seen().has(trait::doubtfulDot | trait::doubtfulComma))
            return reading::point;
        const bool isDot = seen().has(trait::doubtfulDot);
        if (isDot && (m_context.isSheet || seen().has(trait::ungroupedThousands)))
            return reading::point;
        if (std::has_single_bit(m_markVotes))
            return m_markVotes;
        if (isListed(seen().unit, "$ £ ¥ ￥ ₹ ₩ 円 元 원 US$"))
            return reading::point;
        // Thousands go with small whole numbers; three decimals are usually written in every cell.
        const bool mayGroup = seen().has(trait::bareDigits) || seen().unit == "€";
        const bool isSemicolon = m_context.separator == ';';
        if (isDot && !isSemicolon && (!mayGroup || m_context.separator == ','))
            return reading::point;

        tell("decimal_mark_guessed", {{"mark", isSemicolon ? "comma" : "point"}});
        m_plan.decimalMark = isSemicolon ? reading::comma : reading::point;
        return m_plan.decimalMark;
    }

    ColumnPlan planNumber()
    {
        ColumnPlan plan{.reading = chooseMark(),
            .creditIsNegative = seen().has(trait::credit) && !seen().has(trait::debit)};
        const bool isComma = plan.reading == reading::comma;
        const int scale = seen().scales[isComma];
        const bool isWhole = !seen().has(isComma ? trait::fractionByComma : trait::fractionByPoint);
        const bool needsExact = !seen().has(trait::exponent)
            && (isWhole || seen().has(trait::largeAndPrecise))
            && seen().wholeDigits + scale <= maxExactDigits;
        const Type fitting = needsExact ? Type::Exact : Type::Decimal;
        plan.type = rules().forced.value_or(
            isWhole && seen().wholeDigits <= digitsOfInt64 ? Type::Integer : fitting);
        if (plan.type == Type::Exact)
            plan.scale = std::min(scale, maxExactDigits);
        if (plan.type == Type::Decimal && seen().has(trait::tooPrecise | trait::largeAndPrecise))
            tell("rounded");
        if (rules().leeway.takesCompactDates && seen().wholeDigits == 5
            && !seen().has(trait::dressedNumber) && !rules().forced)
            tell("may_be_day_numbers");
        if (!seen().unit.empty())
            tell(seen().hasMixedUnits()  ? "units_dropped"
                    : seen().isPercent() ? "percent_removed"
                                         : "currency_removed",
                {{"unit", seen().unit}});
        if (seen().has(trait::triangle))
            tell("debit_and_credit", {{"negative", "▲"}});
        if (seen().has(trait::debit | trait::credit))
            tell("debit_and_credit", {{"negative", plan.creditIsNegative ? "CR" : "DR"}});
        return plan;
    }

    Readings chooseOrder()
    {
        const Readings allowed = rules().leeway.allowed & reading::date;
        const Readings possible = left(reading::date) != 0 ? left(reading::date) : allowed;
        const Readings both = reading::dayFirst | reading::monthFirst;
        if ((possible & both) != both || !seen().has(trait::dependsOnOrder))
            return possible & (0 - possible);
        if (std::has_single_bit(m_orderVotes))
            return m_orderVotes;
        // Dates with dots put the day first wherever they are written.
        if (!seen().has(trait::undottedDate))
            return reading::dayFirst;
        const bool isDayFirst
            = m_plan.decimalMark == reading::comma || isListed(m_currency, "€ £ ₹");
        tell("date_order_guessed", {{"order", isDayFirst ? "dmy" : "mdy"}});
        return isDayFirst ? reading::dayFirst : reading::monthFirst;
    }

    ColumnPlan planDate()
    {
        ColumnPlan plan{.reading = chooseOrder()};
        if (seen().has(trait::dependsOnOrder) && !m_plan.dateOrder)
            m_plan.dateOrder
                = static_cast<DateOrder>(std::countr_zero(plan.reading / reading::dayFirst));
        plan.type = rules().forced.value_or(seen().has(trait::clock) ? Type::DateTime : Type::Date);
        plan.isZoned = plan.type == Type::DateTime && seen().has(trait::zoned);
        plan.hasNanoseconds = plan.type == Type::DateTime && seen().has(trait::nanoseconds);
        if (seen().has(trait::offset) && plan.isZoned)
            tell("converted_to_utc");
        if (seen().has(trait::shortYear))
            tell("short_years");
        return plan;
    }

    void tellOfMarkers(MarkerSet missing)
    {
        if (m_context.markers.areChosen())
            return;
        const Markers& markers = m_context.markers;
        m_plan.missingSeen |= missing;
        // A dash may also mean nought, so it has a notice of its own.
        const MarkerSet dashes = markers.find("-") | markers.find("–") | markers.find("—");
        if ((missing & dashes) != 0)
            tell("dash_is_missing");
        if ((missing & ~dashes) != 0) {

            tell("marker_is_missing")["markers"] = markers.spell(m_plan.missingSeen & ~dashes);
        }
    }

    /// Adds the column to the notice of this kind and these arguments, and gives all its arguments.
    Json& tell(const char* kind, Json args = Json::object())
    {
        constexpr std::size_t maxNamed = 5;
        const auto [place, isNew]
            = m_noticePlaces.try_emplace(kind + args.dump(), m_plan.notices.size());
        if (isNew)
            m_plan.notices.push_back(makeNotice(kind, std::move(args)));
        Json& told = m_plan.notices[place->second]["args"];
        told["count"] = told.value("count", 0) + 1;
        if (told["columns"].size() < maxNamed)
            told["columns"].push_back(rules().name);
        return told;
    }

    const std::vector<ColumnRules>& m_rules;
    const std::vector<Evidence>& m_evidence;
    const PlanContext& m_context;
    Readings m_markVotes = 0;
    Readings m_orderVotes = 0;
    MarkerSet m_markersOfTyped = 0;
    MarkerSet m_markersOfProse = 0;

    std::string m_currency;
    std::size_t m_column = 0;
    Plan m_plan;
    std::map<std::string, std::size_t> m_noticePlaces;
};

} // namespace

bool ColumnPlan::agreesWith(ColumnPlan other, MarkerSet seen) const
{
    other.missing = (other.missing & seen) | (missing & ~seen);
    return *this == other;
}

Plan makePlan(const std::vector<ColumnRules>& rules, const std::vector<Evidence>& evidence,
    const PlanContext& context)
{
    return Planner(rules, evidence, context).make();
}

} // namespace assay::reader
