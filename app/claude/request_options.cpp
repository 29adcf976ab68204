#include "claude/request_options.h"

#include "core/settings.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int maxReplyTokens = 64'000;
constexpr int minThinkingBudget = 1024;
constexpr int usualThinkingBudget = 8192;

/// For a feature that a server can refuse without saying which form of it: the next form to drop.
std::optional<Feature> plainerForm(Feature feature)
{
    if (feature == Feature::AdaptiveThinking)
        return Feature::BudgetThinking;
    if (feature == Feature::AutomaticCaching)
        return Feature::CacheMarkers;
    return std::nullopt;
}

QJsonObject thinkingOption(const ModelInfo& model, const Refusals& refusals, int maxTokens)
{
    if (model.supports(u"thinking.types.adaptive"_s)
        && !refusals.features.contains(Feature::AdaptiveThinking)) {
        QJsonObject thinking{{u"type"_s, u"adaptive"_s}};
        if (!refusals.features.contains(Feature::ThinkingDisplay))
            thinking["display"_L1] = u"summarized"_s;
        return thinking;
    }
    const int budget = std::min(usualThinkingBudget, maxTokens / 2);
    if (model.supports(u"thinking.types.enabled"_s) && budget >= minThinkingBudget
        && !refusals.features.contains(Feature::BudgetThinking))
        return {{u"type"_s, u"enabled"_s}, {u"budget_tokens"_s, budget}};
    return {};
}

/// The wanted level, or the nearest below it that the model has.
QString effortFor(const ModelInfo& model, const QString& wanted)
{
    const QStringList levels = Settings::effortLevels();
    const QStringList supported = model.efforts();
    for (qsizetype i = levels.indexOf(wanted); i >= 0; --i) {
        if (supported.contains(levels[i]))
            return levels[i];
    }
    return {};
}

QJsonArray withEagerInput(const QJsonArray& tools)
{
    QJsonArray eager;
    for (const QJsonValue& value : tools) {
        QJsonObject tool = value.toObject();
        // Only the client's own tools have a schema, and take the flag.
        if (tool.contains("input_schema"_L1))
            tool["eager_input_streaming"_L1] = true;
        eager.append(tool);
    }
    return eager;
}

} // namespace

bool Refusals::learn(const ApiError& error)
{
    if (error.kind == ApiError::Kind::OutputLimit) {
        if (error.limit <= 0 || (maxTokens > 0 && error.limit >= maxTokens))
            return false;
        maxTokens = error.limit;
        return true;
    }
    for (auto feature = error.feature; feature; feature = plainerForm(*feature)) {
        if (features.insert(*feature).second)
            return true;
    }
    return false;
}

QJsonObject requestBody(const Request& request, const Refusals& refusals)
{
    const auto allowed = [&](Feature feature) { return !refusals.features.contains(feature); };
    const QJsonObject cacheMarker{{u"type"_s, u"ephemeral"_s}};
    const int maxTokens = std::min({request.model.maxTokens, maxReplyTokens,
        refusals.maxTokens > 0 ? refusals.maxTokens : maxReplyTokens});
    QJsonObject body{{u"model"_s, request.model.id}, {u"max_tokens"_s, maxTokens},
        {u"stream"_s, true}, {u"messages"_s, request.messages}};

    if (!request.system.trimmed().isEmpty()) {
        QJsonObject block{{u"type"_s, u"text"_s}, {u"text"_s, request.system}};
        // Lets a new conversation reuse the cached tools and system prompt.
        if (allowed(Feature::CacheMarkers))
            block["cache_control"_L1] = cacheMarker;
        body["system"_L1] = QJsonArray{block};
    }
    if (allowed(Feature::AutomaticCaching))
        body["cache_control"_L1] = cacheMarker;
    if (!request.tools.isEmpty()) {
        body["tools"_L1]
            = allowed(Feature::EagerInput) ? withEagerInput(request.tools) : request.tools;
    }
    if (const auto thinking = thinkingOption(request.model, refusals, maxTokens);
        !thinking.isEmpty())
        body["thinking"_L1] = thinking;
    if (const QString effort = effortFor(request.model, request.effort);
        !effort.isEmpty() && allowed(Feature::Effort))
        body["output_config"_L1] = QJsonObject{{u"effort"_s, effort}};
    return body;
}

} // namespace assay
