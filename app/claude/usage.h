#pragma once

#include <QJsonObject>

namespace assay {

/// Tokens billed for one reply, or for several added up.
struct Usage {
    qint64 inputTokens = 0; ///< Neither read from the cache nor written to it.
    qint64 outputTokens = 0; ///< Includes thinking.
    qint64 cacheWriteTokens = 0;
    qint64 cacheReadTokens = 0;
    qint64 hourCacheWriteTokens = 0; ///< The part of cacheWriteTokens that is kept for an hour.
    qint64 webSearches = 0;

    qint64 promptTokens() const { return inputTokens + cacheWriteTokens + cacheReadTokens; }

    /// Takes the figures of a stream's `usage` object, which are totals so far, not increments.
    void update(const QJsonObject& json);

    /// With the API's field names.
    QJsonObject toJson() const;
    static Usage fromJson(const QJsonObject& json);

    Usage& operator+=(const Usage& other);
    bool operator==(const Usage&) const = default;
};

} // namespace assay
