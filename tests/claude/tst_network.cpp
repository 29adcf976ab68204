#include "support/scripted_claude.h"
#include "watched_reply.h"

#include <QSslKey>
#include <QSslServer>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace assay;
using namespace assay::test;
using namespace Qt::StringLiterals;

/// TLS and proxies, through loopback relays in front of the scripted server.
class NetworkTest : public QObject {
    Q_OBJECT

    ScriptedClaude m_server;

    void relayFrom(QTcpServer& front)
    {
        QVERIFY(front.listen(QHostAddress::LocalHost));
        connect(&front, &QTcpServer::pendingConnectionAvailable, this, [this, &front] {
            QTcpSocket* outer = front.nextPendingConnection();
            auto* inner = new QTcpSocket(outer);
            inner->connectToHost(QHostAddress::LocalHost, QUrl(m_server.url()).port());
            connect(outer, &QIODevice::readyRead, inner, [=] { inner->write(outer->readAll()); });
            connect(inner, &QIODevice::readyRead, outer, [=] { outer->write(inner->readAll()); });
        });
    }

    static Connection connectionTo(const QString& url)
    {
        return {url, {ScriptedClaude::key().toLatin1()}};
    }

private slots:
    void init()
    {
        m_server.reset();
        m_server.enqueue({script::answer(u"Yes."_s)});
    }

    void checksTheCertificate()
    {
        if (QStandardPaths::findExecutable(u"openssl"_s).isEmpty())
            QSKIP("This needs the openssl program.");
        const QTemporaryDir folder;
        QProcess openssl;
        openssl.setWorkingDirectory(folder.path());
        openssl.startCommand(u"openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -days 2 "
                             "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"_s);
        QVERIFY(openssl.waitForFinished(patienceMs));
        const QSslCertificate certificate(openssl.readAllStandardOutput());
        QFile key(folder.filePath(u"key.pem"_s));
        QVERIFY(key.open(QIODevice::ReadOnly));

        const QSslConfiguration usual = QSslConfiguration::defaultConfiguration();
        QSslConfiguration serving = usual;
        serving.setLocalCertificate(certificate);
        serving.setPrivateKey(QSslKey(&key, QSsl::Rsa));
        serving.setPeerVerifyMode(QSslSocket::VerifyNone);
        QSslServer front;
        front.setSslConfiguration(serving);
        front.setHandshakeTimeout(patienceMs);
        relayFrom(front);
        const Connection connection
            = connectionTo(u"https://127.0.0.1:%1"_s.arg(front.serverPort()));

        Client wary;
        wary.setConnection(connection);
        QVERIFY(WatchedReply(wary).failsWith(ApiError::Kind::Certificate));
        QVERIFY(m_server.exchanges().isEmpty());

        QSslConfiguration trusted = usual;
        trusted.addCaCertificate(certificate);
        QSslConfiguration::setDefaultConfiguration(trusted);
        const auto restore
            = qScopeGuard([&] { QSslConfiguration::setDefaultConfiguration(usual); });
        Client trusting;
        trusting.setConnection(connection);
        QVERIFY(WatchedReply(trusting).succeeds());
    }

    void usesTheSystemProxy()
    {
#ifdef Q_OS_MACOS
        QSKIP("macOS takes its proxy from System Settings.");
#endif
        QTcpServer proxy;
        relayFrom(proxy);
        const QByteArray previous = qgetenv("http_proxy");
        qputenv("http_proxy", "http://127.0.0.1:" + QByteArray::number(proxy.serverPort()));
        const auto restore = qScopeGuard([&] {
            previous.isEmpty() ? qunsetenv("http_proxy") : qputenv("http_proxy", previous);
        });
        // Qt never proxies "localhost" or 127.0.0.1. This name is loopback too, but is proxied.
        const QString url = u"http://claude.localhost:%1"_s.arg(QUrl(m_server.url()).port());
        Client client;
        client.setConnection(connectionTo(url));
        QVERIFY(WatchedReply(client).succeeds());
        // Only a request to a proxy names the whole address.
        QCOMPARE(m_server.exchanges().at(0)["path"_L1].toString(), url + u"/v1/messages"_s);
    }
};

ASSAY_SUITE(NetworkTest)
#include "tst_network.moc"
