#include "ui/single_instance.h"

#include "core/paths.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QTimer>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace assay {
namespace {

constexpr int handOverAttempts = 50;
constexpr auto handOverPause = 100ms;
constexpr auto handOverPatience = 20s;

/// Socket paths are limited to about 100 bytes, which a deep configuration folder can exceed.
QString instanceSocketPath(const QString& configDir)
{
    const QString beside = configDir + u"/window.socket"_s;
    if (QFile::encodeName(beside).size() < 100)
        return beside;
    const QByteArray digest
        = QCryptographicHash::hash(configDir.toUtf8(), QCryptographicHash::Sha256);
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + u"/assay-"_s
        + QString::fromLatin1(digest.toHex().left(16));
}

} // namespace

SingleInstance::SingleInstance(const QString& configDir, QObject* parent)
    : QObject(parent)
    , m_lock(configDir + u"/window.lock"_s)
    , m_socketPath(instanceSocketPath(configDir))
{
    makePrivateDir(configDir);
    m_lock.setStaleLockTime(0);
    connect(&m_server, &QLocalServer::newConnection, this, &SingleInstance::accept);
}

void SingleInstance::claimOrHandOver(const QStringList& files)
{
    m_files = files;
    QTimer::singleShot(0, this, &SingleInstance::attempt);
}

void SingleInstance::attempt()
{
    // A lock that cannot be written at all must not keep the window from opening.
    if (m_lock.tryLock() || m_lock.error() != QLockFile::LockFailedError) {
        QLocalServer::removeServer(m_socketPath);
        m_server.listen(m_socketPath);
        emit claimed();
        return;
    }
    auto* socket = new QLocalSocket(this);
    connect(socket, &QLocalSocket::connected, this, [this, socket] {
        QDataStream stream(socket);
        stream << m_files;
    });
    connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
        socket->disconnect(this);
        emit handedOver();
    });
    connect(socket, &QLocalSocket::errorOccurred, this, [this, socket] {
        socket->disconnect(this);
        socket->deleteLater();
        retry();
    });
    QTimer::singleShot(handOverPatience, socket, [this] { emit unreachable(); });
    socket->connectToServer(m_socketPath);
}

void SingleInstance::retry()
{
    // The other window may be just starting, or just closing.
    if (++m_attempts < handOverAttempts)
        QTimer::singleShot(handOverPause, this, &SingleInstance::attempt);
    else
        emit unreachable();
}

void SingleInstance::accept()
{
    while (QLocalSocket* socket = m_server.nextPendingConnection()) {
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            QDataStream stream(socket);
            QStringList files;
            stream.startTransaction();
            stream >> files;
            if (!stream.commitTransaction())
                return;
            socket->write("\n");
            socket->flush();
            emit filesReceived(files);
        });
    }
}

} // namespace assay
