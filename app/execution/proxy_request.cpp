#include "execution/proxy_request.h"

#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int tlsHandshakeRecord = 22;
constexpr int tlsClientHello = 1;
constexpr qsizetype tlsRecordHeaderBytes = 5;
constexpr qsizetype tlsMaxRecordBytes = 1 << 14;

/// Reads big-endian numbers and length-prefixed parts. Past the end it gives nothing, and says so.
class TlsReader {
public:
    explicit TlsReader(QByteArray bytes)
        : m_rest(std::move(bytes))
    {
    }

    QByteArray take(qsizetype count)
    {
        m_overran = m_overran || count > m_rest.size();
        return std::exchange(m_rest, m_rest.mid(count)).left(count);
    }
    qsizetype number(int width)
    {
        qsizetype value = 0;
        for (const char byte : take(width))
            value = (value << 8) | static_cast<unsigned char>(byte);
        return value;
    }
    QByteArray part(int lengthWidth) { return take(number(lengthWidth)); }
    bool atEnd() const { return m_rest.isEmpty(); }
    bool overran() const { return m_overran; }

private:
    QByteArray m_rest;
    bool m_overran = false;
};

QByteArray plainHead(const ProxyRequest& request, const QByteArray& target, const QByteArray& more)
{
    const Destination& to = request.to;
    const QString host = to.port == httpPort ? to.authority().section(u':', 0, -2) : to.authority();
    return request.method + ' ' + target + " HTTP/1.1\r\nHost: " + host.toLatin1()
        + "\r\nConnection: close\r\n" + more + request.headers + "\r\n";
}

} // namespace

std::optional<ProxyRequest> ProxyRequest::parse(const QByteArray& head)
{
    static const QRegularExpression firstLine(
        uR"(\A(?:CONNECT ([!-~]+)|([A-Z]+) http://([!-.0-~]+)(/[!-~]*)?) HTTP/1\.[01]\z)"_s);
    static const QRegularExpression header(uR"(\A[\w-]+:[^\r\n\x00]*\z)"_s);
    static const QRegularExpression replaced(uR"(\A(host|connection|keep-alive|proxy-[\w-]+):)"_s,
        QRegularExpression::CaseInsensitiveOption);

    QStringList lines = QString::fromLatin1(head).split(u"\r\n"_s);
    const auto parts = firstLine.match(lines.takeFirst());
    const bool isTunnel = parts.capturedLength(1) > 0;
    const auto to
        = Destination::parse(parts.captured(isTunnel ? 1 : 3).toLatin1(), isTunnel ? 0 : httpPort);
    if (!to)
        return std::nullopt;
    ProxyRequest request{*to, isTunnel, parts.captured(2).toLatin1(),
        parts.capturedLength(4) > 0 ? parts.captured(4).toLatin1() : QByteArray("/")};
    for (const QString& line : std::as_const(lines)) {
        if (!header.match(line).hasMatch())
            return std::nullopt;
        if (!replaced.match(line).hasMatch())
            request.headers += line.toLatin1() + "\r\n";
    }
    return request;
}

QByteArray ProxyRequest::forServer() const
{
    return plainHead(*this, path, {});
}

QByteArray ProxyRequest::forUpstream(const QUrl& proxy) const
{
    const QByteArray authority = to.authority().toLatin1();
    const QByteArray login = proxy.userName().isEmpty() ? QByteArray()
                                                        : "Proxy-Authorization: Basic "
            + (proxy.userName() + u':' + proxy.password()).toUtf8().toBase64() + "\r\n";
    if (isTunnel)
        return "CONNECT " + authority + " HTTP/1.1\r\nHost: " + authority + "\r\n" + login + "\r\n";
    return plainHead(*this, "http://" + authority + path, login);
}

std::optional<QString> tlsServerName(const QByteArray& bytes)
{
    const QString noHello = u"?"_s;
    if (!bytes.isEmpty() && bytes.front() != tlsHandshakeRecord)
        return noHello;
    TlsReader stream(bytes);
    stream.take(3);
    TlsReader record(stream.part(2));
    if (stream.overran())
        return bytes.size() < tlsRecordHeaderBytes + tlsMaxRecordBytes ? std::nullopt
                                                                       : std::optional(noHello);
    if (record.number(1) != tlsClientHello)
        return noHello;
    TlsReader hello(record.part(3));
    hello.take(2 + 32); // The version and the random bytes.
    for (const int width : {1, 2, 1}) // The session, the ciphers and the compression methods.
        hello.part(width);
    TlsReader extensions(hello.atEnd() ? QByteArray() : hello.part(2));
    QStringList names;
    while (!extensions.atEnd()) {
        const bool listsNames = extensions.number(2) == 0;
        TlsReader list(TlsReader(extensions.part(2)).part(2));
        while (listsNames && !list.atEnd()) {
            list.take(1);
            names.append(QString::fromLatin1(list.part(2)).toLower());
        }
    }
    const bool whole = !record.overran() && !hello.overran() && !extensions.overran();
    return whole && names.size() <= 1 ? names.value(0) : noHello;
}

} // namespace assay
