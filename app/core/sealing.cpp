#include "core/sealing.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>

#include <array>
#include <bit>
#include <memory>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int saltBytes = 16;
constexpr int nonceBytes = 12;
constexpr int tagBytes = 16;
constexpr qint64 maxScryptBytes = 512LL << 20;

const unsigned char* bytesOf(const QByteArray& array)
{
    return reinterpret_cast<const unsigned char*>(array.constData());
}

unsigned char* writableBytesOf(QByteArray& array)
{
    return reinterpret_cast<unsigned char*>(array.data());
}

tl::unexpected<Error> cryptoFailure()
{
    return failure(Sealed::tr("OpenSSL could not encrypt or decrypt."),
        Sealed::tr("Free some memory and try again."));
}

} // namespace

Result<Sealed> Sealed::seal(const QByteArray& plain, const QString& passphrase)
{
    Sealed sealed;
    sealed.m_salt.resize(saltBytes);
    sealed.m_nonce.resize(nonceBytes);
    sealed.m_tag.resize(tagBytes);
    if (RAND_bytes(writableBytesOf(sealed.m_salt), saltBytes) != 1
        || RAND_bytes(writableBytesOf(sealed.m_nonce), nonceBytes) != 1)
        return cryptoFailure();
    return sealed.crypt(Direction::Encrypt, passphrase, plain).map([&](const auto& output) {
        sealed.ciphertext = *output;
        return sealed;
    });
}

std::optional<Sealed> Sealed::from(const QJsonObject& parameters, QByteArray ciphertext)
{
    const auto bytes = [&](QStringView name) {
        return QByteArray::fromBase64(parameters[name].toString().toLatin1());
    };
    Sealed sealed;
    sealed.ciphertext = std::move(ciphertext);
    const int n = sealed.m_n = parameters[u"n"].toInt();
    const int r = sealed.m_r = parameters[u"r"].toInt();
    const int p = sealed.m_p = parameters[u"p"].toInt();
    sealed.m_salt = bytes(u"salt");
    sealed.m_nonce = bytes(u"nonce");
    sealed.m_tag = bytes(u"tag");
    const bool isSound = n >= 1 << 14 && std::has_single_bit(static_cast<unsigned>(n)) && r >= 2
        && r <= 32 && p >= 1 && p <= 4 && 128LL * n * r <= maxScryptBytes
        && sealed.m_salt.size() == saltBytes && sealed.m_nonce.size() == nonceBytes
        && sealed.m_tag.size() == tagBytes;
    return isSound ? std::optional(sealed) : std::nullopt;
}

Result<QByteArray> Sealed::open(const QString& passphrase, const Error& wrong) const
{
    return Sealed(*this)
        .crypt(Direction::Decrypt, passphrase, ciphertext)
        .and_then([&](const std::optional<QByteArray>& plain) {
            return plain ? Result<QByteArray>(*plain) : tl::unexpected(wrong);
        });
}

QJsonObject Sealed::parameters() const
{
    const auto text = [](const QByteArray& bytes) { return QString::fromLatin1(bytes.toBase64()); };
    return {{u"n"_s, m_n}, {u"r"_s, m_r}, {u"p"_s, m_p}, {u"salt"_s, text(m_salt)},
        {u"nonce"_s, text(m_nonce)}, {u"tag"_s, text(m_tag)}};
}

Result<std::optional<QByteArray>> Sealed::crypt(
    Direction direction, const QString& passphrase, const QByteArray& input)
{
    // An accented letter can be typed in two ways, which must give one key.
    const QByteArray phrase = passphrase.normalized(QString::NormalizationForm_C).toUtf8();
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> cipher(
        EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
    std::array<unsigned char, 32> key{};
    const bool ready = cipher
        && EVP_PBE_scrypt(phrase.constData(), phrase.size(), bytesOf(m_salt), saltBytes, m_n, m_r,
               m_p, 2 * maxScryptBytes, key.data(), key.size())
            == 1
        && EVP_CipherInit_ex(cipher.get(), EVP_aes_256_gcm(), nullptr, key.data(), bytesOf(m_nonce),
               static_cast<int>(direction))
            == 1;
    OPENSSL_cleanse(key.data(), key.size());

    QByteArray output(input.size(), '\0');
    int length = 0;
    if (!ready
        || EVP_CipherUpdate(cipher.get(), writableBytesOf(output), &length, bytesOf(input),
               static_cast<int>(input.size()))
            != 1)
        return cryptoFailure();

    const auto tag = [&](int request) {
        return EVP_CIPHER_CTX_ctrl(cipher.get(), request, tagBytes, m_tag.data()) == 1;
    };
    const auto finish = [&] {
        return EVP_CipherFinal_ex(cipher.get(), writableBytesOf(output) + length, &length) == 1;
    };
    if (direction == Direction::Decrypt)
        return tag(EVP_CTRL_GCM_SET_TAG) && finish() ? std::optional(output) : std::nullopt;
    if (!finish() || !tag(EVP_CTRL_GCM_GET_TAG))
        return cryptoFailure();
    return output;
}

} // namespace assay
