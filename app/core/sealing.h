#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <optional>

namespace assay {

/// Bytes under a passphrase: AES-256-GCM with a key from scrypt. Sealing and opening are slow on
/// purpose, so call them off the UI thread.
class Sealed {
    Q_DECLARE_TR_FUNCTIONS(Sealed)

public:
    static Result<Sealed> seal(const QByteArray& plain, const QString& passphrase);
    /// Nothing when the parameters are damaged, or ask for too much time or memory.
    static std::optional<Sealed> from(const QJsonObject& parameters, QByteArray ciphertext);

    /// `wrong` is the error for a wrong passphrase, which altered bytes cannot be told from.
    Result<QByteArray> open(const QString& passphrase, const Error& wrong) const;
    /// `n`, `r` and `p`, and in Base64 `salt`, `nonce` and `tag`.
    QJsonObject parameters() const;

    QByteArray ciphertext;

private:
    enum class Direction { Decrypt = 0, Encrypt = 1 };

    /// Encrypting sets the tag. Decrypting checks it, and gives nothing if it does not fit.
    Result<std::optional<QByteArray>> crypt(
        Direction direction, const QString& passphrase, const QByteArray& input);

    int m_n = 1 << 17;
    int m_r = 8;
    int m_p = 1;
    QByteArray m_salt;
    QByteArray m_nonce;
    QByteArray m_tag;
};

} // namespace assay
