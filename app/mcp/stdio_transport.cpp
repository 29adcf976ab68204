#include "mcp/stdio_transport.h"

#include "mcp/server.h"

#include <cerrno>
#include <climits>
#include <fcntl.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace assay::mcp {
namespace {

/// Nothing more is read from a client that leaves this much unread.
constexpr qsizetype mostUnsentBytes = 32 << 20;

/// Gives the stream a descriptor that no child inherits, and puts `standIn` in its place.
int takeStream(int stream, int standIn)
{
    const int own = ::fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    ::dup2(standIn, stream);
    return own;
}

int takeInput()
{
    const int nothing = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
    const int own = takeStream(STDIN_FILENO, nothing);
    ::close(nothing);
    return own;
}

bool mayTryAgain(ssize_t count)
{
    return count < 0 && (errno == EINTR || errno == EAGAIN);
}

} // namespace

StdioTransport::StdioTransport(Server& server)
    : m_server(server)
    , m_readable(takeInput(), QSocketNotifier::Read)
    , m_writable(takeStream(STDOUT_FILENO, STDERR_FILENO), QSocketNotifier::Write)
{
    connect(&m_readable, &QSocketNotifier::activated, this, &StdioTransport::read);
    connect(&m_writable, &QSocketNotifier::activated, this, &StdioTransport::write);
    watchStreams();
}

StdioTransport::~StdioTransport()
{
    for (QSocketNotifier* stream : {&m_readable, &m_writable}) {
        stream->setEnabled(false);
        ::close(int(stream->socket()));
    }
}

void StdioTransport::read()
{
    QByteArray bytes(64 << 10, Qt::Uninitialized);
    const ssize_t count = ::read(int(m_readable.socket()), bytes.data(), size_t(bytes.size()));
    if (mayTryAgain(count))
        return;
    if (count <= 0) {
        endLine();
        return close();
    }
    QByteArrayList pieces = bytes.left(count).split('\n');
    const QByteArray unfinished = pieces.takeLast();
    for (const QByteArray& piece : std::as_const(pieces)) {
        addToLine(piece);
        endLine();
    }
    addToLine(unfinished);
}

void StdioTransport::addToLine(const QByteArray& piece)
{
    m_lineIsTooLong = m_lineIsTooLong || m_line.size() + piece.size() > maxMessageBytes;
    if (!m_lineIsTooLong)
        m_line += piece;
}

void StdioTransport::endLine()
{
    const QByteArray line = std::exchange(m_line, {}).trimmed();
    if (std::exchange(m_lineIsTooLong, false)) {
        return send(
            Fault{Fault::InvalidRequest, u"A message may have %1 MB."_s.arg(maxMessageBytes >> 20)}
                .encoded());
    }
    if (line.isEmpty())
        return;
    if (const auto message = Message::parse(line))
        receive(*message);
    else
        send(message.error().encoded());
}

void StdioTransport::receive(const Message& message)
{
    if (message.method == u"initialize")
        m_handshakeName = message.clientName();
    const bool needsMeta
        = !m_handshakeName && !message.isNotification() && message.method != u"ping";
    if (const auto fault = needsMeta ? message.checkMeta() : std::nullopt)
        return send(fault->encoded());
    const Caller caller{u"stdio"_s, m_handshakeName.value_or(message.clientName()), u"stdio"_s};
    m_server.receive(message, caller, [this](Exchange& exchange) {
        connect(&exchange, &Exchange::notified, this, &StdioTransport::send);
        connect(&exchange, &Exchange::ended, this, &StdioTransport::send);
    });
}

void StdioTransport::send(const QByteArray& message)
{
    if (!message.isEmpty())
        m_output += message + '\n';
    watchStreams();
}

void StdioTransport::write()
{
    // A writable pipe takes this much without blocking. O_NONBLOCK would also affect whoever shares
    // the stream, such as a terminal's shell.
    const ssize_t count = ::write(int(m_writable.socket()), m_output.constData(),
        size_t(std::min<qsizetype>(m_output.size(), PIPE_BUF)));
    if (mayTryAgain(count))
        return;
    m_output.remove(0, count < 0 ? m_output.size() : count);
    watchStreams();
    if (count < 0)
        close();
    if (m_output.isEmpty())
        emit outputSent();
}

void StdioTransport::close()
{
    const bool wasClosed = std::exchange(m_isClosed, true);
    watchStreams();
    if (!wasClosed)
        emit closed();
}

void StdioTransport::watchStreams()
{
    m_readable.setEnabled(!m_isClosed && m_output.size() < mostUnsentBytes);
    m_writable.setEnabled(hasUnsentOutput());
}

} // namespace assay::mcp
