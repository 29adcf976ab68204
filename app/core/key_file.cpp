#include "core/key_file.h"

#include "core/paths.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>

#include <array>
#include <bit>
#include <memory>

using namespace Qt::StringLiterals;

namespace assay::key_file {
namespace {

constexpr int formatVersion = 1;
constexpr int saltBytes = 16;
constexpr int nonceBytes = 12;
constexpr int tagBytes = 16;
constexpr qint64 maxFileBytes = 65'536;
constexpr qint64 maxScryptBytes = 512LL << 20;

struct KeyFile {
    Q_DECLARE_TR_FUNCTIONS(KeyFile)
public:
    int n = 1 << 17;
    int r = 8;
    int p = 1;
    QByteArray salt;
    QByteArray nonce;
    QByteArray tag;

    /// Bounds the time and memory that a damaged file can ask for.
    bool isSound() const
    {
        return n >= 1 << 14 && std::has_single_bit(static_cast<unsigned>(n)) && r >= 2 && r <= 32
            && p >= 1 && p <= 4 && 128LL * n * r <= maxScryptBytes && salt.size() == saltBytes
            && nonce.size() == nonceBytes && tag.size() == tagBytes;
    }
};

enum class Direction { Decrypt = 0, Encrypt = 1 };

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
    return failure(KeyFile::tr("OpenSSL could not process the key file."),
        KeyFile::tr("Free some memory and try again."));
}

/// Encrypting sets the file's tag; decrypting checks it.
Result<QByteArray> crypt(
    Direction direction, KeyFile& file, const QString& passphrase, const QByteArray& input)
{
    // An accented letter can be typed in two ways, which must give one key.
    const QByteArray phrase = passphrase.normalized(QString::NormalizationForm_C).toUtf8();
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> cipher(
        EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
    std::array<unsigned char, 32> key{};
    const bool ready = cipher
        && EVP_PBE_scrypt(phrase.constData(), phrase.size(), bytesOf(file.salt), saltBytes, file.n,
               file.r, file.p, 2 * maxScryptBytes, key.data(), key.size())
            == 1
        && EVP_CipherInit_ex(cipher.get(), EVP_aes_256_gcm(), nullptr, key.data(),
               bytesOf(file.nonce), static_cast<int>(direction))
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
        return EVP_CIPHER_CTX_ctrl(cipher.get(), request, tagBytes, file.tag.data()) == 1;
    };
    const auto finish = [&] {
        return EVP_CipherFinal_ex(cipher.get(), writableBytesOf(output) + length, &length) == 1;
    };
    if (direction == Direction::Encrypt) {
        if (!finish() || !tag(EVP_CTRL_GCM_GET_TAG))
            return cryptoFailure();
    } else if (!tag(EVP_CTRL_GCM_SET_TAG) || !finish()) {
        return badInput(KeyFile::tr("The passphrase is wrong, or the key file was altered."),
            KeyFile::tr("Try again, or enter the key anew."));
    }
    return output;
}

} // namespace

Result<QByteArray> seal(const QByteArray& secret, const QString& passphrase)
{
    KeyFile file;
    file.salt.resize(saltBytes);
    file.nonce.resize(nonceBytes);
    file.tag.resize(tagBytes);
    if (RAND_bytes(writableBytesOf(file.salt), saltBytes) != 1
        || RAND_bytes(writableBytesOf(file.nonce), nonceBytes) != 1)
        return cryptoFailure();
    const auto ciphertext = crypt(Direction::Encrypt, file, passphrase, secret);
    if (!ciphertext)
        return errorOf(ciphertext);
    const auto text = [](const QByteArray& bytes) { return QString::fromLatin1(bytes.toBase64()); };
    const QJsonObject json{{u"version"_s, formatVersion}, {u"n"_s, file.n}, {u"r"_s, file.r},
        {u"p"_s, file.p}, {u"salt"_s, text(file.salt)}, {u"nonce"_s, text(file.nonce)},
        {u"ciphertext"_s, text(*ciphertext)}, {u"tag"_s, text(file.tag)}};
    return QJsonDocument(json).toJson();
}

Result<QByteArray> open(const QByteArray& content, const QString& passphrase)
{
    const QJsonObject json = QJsonDocument::fromJson(content).object();
    const int version = json["version"_L1].toInt();
    if (version > formatVersion) {
        return failure(KeyFile::tr("The key file was written by a newer version of Assay."),
            KeyFile::tr("Update Assay, or enter the key anew."));
    }
    const auto bytes = [&](QLatin1StringView name) {
        return QByteArray::fromBase64(json[name].toString().toLatin1());
    };
    KeyFile file{json["n"_L1].toInt(), json["r"_L1].toInt(), json["p"_L1].toInt(), bytes("salt"_L1),
        bytes("nonce"_L1), bytes("tag"_L1)};
    if (version != formatVersion || !file.isSound())
        return failure(KeyFile::tr("The key file is damaged."), KeyFile::tr("Enter the key anew."));
    return crypt(Direction::Decrypt, file, passphrase, bytes("ciphertext"_L1));
}

Result<> write(const QString& path, const QByteArray& content)
{
    if (auto folder = makePrivateDir(QFileInfo(path).path()); !folder)
        return folder;
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        && file.write(content) == content.size() && file.commit())
        return {};
    return failure(KeyFile::tr("%1 could not be written: %2.").arg(path, file.errorString()));
}

Result<QByteArray> read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(KeyFile::tr("%1 could not be read: %2.").arg(path, file.errorString()));
    return file.read(maxFileBytes);
}

} // namespace assay::key_file
