#include "execution/frame_channel.h"

#include <QJsonDocument>
#include <QtEndian>

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <vector>

namespace assay {
namespace {

constexpr qsizetype headerBytes = 4;
// One read for each turn of the event loop, so that a flood cannot starve it.
constexpr size_t readBytes = 32 << 10;

void closeAll(QList<int>& descriptors)
{
    for (const int fd : std::exchange(descriptors, {}))
        ::close(fd);
}

ssize_t sendWithDescriptors(int socket, QByteArrayView bytes, const QList<int>& descriptors)
{
    iovec data{const_cast<char*>(bytes.data()), size_t(bytes.size())};
    msghdr message{};
    message.msg_iov = &data;
    message.msg_iovlen = 1;
    std::vector<char> control;
    if (!descriptors.isEmpty()) {
        const size_t size = size_t(descriptors.size()) * sizeof(int);
        control.resize(CMSG_SPACE(size));
        message.msg_control = control.data();
        message.msg_controllen = socklen_t(control.size());
        cmsghdr* header = CMSG_FIRSTHDR(&message);
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        header->cmsg_len = socklen_t(CMSG_LEN(size));
        std::memcpy(CMSG_DATA(header), descriptors.constData(), size);
    }
    return sendmsg(socket, &message, MSG_NOSIGNAL);
}

} // namespace

FrameChannel::FrameChannel(int socket, QObject* parent)
    : QObject(parent)
    , m_socket(socket)
    , m_readable(socket, QSocketNotifier::Read)
    , m_writable(socket, QSocketNotifier::Write)
{
    fcntl(socket, F_SETFL, O_NONBLOCK);
    m_writable.setEnabled(false);
    connect(&m_readable, &QSocketNotifier::activated, this, &FrameChannel::readSome);
    connect(&m_writable, &QSocketNotifier::activated, this, &FrameChannel::writeSome);
}

FrameChannel::~FrameChannel()
{
    close();
}

void FrameChannel::close()
{
    if (m_socket < 0)
        return;
    m_readable.setEnabled(false);
    dropOutgoing();
    // A child that is between fork and exec may hold a copy, which must not keep the peer alive.
    shutdown(m_socket, SHUT_RDWR);
    ::close(std::exchange(m_socket, -1));
}

bool FrameChannel::send(const QJsonObject& frame, const QList<int>& descriptors)
{
    const QByteArray body = QJsonDocument(frame).toJson(QJsonDocument::Compact);
    if (m_socket < 0 || body.size() > maxFrameBytes)
        return false;
    Outgoing outgoing{QByteArray(headerBytes, '\0') + body};
    qToBigEndian(quint32(body.size()), outgoing.bytes.data());
    for (const int fd : descriptors) {
        const int copy = fcntl(fd, F_DUPFD_CLOEXEC, 0);
        if (copy < 0) {
            closeAll(outgoing.descriptors);
            return false;
        }
        outgoing.descriptors.append(copy);
    }
    m_outgoing.push_back(std::move(outgoing));
    writeSome();
    return true;
}

void FrameChannel::writeSome()
{
    while (!m_outgoing.empty()) {
        Outgoing& next = m_outgoing.front();
        const ssize_t count = sendWithDescriptors(
            m_socket, QByteArrayView(next.bytes).sliced(next.sent), next.descriptors);
        if (count < 0) {
            // macOS gives EMSGSIZE while there is no room for the descriptors.
            if (errno != EAGAIN && errno != EINTR && errno != EMSGSIZE)
                dropOutgoing();
            break;
        }
        closeAll(next.descriptors);
        next.sent += count;
        if (next.sent == next.bytes.size())
            m_outgoing.pop_front();
    }
    m_writable.setEnabled(!m_outgoing.empty());
}

void FrameChannel::dropOutgoing()
{
    for (Outgoing& outgoing : m_outgoing)
        closeAll(outgoing.descriptors);
    m_outgoing.clear();
    m_writable.setEnabled(false);
}

void FrameChannel::drain()
{
    while (m_readable.isEnabled() && readSome()) {}
}

bool FrameChannel::readSome()
{
    std::array<char, readBytes> buffer;
    const ssize_t count = read(m_socket, buffer.data(), buffer.size());
    if (count > 0) {
        m_incoming.append(buffer.data(), count);
        deliverFrames();
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
        m_readable.setEnabled(false);
        emit peerClosed();
    }
    return count > 0;
}

void FrameChannel::deliverFrames()
{
    while (m_readable.isEnabled() && m_incoming.size() >= headerBytes) {
        const qsizetype length = qFromBigEndian<quint32>(m_incoming.constData());
        QJsonObject frame;
        if (length <= maxFrameBytes) {
            if (m_incoming.size() < headerBytes + length)
                return;
            frame = QJsonDocument::fromJson(m_incoming.sliced(headerBytes, length)).object();
            m_incoming.remove(0, headerBytes + length);
        }
        if (!frame.value(u"type").isString()) {
            m_readable.setEnabled(false);
            emit malformed();
            return;
        }
        emit received(frame);
    }
}

} // namespace assay
