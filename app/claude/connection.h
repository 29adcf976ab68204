#pragma once

#include "core/credential.h"

#include <QUrl>

namespace assay {

class KeyStore;
class Settings;

/// Where requests go, and as whom.
struct Connection {
    QString baseUrl; ///< As the user gave it; empty for Anthropic's own.
    Credential credential;
    QString workspaceId;

    /// ANTHROPIC_BASE_URL wins over the setting.
    static Connection resolve(const Settings& settings, const KeyStore& keys);

    bool operator==(const Connection&) const = default;
};

/// ANTHROPIC_MODEL, otherwise the setting; empty to choose automatically.
QString wantedModel(const Settings& settings);

/// The address to which "/v1/…" is appended. Accepts a path, a trailing slash and "/v1".
Result<QUrl> parseBaseUrl(const QString& text);

/// A warning to show when key and data would leave this computer unencrypted; otherwise empty.
QString endpointWarning(const QString& baseUrl);

} // namespace assay
