#pragma once

#include "claude/api_error.h"
#include "claude/model_info.h"

#include <QJsonArray>

#include <set>

namespace assay {

/// What a caller asks of Claude. The client adds everything that depends on model and server.
struct Request {
    ModelInfo model;
    QString effort; ///< Empty for the model's default.
    QString system;
    QJsonArray tools;
    QJsonArray messages;
};

/// What a server has refused for one model.
struct Refusals {
    std::set<Feature> features;
    int maxTokens = 0; ///< 0 when it has named no limit.

    /// Notes what the error refuses. False when that is nothing new, so resending is pointless.
    bool learn(const ApiError& error);
};

/// The body for POST /v1/messages.
QJsonObject requestBody(const Request& request, const Refusals& refusals);

} // namespace assay
