#pragma once

#include <QJsonObject>
#include <QStringList>

namespace assay {

/// One entry of the model list. For a model that is not listed, all but the id is assumed.
struct ModelInfo {
    QString id;
    QString displayName;
    QString line; ///< "sonnet", "opus" and so on; may be empty.
    bool active = true;
    int maxInputTokens = 200'000;
    int maxTokens = 32'000;
    QJsonObject capabilities; ///< As the API gives them; empty when unknown.

    /// Whether a capability such as "thinking.types.adaptive" or "image_input" is worth asking
    /// for: it is listed as supported, or the server lists no capabilities.
    bool supports(const QString& capability) const;
    /// The effort levels that it supports, lowest first.
    QStringList efforts() const;

    static ModelInfo fromJson(const QJsonObject& json);
    static ModelInfo assumed(const QString& id);
};

} // namespace assay
