#pragma once

#include "core/result.h"

#include <QByteArray>

namespace assay {

/// What proves the user's identity to the API.
struct Credential {
    enum class Kind { ApiKey, AuthToken };

    QByteArray secret;
    Kind kind = Kind::ApiKey;

    bool isEmpty() const { return secret.isEmpty(); }
    bool operator==(const Credential&) const = default;
};

/// Trims a pasted key, and refuses one that cannot be sent in an HTTP header.
Result<Credential> parseKey(const QString& pasted);

/// Moves ANTHROPIC_API_KEY and ANTHROPIC_AUTH_TOKEN out of the environment, so that no child
/// process inherits them. main() calls this first, before any thread starts.
void takeKeyFromEnvironment();

/// What the last takeKeyFromEnvironment() found; may be empty.
Credential environmentKey();

} // namespace assay
