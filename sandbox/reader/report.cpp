#include "reader/report.h"

#include "reader/column_reader.h"

namespace assay::reader {
namespace {

/// The plan that all the evidence calls for.
struct Review {
    Review(const Scheme& scheme, const std::vector<ColumnFacts>& facts)
        : rules(makeRules(scheme.layout.names, facts.size(), scheme.options))
        , known(scheme.known)
    {
        std::vector<Evidence> evidence;
        for (std::size_t column = 0; column < facts.size(); ++column) {
            Evidence& all = known.columns[rules[column].name];
            all.merge(facts[column].evidence);
            evidence.push_back(all);
            if (column >= scheme.layout.width() && !all.isEmpty())
                known.width = std::max(known.width, column + 1);
        }
        plan = makePlan(rules, evidence, scheme.planContext());
        for (std::size_t column = 0; column < facts.size(); ++column) {
            const ColumnPlan used = column < scheme.rules.size() ? scheme.plan.columns[column]
                                                                 : ColumnPlan{Type::Dropped};
            isUnchanged &= used.agreesWith(plan.columns[column], evidence[column].markers);
        }
    }

    std::vector<ColumnRules> rules;
    Knowledge known;
    Plan plan;
    bool isUnchanged = true;
};

Json describeColumn(const ColumnRules& rules, const ColumnPlan& plan, const ColumnFacts& facts)
{
    Json column{{"name", rules.name}, {"missing", facts.missing}, {"values", facts.few.values()},
        {"range", nullptr}};
    // As text, which JSON cannot round. Adding 0 makes -0 and 0 the same.
    const auto spell = [](double value) {
        return std::isinf(value) ? (value < 0 ? "-inf" : "inf") : Json(value + 0.0).dump();
    };
    if (facts.count > 0 && plan.type == Type::Decimal)
        column["range"] = Json::array({spell(facts.lowestReal), spell(facts.highestReal)});
    else if (facts.count > 0 && plan.type != Type::String)
        column["range"] = Json::array({toString(facts.lowest), toString(facts.highest)});
    return column;
}

Json usedOptions(const Scheme& scheme, const Plan& plan, const Findings& findings)
{
    const Layout& layout = scheme.layout;
    Json used{{"skip", std::to_string(layout.linesBeforeHeader)},
        {"header", std::to_string(layout.headerTexts.size())},
        {"footer",
            std::to_string(
                scheme.options.footerRows.value_or(static_cast<int>(findings.footerRows())))},
        {"decimal",
            scheme.options.decimalMark.value_or(plan.decimalMark == reading::comma ? ',' : '.')
                    == ','
                ? "comma"
                : "point"}};
    const auto order = scheme.options.dateOrder ? scheme.options.dateOrder : plan.dateOrder;
    used["dates"] = order ? dateOrderName(*order) : "auto";
    used["types"] = scheme.options.isAllText ? "text" : "auto";
    std::string missing;
    for (const std::string& marker :
        scheme.markers.spell(scheme.markers.areChosen() ? ~MarkerSet{0} : plan.missingSeen))
        missing += (missing.empty() ? "" : "|") + marker;
    used["missing"] = missing;
    if (!scheme.settings.isSheet) {
        used["separator"] = separatorName(layout.dialect.separator);
        used["quote"] = quoteName(layout.dialect.quote);
        used["escape"] = layout.dialect.backslashEscapes ? "backslash" : "double";
    }
    return used;
}

Json gatherNotices(const Scheme& scheme, const Review& review,
    const std::vector<ColumnFacts>& facts, const Findings& findings)
{
    constexpr int mostStrays = 10;
    Json notices = Json::array();
    int strays = 0;
    for (std::size_t column = 0; column < facts.size(); ++column) {
        const CellPlace& stray = facts[column].stray;
        if (stray.line != 0 && review.plan.columns[column].type == Type::String
            && ++strays <= mostStrays) {
            notices.push_back(makeNotice("kept_as_text",
                {{"column", review.rules[column].name}, {"line", stray.line},
                    {"value", stray.text}}));
        }
    }
    if (strays > mostStrays)
        notices.push_back(makeNotice("more_kept_as_text", {{"count", strays - mostStrays}}));
    // An option that was learned in an earlier pass is a guess too.
    if (scheme.layout.dialect.backslashEscapes
        && (scheme.known.usesBackslashes || !scheme.options.backslashEscapes))
        notices.push_back(makeNotice("backslash_escapes", Json::object()));
    for (const Json& more : {scheme.layout.notices, findings.notices(), review.plan.notices})
        notices.insert(notices.end(), more.begin(), more.end());
    // A guess that could make values wrong comes first.
    std::stable_partition(notices.begin(), notices.end(),
        [](const Json& notice) { return notice["kind"].get<std::string>().ends_with("_guessed"); });
    return notices;
}

/// The plan stands, so what did not fit it never will.
void giveUpOnMisfits(Review& review, const std::vector<ColumnFacts>& facts)
{
    for (std::size_t column = 0; column < facts.size(); ++column) {
        const ColumnRules& rules = review.rules[column];
        if (facts[column].misfit.line != 0 && rules.forced)
            throw misfitRefusal(rules, facts[column].misfit);
        if (facts[column].misfit.line != 0)
            review.known.columns[rules.name].traits |= trait::unfit;
    }
}

} // namespace

bool holdsSoFar(const Scheme& scheme, const std::vector<ColumnFacts>& facts)
{
    return !scheme.isPlanBroken && Review(scheme, facts).isUnchanged;
}

Json makeReport(const Scheme& scheme, const std::vector<ColumnFacts>& facts,
    const Findings& findings, std::int64_t rowCount, bool isPartial)
{
    if (scheme.needsBackslashes) {
        Knowledge known = scheme.known;
        known.usesBackslashes = true;
        return {{"settled", false}, {"known", known}};
    }
    Review review(scheme, facts);
    for (const auto& [name, type] : scheme.options.types) {
        if (!review.known.columns.contains(name))
            throw Refusal("unknown_column", {{"column", name}});
    }
    if (review.isUnchanged && scheme.isPlanBroken)
        giveUpOnMisfits(review, facts);
    if (!review.isUnchanged || scheme.isPlanBroken)
        return {{"settled", false}, {"known", review.known}};

    Json columns = Json::array();
    for (std::size_t column = 0; column < facts.size(); ++column) {
        const ColumnPlan& plan = review.plan.columns[column];
        if (plan.type != Type::Dropped)
            columns.push_back(describeColumn(review.rules[column], plan, facts[column]));
    }
    if (columns.empty())
        throw Refusal("no_table");
    return {{"settled", true}, {"known", review.known}, {"partial", isPartial},
        {"row_count", rowCount}, {"columns", columns},
        {"notices", gatherNotices(scheme, review, facts, findings)},
        {"skipped", findings.skipped()}, {"skipped_count", findings.skippedCount()},
        {"used", usedOptions(scheme, review.plan, findings)}};
}

} // namespace assay::reader
