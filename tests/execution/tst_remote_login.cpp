#include "core/settings.h"
#include "server_bench.h"
#include "session.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace assay;
using namespace assay::test;
using namespace Qt::StringLiterals;

namespace {

QString refusalOf(const ServerBench& bench)
{
    const Result<ServerCheck> check = bench.check();
    return check ? u"(accepted)"_s : check.error().text();
}

} // namespace

class RemoteLoginTest : public QObject {
    Q_OBJECT

private slots:
    void readsStoredServers()
    {
        const QTemporaryDir home;
        Settings settings(Paths::under(home.path()));
        const QJsonObject sample = QJsonDocument::fromJson(R"({"version": 1, "servers": {"big": {
            "host": "::1", "user": "ada", "port": 2222, "identity": "~/my keys/big",
            "config": "/etc/other", "assay": "~/assay/bin/assay", "host_key": "ssh-ed25519 AAAA"}}})")
                                       .object();
        settings.setServers(sample);
        QCOMPARE(serverNames(settings), QStringList{u"big"_s});
        const Server server = Server::fromJson(u"big"_s, serverNamed(u"big"_s, settings));
        QCOMPARE(server.address(), u"ada@[::1]:2222");
        QCOMPARE(server.backend(), Backend::named(u"ssh:big"_s, settings));
        dropServer(server.name, settings);
        QVERIFY(!Backend::named(u"ssh:big"_s, settings).launch(realRuntime(), {}));
        QVERIFY(saveServer(server, settings));
        QCOMPARE(settings.servers(), sample);
    }

    void noFieldBecomesAnOptionOrShellText()
    {
        const QJsonObject good{{u"host"_s, u"127.0.0.1"_s}};
        const auto launches = [](const QString& id, const QJsonObject& settings) {
            return Backend{id, settings}.launch(realRuntime(), {}).has_value();
        };
        QVERIFY(launches(u"ssh:größer-1"_s, good));
        for (const QString& text : {u"-oPort=1"_s, u"a b"_s, u"a;b"_s, u"/a$(b)"_s, u"/a\nb"_s,
                 u"a\n"_s, u"/a\"b"_s, u"/%h"_s, u"`a`"_s}) {
            QVERIFY2(!launches(u"ssh:"_s + text, good), qPrintable(text));
            for (const char* field : {"host", "user", "identity", "config", "assay", "host_key"}) {
                QJsonObject bad = good;
                bad.insert(
                    QLatin1StringView(field), qstrcmp(field, "host_key") == 0 ? text + u' ' : text);
                QVERIFY2(!launches(u"ssh:test"_s, bad), field + text.toUtf8());
            }
        }
    }

    void trustsOnlyAConfirmedOrKnownHostKey()
    {
        SshServer sshd;
        ASSAY_START_SSHD(sshd);
        writeFile(sshd.path(u"lax"_s),
            "StrictHostKeyChecking no\nNoHostAuthenticationForLocalhost yes\nInclude "
                + sshd.path(u"config"_s).toUtf8());
        ServerBench bench(sshd);
        const QString key = bench.server().hostKey;
        bench.set(u"config"_s, sshd.path(u"lax"_s));
        bench.set(u"host_key"_s, QString());

        QVERIFY(bench.command(u"true"_s).message.contains(u"is not known"));
        const Result<ServerCheck> unknown = bench.check();
        QCOMPARE(unknown.value().offeredKey, key);
        QCOMPARE(unknown->fingerprint,
            runOutside({u"ssh-keygen"_s, u"-lf"_s, sshd.path(u"host_key.pub"_s)}).split(u' ')[1]);
        QVERIFY(!QFile::exists(sshd.path(u"known_hosts"_s)));

        const QString other = sshd.makeKey(u"other"_s);
        const auto know = [&](const QString& known) {
            writeFile(sshd.path(u"known_hosts"_s),
                u"[127.0.0.1]:%1 %2\n"_s.arg(sshd.port()).arg(known).toUtf8());
        };
        know(other);
        QVERIFY(refusalOf(bench).contains(u"has changed"));
        know(key);
        bench.set(u"host_key"_s, other);
        QVERIFY(bench.command(u"true"_s).message.contains(u"has changed"));
        QCOMPARE(sshd.logins(), 0);

        bench.set(u"host_key"_s, QString());
        QCOMPARE(bench.check().value().protection.server, u"test");
    }

    void forwardsNothingWhateverTheConfigurationSays()
    {
        SshServer sshd;
        ASSAY_START_SSHD(sshd);
        QProcess agent;
        agent.start(u"ssh-agent"_s, {u"-D"_s, u"-a"_s, sshd.path(u"agent"_s)});
        const auto stopAgent = qScopeGuard([&] {
            agent.terminate();
            agent.waitForFinished();
            qunsetenv("ASSAY_TEST_SENT");
        });
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(sshd.path(u"agent"_s)), patienceMs);
        qputenv("ASSAY_TEST_SENT", "1");
        ServerBench bench(sshd);
        const Server server = bench.server();
        const QString config = sshd.path(u"generous"_s);
        writeFile(config,
            u"IdentityAgent %1/agent\nForwardAgent yes\nSendEnv ASSAY_TEST_*\n"
            "SetEnv ASSAY_TEST_SET=1\nLocalForward %1/made-local %1/agent\n"
            "RemoteForward %1/made-remote %1/agent\nPermitLocalCommand yes\n"
            "LocalCommand touch %1/made-command\nStrictHostKeyChecking accept-new\n"
            "Include %1/config\n"_s.arg(sshd.path(u"."_s))
                .toUtf8());
        bench.set(u"config"_s, config);
        bench.serveWith(
            u"env > %1\nexec %2 serve"_s.arg(sshd.path(u"seen"_s), server.assay).toUtf8());
        const auto forwarded = [&] {
            const QByteArray seen = bench.contents(sshd.path(u"seen"_s));
            return seen.count("ASSAY_TEST_") + seen.count("SSH_AUTH_SOCK")
                + QDir(sshd.path(u"."_s))
                      .entryList({u"made-*"_s}, QDir::Files | QDir::System)
                      .size();
        };

        QCOMPARE(textOf(bench.command(u"echo ran"_s)), u"ran");
        QCOMPARE(forwarded(), 0);
        runOutside({u"ssh"_s, u"-nF"_s, config, u"-i"_s, server.identity, u"-p"_s,
            QString::number(server.port), server.host, u"env > "_s + sshd.path(u"seen"_s)});
        QCOMPARE(forwarded(), 6);
    }

    void namesEachReasonForNotRunning()
    {
        SshServer sshd;
        ASSAY_START_SSHD(sshd);
        ServerBench bench(sshd);
        bench.serveWith("echo Welcome; exec " + bench.server().assay.toUtf8() + " serve");
        QCOMPARE(refusalOf(bench), u"(accepted)");

        const auto says = [&bench](const char16_t* part) {
            const QString refusal = refusalOf(bench);
            return refusal.contains(QStringView(part)) ? QString() : refusal;
        };
        bench.serveWithFault("no_sandbox");
        QCOMPARE(says(u"its sandbox did not start (/missing"), u"");
        bench.serveWithFault("release");
        QCOMPARE(says(u"another version of Assay (99."), u"");
        bench.serveWithFault("protocol");
        QCOMPARE(says(u"another version of Assay"), u"");
        bench.serveWith("exit 2");
        QCOMPARE(says(u"an older version"), u"");
        bench.serveWith("echo no runtime >&2; exit 1");
        QCOMPARE(says(u"did not start on the server test (no runtime)"), u"");
        bench.set(u"assay"_s, sshd.path(u"missing"_s));
        QCOMPARE(says(u"Assay was not found"), u"");
        sshd.makeKey(u"stranger"_s);
        bench.set(u"identity"_s, sshd.path(u"stranger"_s));
        QCOMPARE(says(u"refused the login"), u"");
        // A listener of the test's own, which is no ssh server.
        QTcpServer mute;
        QVERIFY(mute.listen(QHostAddress::LocalHost));
        connect(&mute, &QTcpServer::newConnection, [&] { mute.nextPendingConnection()->close(); });
        bench.set(u"port"_s, mute.serverPort());
        QCOMPARE(says(u"could not be reached"), u"");

        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", bench.path(u"outside"_s).toUtf8());
        QCOMPARE(says(u"ssh is not installed"), u"");
    }
};

ASSAY_SUITE(RemoteLoginTest)
#include "tst_remote_login.moc"
