#include "claude/cost.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Dollars per million tokens.
struct Price {
    QLatin1StringView model;
    double input;
    double output;
    double cacheRead;
    double longPromptFactor = 1;
};

constexpr qint64 longPromptTokens = 100'000;
constexpr double cacheWriteFactor = 1.25;
constexpr double hourCacheWriteFactor = 2;
constexpr double dollarsPerSearch = 0.01;

constexpr std::array prices{
    Price{"claude-fable-5-2"_L1, 8, 40, 0.20},
    Price{"claude-opus-5-5"_L1, 4, 20, 0.20},
    Price{"claude-sonnet-5-5"_L1, 2, 10, 0.10},
    Price{"claude-haiku-5-5"_L1, 0.10, 0.50, 0.01, 5},
    Price{"claude-sonnet-5"_L1, 2, 10, 0.20},
    Price{"claude-haiku-4-5"_L1, 1, 5, 0.10},
};

} // namespace

std::optional<double> costOf(const QString& modelId, const Usage& usage)
{
    static const QRegularExpression date(uR"(-\d{8}$)"_s);
    const QString model = QString(modelId).remove(date);
    const auto price = std::find_if(
        prices.begin(), prices.end(), [&](const Price& entry) { return entry.model == model; });
    if (price == prices.end())
        return std::nullopt;

    const auto millions = [](qint64 tokens) { return static_cast<double>(tokens) / 1e6; };
    const qint64 hourWrites = std::min(usage.hourCacheWriteTokens, usage.cacheWriteTokens);
    const double input = millions(usage.inputTokens)
        + (millions(usage.cacheWriteTokens - hourWrites) * cacheWriteFactor)
        + (millions(hourWrites) * hourCacheWriteFactor);
    const double dollars = (input * price->input) + (millions(usage.outputTokens) * price->output)
        + (millions(usage.cacheReadTokens) * price->cacheRead);
    const double factor = usage.promptTokens() > longPromptTokens ? price->longPromptFactor : 1;
    return (dollars * factor) + (static_cast<double>(usage.webSearches) * dollarsPerSearch);
}

} // namespace assay
