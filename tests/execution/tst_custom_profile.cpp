#include "core/paths.h"
#include "session.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocalServer>
#include <QLocalSocket>
#include <QTcpServer>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class CustomProfileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;

    QString path(const QString& name) const { return QDir(m_dir.path()).canonicalPath() + name; }

    /// "worked", or which exception was raised.
    static QString outcome(Kernel& kernel, const QString& statement)
    {
        QString found;
        connect(
            &kernel, &Kernel::finished, &kernel,
            [&found](const StepResult& result) {
                found = result.status == StepResult::Status::Ok ? u"worked"_s
                                                                : result.error.name + u" raised"_s;
            },
            Qt::SingleShotConnection);
        kernel.execute({u"import os, socket, urllib.request\n"_s + statement});
        return QTest::qWaitFor([&] { return !found.isEmpty(); }, patienceMs) ? found : QString();
    }

    KernelOptions optionsFor(const Profile& profile) const
    {
        QDir().mkpath(path(u"/tables"_s));
        QDir().mkpath(path(u"/workspace"_s));
        return {profile, path(u"/tables"_s), path(u"/workspace"_s)};
    }

private slots:
    void readsVersion1()
    {
        QFile file(sourceDir() + u"/tests/execution/fixtures/custom_profile_v1.json"_s);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject saved = QJsonDocument::fromJson(file.readAll()).object();
        const Profile profile = Profile::custom(saved);
        QCOMPARE(profile.limits().cpuSeconds, 45);
        QCOMPARE(profile.limits().diskBytes, qint64(8) << 30);
        QCOMPARE(profile.toJson(), saved);
    }

    void damagedValuesGrantNothing()
    {
        const QJsonObject damaged{{u"version"_s, 1}, {u"seconds"_s, 0}, {u"memory_bytes"_s, -1},
            {u"processes"_s, u"many"_s}, {u"disk_bytes"_s, 1e300},
            {u"domains"_s, QJsonArray{u"*"_s, u""_s}}};
        QCOMPARE(Profile::custom(damaged), Profile::custom());
        QCOMPARE(Profile::custom({{u"version"_s, 2}, {u"domains"_s, QJsonArray{u"a.invalid"_s}}}),
            Profile::custom());
    }

    void aDomainIsOneWholeName()
    {
        for (const char* good : {"example.org", "a-b.xn--p1ai", "localhost:8080"})
            QVERIFY2(Profile::validateDomain(QString::fromUtf8(good)), good);
        for (const char* bad : {"", "*.example.org", ".org", "example.org.", "example.org/a", "a b",
                 "https://example.org", "example.org:0", "example.org:65536", "example.org\n"})
            QVERIFY2(!Profile::validateDomain(QString::fromUtf8(bad)), bad);
    }

    void someFoldersCannotBeShared()
    {
        QVERIFY(Profile::validateFolder(m_dir.path()));
        QVERIFY(QFile::link(u"/"_s, path(u"/root"_s)));
        const QString own = QFileInfo(Paths::fromEnvironment().projects).path();
        for (const QString& bad :
            {u"/"_s, u"/dev"_s, u"."_s, path(u"/root"_s), path(u"/no"_s), own})
            QVERIFY2(!Profile::validateFolder(bad), qPrintable(bad));

        Profile profile = Profile::custom();
        profile.folders = QStringList{path(u"/no"_s)};
        const QString message = Session(profile).run(u"1"_s).message;
        QVERIFY2(message.contains(path(u"/no does not exist"_s)), qPrintable(message));
    }

    void cpuLimitCountsWorkButNotWaiting()
    {
        Profile profile = Profile::custom();
        profile.cpuSeconds = 1;
        profile.seconds = patienceMs / 1000.0;
        Session session(profile);
        QCOMPARE(textOf(session.run(u"import time\nkept = 7\ntime.sleep(1.2)"_s)), QString());
        const SandboxUsage before = session.usage();
        const StepResult spun = session.run(u"held = b'x' * (50 << 20)\nwhile True: pass"_s);
        QCOMPARE(spun.statusName(), u"timeout"_s);
        QCOMPARE(spun.message,
            u"The step hit the CPU limit of the Custom profile (1 s of processor time).");
        QCOMPARE(textOf(session.run(u"kept"_s)), u"7"_s);

        const SandboxUsage after = session.usage();
        QVERIFY(after.cpuSeconds - before.cpuSeconds >= 0.9);
        QVERIFY(after.memoryBytes - before.memoryBytes >= 45 << 20);
    }

    void extraFoldersAreOnlyRead()
    {
        writeFile(path(u"/shared/notes"_s), "text");
        QLocalServer listener;
        QVERIFY(listener.listen(path(u"/shared/socket"_s)));
        const QString read = u"open('%1').read()"_s.arg(path(u"/shared/notes"_s));
        const QString write = u"open('%1', 'a')"_s.arg(path(u"/shared/notes"_s));
        const QString call
            = u"socket.socket(socket.AF_UNIX).connect('%1')"_s.arg(listener.fullServerName());
        QCOMPARE(
            runOutside({realRuntime().python, u"-c"_s, u"import socket;"_s + write + u';' + call}),
            QString());

        Profile profile = Profile::custom();
        profile.folders = QStringList{path(u"/shared"_s)};
        KernelOptions options = optionsFor(profile);
        Kernel sharing(realRuntime(), options);
        options.profile.folders.clear();
        Kernel withholding(realRuntime(), options);
        withholding.start();
        QCOMPARE(outcome(sharing, read), u"worked"_s);
        QVERIFY(outcome(sharing, write).endsWith(u"Error raised"));
        QCOMPARE(outcome(sharing, call), u"PermissionError raised"_s);
        QVERIFY(outcome(withholding, read).endsWith(u"Error raised"));
        QVERIFY(sharing.protection().mechanisms.contains(u"shared_folders"));
        QVERIFY(!withholding.protection().mechanisms.contains(u"shared_folders"));
    }

    void theProxyIsTheOnlyRouteAndNeedsADomain()
    {
        QLocalServer proxy;
        QVERIFY(proxy.listen(path(u"/proxy"_s)));
        connect(&proxy, &QLocalServer::newConnection, &proxy, [&proxy] {
            QLocalSocket* client = proxy.nextPendingConnection();
            connect(client, &QLocalSocket::readyRead, client,
                [client] { client->write(client->readAll().toUpper()); });
        });
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        const QString viaProxy = uR"(
relay = socket.create_connection(('127.0.0.1', int(os.environ['HTTPS_PROXY'].split(':')[2])))
relay.sendall(b'ping')
assert relay.recv(4, socket.MSG_WAITALL) == b'PING')"_s;
        const QString direct
            = u"socket.create_connection(('127.0.0.1', %1))"_s.arg(listener.serverPort());
        QCOMPARE(
            runOutside({realRuntime().python, u"-c"_s, u"import socket;"_s + direct}), QString());

        KernelOptions options = optionsFor(Profile::custom());
        options.proxySocket = proxy.fullServerName();
        Kernel offline(realRuntime(), options);
        offline.start();
        options.profile.domains = QStringList{u"data.invalid"_s};
        Kernel online(realRuntime(), options);
        QCOMPARE(outcome(online, viaProxy), u"worked"_s);
        QVERIFY(outcome(online, direct).endsWith(u"Error raised"));
        QCOMPARE(outcome(offline, viaProxy), u"KeyError raised"_s);
        QCOMPARE(outcome(offline, direct), u"PermissionError raised"_s);
        QVERIFY(online.protection().hasProxy() && !offline.protection().hasProxy());
    }
};

ASSAY_SUITE(CustomProfileTest)
#include "tst_custom_profile.moc"
