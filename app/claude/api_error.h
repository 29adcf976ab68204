#pragma once

#include "core/result.h"

#include <QJsonObject>

#include <optional>

namespace assay {

/// A part of a request that Assay can do without when a server refuses it.
enum class Feature {
    AdaptiveThinking,
    BudgetThinking,
    ThinkingDisplay,
    Effort,
    AutomaticCaching,
    CacheMarkers,
    EagerInput,
};

/// Why a request failed. Never holds the key.
struct ApiError {
    enum class Kind {
        Configuration, ///< No key, or an address or workspace id that cannot be used.
        Authentication,
        WorkspaceRequired,
        Billing,
        SpendLimit,
        Permission,
        ModelNotFound,
        NotFound, ///< Nothing at that address.
        RateLimit,
        Overloaded,
        PromptTooLong,
        RequestTooLarge,
        OutputLimit, ///< max_tokens is above `limit`.
        ThinkingSignature, ///< See messageIndex and blockIndex.
        UnsupportedParameter, ///< See feature.
        ImageRejected,
        InvalidRequest,
        Redirect,
        Certificate,
        Proxy,
        Network, ///< Includes silence and a stream that ends early.
        BadResponse, ///< Not the Messages API, or past a size limit.
        Server,
        Unrecorded, ///< Its witness failed, so it never left.
    };

    Kind kind = Kind::Server;
    QString message; ///< The server's or the system's words.
    int status = 0; ///< 0 without an HTTP response; 200 for an error in mid-stream.
    QString requestId;
    bool retryable = false;
    std::optional<int> retryAfterMs;
    int messageIndex = -1; ///< The place in `messages` that the server named, or -1.
    int blockIndex = -1;
    std::optional<Feature> feature;
    int limit = 0; ///< The maximum named by PromptTooLong or OutputLimit, or 0.

    /// Classifies an error response, or the data of an `error` event. The body need not be JSON.
    static ApiError fromResponse(int status, const QByteArray& body);

    /// In the user's language, with a remedy.
    Error toError() const;
};

} // namespace assay
