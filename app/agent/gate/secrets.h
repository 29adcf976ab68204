#pragma once

#include <QList>
#include <QString>

namespace assay {

struct Secret {
    enum class Kind { ApiKey, Token, PrivateKey, Password };

    Kind kind = Kind::ApiKey;
    qsizetype start = 0;
    qsizetype length = 0;

    /// "an API key", "a password": for a sentence in the user's language.
    QString description() const;
};

/// In order and without overlap, in time linear in the text. A secret is known by its prefix or by
/// its label, never by looking random, so hashes and ids pass. `ownKey` is found whatever its form.
QList<Secret> findSecrets(const QString& text, const QString& ownKey = {});

/// Puts "[masked API key]" or the like in place of each secret. The same text always gives the same
/// result, and masking twice changes nothing. Mask before shortening: the start of a cut secret is
/// still found, but its end alone is not.
QString maskSecrets(const QString& text, const QString& ownKey = {});

/// Whether a column's name, such as "api_key" or "Password", says that its values are secrets.
bool namesSecret(const QString& name);

} // namespace assay
