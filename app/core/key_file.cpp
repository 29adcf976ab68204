#include "core/key_file.h"

#include "core/paths.h"
#include "core/sealing.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>

using namespace Qt::StringLiterals;

namespace assay::key_file {
namespace {

constexpr int formatVersion = 1;
constexpr qint64 maxFileBytes = 65'536;

struct KeyFile {
    Q_DECLARE_TR_FUNCTIONS(KeyFile)
};

} // namespace

Result<QByteArray> seal(const QByteArray& secret, const QString& passphrase)
{
    return Sealed::seal(secret, passphrase).map([](const Sealed& sealed) {
        QJsonObject json = sealed.parameters();
        json[u"version"] = formatVersion;
        json[u"ciphertext"] = QString::fromLatin1(sealed.ciphertext.toBase64());
        return QJsonDocument(json).toJson();
    });
}

Result<QByteArray> open(const QByteArray& content, const QString& passphrase)
{
    const QJsonObject json = QJsonDocument::fromJson(content).object();
    const int version = json["version"_L1].toInt();
    if (version > formatVersion) {
        return failure(KeyFile::tr("The key file was written by a newer version of Assay."),
            KeyFile::tr("Update Assay, or enter the key anew."));
    }
    const auto sealed
        = Sealed::from(json, QByteArray::fromBase64(json[u"ciphertext"].toString().toLatin1()));
    if (version != formatVersion || !sealed)
        return failure(KeyFile::tr("The key file is damaged."), KeyFile::tr("Enter the key anew."));
    return sealed->open(passphrase,
        {KeyFile::tr("The passphrase is wrong, or the key file was altered."),
            KeyFile::tr("Try again, or enter the key anew."), Error::Kind::BadInput});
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
