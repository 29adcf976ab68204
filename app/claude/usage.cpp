#include "claude/usage.h"

#include <QJsonArray>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Far above any real count, and low enough that sums cannot overflow.
constexpr qint64 maxTokenCount = 1'000'000'000'000;

void takeCount(qint64& count, const QJsonValue& value)
{
    if (value.isDouble())
        count = std::clamp<qint64>(value.toInteger(), 0, maxTokenCount);
}

void takeCounts(Usage& usage, const QJsonObject& json)
{
    takeCount(usage.inputTokens, json["input_tokens"_L1]);
    takeCount(usage.outputTokens, json["output_tokens"_L1]);
    takeCount(usage.cacheWriteTokens, json["cache_creation_input_tokens"_L1]);
    takeCount(usage.cacheReadTokens, json["cache_read_input_tokens"_L1]);
    takeCount(
        usage.hourCacheWriteTokens, json["cache_creation"_L1]["ephemeral_1h_input_tokens"_L1]);
}

} // namespace

void Usage::update(const QJsonObject& json)
{
    takeCount(webSearches, json["server_tool_use"_L1]["web_search_requests"_L1]);
    const QJsonArray iterations = json["iterations"_L1].toArray();
    if (iterations.isEmpty()) {
        takeCounts(*this, json);
        return;
    }
    // The outer figures leave out what compaction used.
    *this = {.webSearches = webSearches};
    for (const QJsonValue& iteration : iterations) {
        Usage part;
        takeCounts(part, iteration.toObject());
        *this += part;
    }
}

QJsonObject Usage::toJson() const
{
    QJsonObject json{{u"input_tokens"_s, inputTokens}, {u"output_tokens"_s, outputTokens},
        {u"cache_creation_input_tokens"_s, cacheWriteTokens},
        {u"cache_read_input_tokens"_s, cacheReadTokens}};
    if (hourCacheWriteTokens > 0) {
        json["cache_creation"_L1]
            = QJsonObject{{u"ephemeral_1h_input_tokens"_s, hourCacheWriteTokens},
                {u"ephemeral_5m_input_tokens"_s, cacheWriteTokens - hourCacheWriteTokens}};
    }
    if (webSearches > 0)
        json["server_tool_use"_L1] = QJsonObject{{u"web_search_requests"_s, webSearches}};
    return json;
}

Usage Usage::fromJson(const QJsonObject& json)
{
    Usage usage;
    usage.update(json);
    return usage;
}

Usage& Usage::operator+=(const Usage& other)
{
    inputTokens += other.inputTokens;
    outputTokens += other.outputTokens;
    cacheWriteTokens += other.cacheWriteTokens;
    cacheReadTokens += other.cacheReadTokens;
    hourCacheWriteTokens += other.hourCacheWriteTokens;
    webSearches += other.webSearches;
    return *this;
}

} // namespace assay
