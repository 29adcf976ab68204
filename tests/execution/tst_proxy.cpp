#include "execution/proxy.h"
#include "session.h"
#include "support/suite.h"

#include <QLocalSocket>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;

namespace {

/// Answers whatever it first hears with `answer`, and hangs up.
struct LoopbackListener {
    explicit LoopbackListener(const QByteArray& answer = "served")
    {
        server.listen(QHostAddress::LocalHost);
        QObject::connect(&server, &QTcpServer::newConnection, &server, [this, answer] {
            ++connections;
            QTcpSocket* socket = server.nextPendingConnection();
            QObject::connect(socket, &QIODevice::readyRead, socket, [this, socket, answer] {
                heard += socket->readAll();
                socket->write(answer);
                socket->disconnectFromHost();
            });
        });
    }
    QByteArray authority() const
    {
        return "site.localhost:" + QByteArray::number(server.serverPort());
    }
    QByteArray get() const { return "GET http://" + authority() + "/ HTTP/1.1\r\n\r\n"; }
    QByteArray tunnel() const { return "CONNECT " + authority() + " HTTP/1.1\r\n\r\n"; }
    Allowlist list() const { return Allowlist::ofDomains({QString::fromLatin1(authority())}); }

    QTcpServer server;
    int connections = 0;
    QByteArray heard;
};

struct WatchedProxy {
    explicit WatchedProxy(const Allowlist& list)
        : proxy(list)
    {
        QObject::connect(&proxy, &AllowlistProxy::decided, &proxy,
            [this](const ConnectionAttempt& attempt) { verdict = attempt.verdictName(); });
    }
    /// All that comes back until the proxy hangs up.
    QByteArray exchange(const QByteArray& bytes)
    {
        QLocalSocket client;
        client.connectToServer(proxy.listen().value());
        client.write(bytes);
        const bool ended = QTest::qWaitFor(
            [&] { return client.state() == QLocalSocket::UnconnectedState; }, test::patienceMs);
        if (!ended)
            return "no end";
        return client.bytesAvailable() > 0 ? client.readAll() : QByteArray();
    }

    AllowlistProxy proxy;
    QString verdict;
};

/// As OpenSSL writes it.
QByteArray tlsHelloFor(const QString& name)
{
    const QString code = uR"(import contextlib, ssl
out = ssl.MemoryBIO()
with contextlib.suppress(ssl.SSLWantReadError):
    ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).wrap_bio(ssl.MemoryBIO(), out, server_hostname="%1").do_handshake()
print(out.read().hex()))"_s.arg(name);
    return QByteArray::fromHex(
        test::runOutside({test::realRuntime().python, u"-c"_s, code}).toLatin1());
}

} // namespace

class ProxyTest : public QObject {
    Q_OBJECT

private slots:
    void admitsTheListedServerAndRefusesASecond()
    {
        LoopbackListener listed;
        LoopbackListener second;
        WatchedProxy watched(listed.list());
        for (const QByteArray& request : {second.get(), second.tunnel()}) {
            QVERIFY(watched.exchange(request).startsWith("HTTP/1.1 403"));
            QCOMPARE(watched.verdict, u"not_listed");
        }
        QCOMPARE(watched.exchange(listed.get()), "served");
        QCOMPARE(watched.verdict, u"allowed");
        QCOMPARE(second.connections, 0);
    }

    void anEmptyListRefusesAll()
    {
        LoopbackListener site;
        WatchedProxy empty{Allowlist()};
        QVERIFY(empty.exchange(site.get()).startsWith("HTTP/1.1 403"));
        QVERIFY(empty.exchange(site.tunnel()).startsWith("HTTP/1.1 403"));
        QCOMPARE(WatchedProxy(site.list()).exchange(site.get()), "served");
        QCOMPARE(site.connections, 1);
    }

    void aTunnelCarriesOnlyTlsForItsOwnName()
    {
        LoopbackListener site;
        WatchedProxy watched(site.list());
        for (const QByteArray& opening :
            {tlsHelloFor(u"other.localhost"_s), tlsHelloFor(u"127.0.0.1"_s),
                QByteArray("SSH-2.0\r\n"), QByteArray("\x16\x03\x01\x00\x01\x01", 6)}) {
            QVERIFY(!watched.exchange(site.tunnel() + opening).contains("served"));
            QCOMPARE(watched.verdict, u"wrong_server_name");
        }
        const QByteArray hello = tlsHelloFor(u"site.localhost"_s);
        QVERIFY(watched.exchange(site.tunnel() + hello).endsWith("\r\n\r\nserved"));
        QCOMPARE(site.heard, hello);
    }

    void relaysALargeDownloadWhole()
    {
        QByteArray file;
        for (int number = 0; file.size() < (20 << 20); ++number)
            file += QByteArray::number(number);
        LoopbackListener site(file);
        WatchedProxy watched(site.list());
        QVERIFY(watched.exchange(site.get()) == file);
        QCOMPARE(watched.proxy.receivedBytes(), file.size());
    }

    void boundsWhatASandboxCanSend()
    {
        LoopbackListener site;
        WatchedProxy watched(site.list());
        QVERIFY(watched.exchange(QByteArray(40'000, 'A')).startsWith("HTTP/1.1 403"));
        QCOMPARE(watched.verdict, u"malformed");
        watched.proxy.setSendBudget(1000);
        QCOMPARE(watched.exchange(site.get() + QByteArray(500, 'x')), "served");
        watched.exchange(site.get() + QByteArray(500, 'y'));
        QCOMPARE(watched.verdict, u"too_much_sent");
        QVERIFY(!site.heard.contains('y'));
    }

    void closesAnOpenTunnelOnRequest()
    {
        LoopbackListener site;
        WatchedProxy watched(site.list());
        QLocalSocket client;
        client.connectToServer(watched.proxy.listen().value());
        client.write(site.tunnel());
        QTRY_VERIFY_WITH_TIMEOUT(client.peek(100).startsWith("HTTP/1.1 200"), test::patienceMs);
        QCOMPARE(client.state(), QLocalSocket::ConnectedState);
        watched.proxy.closeConnections();
        QTRY_COMPARE_WITH_TIMEOUT(client.state(), QLocalSocket::UnconnectedState, test::patienceMs);
    }

    void boundsTheOpenConnections()
    {
        LoopbackListener site;
        WatchedProxy watched(site.list());
        std::vector<QLocalSocket> idle(AllowlistProxy::maxConnections);
        for (QLocalSocket& socket : idle)
            socket.connectToServer(watched.proxy.listen().value());
        QCOMPARE(watched.exchange({}), "");
        QCOMPARE(watched.verdict, u"too_many");
        idle.clear();
        QTRY_COMPARE_WITH_TIMEOUT(watched.exchange(site.get()), "served", test::patienceMs);
    }
};

ASSAY_SUITE(ProxyTest)
#include "tst_proxy.moc"
