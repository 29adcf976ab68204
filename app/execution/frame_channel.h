#pragma once

#include <QJsonObject>
#include <QObject>
#include <QSocketNotifier>

#include <deque>

namespace assay {

/// Length-prefixed JSON frames over a Unix socket, which it owns. Never blocks.
class FrameChannel : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype maxFrameBytes = 16 << 20;

    FrameChannel(int socket, QObject* parent);
    ~FrameChannel() override;

    /// False when the frame is too large or a descriptor is not open.
    bool send(const QJsonObject& frame, const QList<int>& descriptors = {});
    void setPaused(bool paused) { m_readable.setEnabled(!paused); }
    /// Delivers what has arrived. Only for a peer that is gone, and so cannot send more.
    void drain();
    /// Closes the socket. No signal follows.
    void close();

signals:
    void received(const QJsonObject& frame);
    /// Nothing is read after this.
    void malformed();
    void peerClosed();

private:
    struct Outgoing {
        QByteArray bytes;
        qsizetype sent = 0;
        QList<int> descriptors;
    };

    bool readSome();
    void deliverFrames();
    void writeSome();
    void dropOutgoing();

    int m_socket;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;
    QByteArray m_incoming;
    std::deque<Outgoing> m_outgoing;
};

} // namespace assay
