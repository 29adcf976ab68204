#include "execution/overlay.h"
#include "execution/package_name.h"
#include "execution/proxy.h"
#include "execution/proxy_request.h"
#include "session.h"
#include "support/suite.h"

#include <QHostAddress>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;

/// Nothing here opens a socket.
class PackageRulesTest : public QObject {
    Q_OBJECT

    static QString parsed(const QByteArray& authority)
    {
        const auto to = Destination::parse(authority, httpsPort);
        return to ? to->authority() : u"refused"_s;
    }

private slots:
    void readsADestinationOneWayOnly()
    {
        QCOMPARE(parsed("Index.Example.ORG"), u"index.example.org:443");
        QCOMPARE(parsed("10.1.2.3:8080"), u"10.1.2.3:8080");
        QCOMPARE(parsed("[0:0::1]:81"), u"[::1]:81");
        for (const QByteArray& bad :
            QByteArrayList{"", ":443", "a.example:0", "a.example:65536", "a.example.", "a..example",
                "a.example\n", "user@a.example", "a.example/x", "a%2eexample", "*.example",
                "\xc3\xbc.example", "2130706433", "0x7f.1", "127.1", "010.0.0.1", "[fe80::1%eth0]",
                "::1", QByteArray("bad.test\0.a.example", 19), QByteArray(64, 'a') + ".example"})
            QVERIFY2(parsed(bad) == u"refused", bad.constData());
    }

    void tellsTheScopeOfAnAddress()
    {
        using enum AddressScope;
        const QList<std::pair<AddressScope, QString>> cases{
            {Public, u"1.2.3.4 172.32.0.1 100.128.0.1 2a00::1 ::ffff:1.2.3.4 64:ff9b::102:304"_s},
            {Private,
                u"10.0.0.1 172.31.255.255 192.168.1.1 100.64.0.1 198.18.0.1 fd00::1 "
                "::ffff:10.0.0.1 64:ff9b::a00:1 2002:c0a8:101:: 2001:0:1::"_s},
            {Loopback, u"127.0.0.1 127.9.9.9 ::1 ::ffff:127.0.0.1"_s},
            {Barred,
                u"0.0.0.0 169.254.0.9 224.0.0.1 255.255.255.255 :: fe80::1 ff02::1 "
                "::ffff:169.254.0.9 ::10.0.0.1"_s}};
        for (const auto& [scope, addresses] : cases) {
            for (const QString& address : addresses.split(u' '))
                QVERIFY2(scopeOf(QHostAddress(address)) == scope, qPrintable(address));
        }
    }

    void matchesHostAndPortExactly()
    {
        const Destination listed{u"a.example"_s, httpsPort};
        QVERIFY(!Allowlist().find(listed, true));
        QVERIFY(!Allowlist::ofDomains({u"*"_s, QString(), u"*.example"_s}).find(listed, true));
        const auto list = Allowlist::ofDomains({u"a.example"_s, u"b.example:8080"_s});
        QVERIFY(list.find(listed, true));
        QVERIFY(list.find({u"b.example"_s, 8080}, false));
        QVERIFY(!list.find(listed, false));
        for (const Destination& other :
            {Destination{u"a.example"_s, httpPort}, {u"upload.a.example"_s, httpsPort},
                {u"a.example.test"_s, httpsPort}, {u"b.example"_s, httpsPort}})
            QVERIFY2(!list.find(other, true), qPrintable(other.text()));
    }

    void trustsAFileHostLessThanTheIndex()
    {
        using enum AddressScope;
        Allowlist list;
        QVERIFY(!list.admitIndex(QUrl(u"file:///wheels"_s)));
        QVERIFY(list.admitIndex(QUrl(u"http://me:word@mirror.example:3141/simple"_s)));
        QVERIFY(list.admitFileHost(QUrl(u"http://mirror.example:3141"_s)));
        for (const char* link : {"http://files.example", "https://files.example:444",
                 "https://10.0.0.1", "http://mirror.example:22"})
            QVERIFY2(!list.admitFileHost(QUrl(QString::fromLatin1(link))), link);
        for (int host = 1; host <= 5; ++host)
            QCOMPARE(list.admitFileHost(QUrl(u"https://files%1.example"_s.arg(host))), host <= 4);

        const auto index = list.find({u"mirror.example"_s, 3141}, false).value();
        const auto files = list.find({u"files1.example"_s, httpsPort}, true).value();
        QVERIFY(list.mayDial(index, Private) && list.mayDial(index, Loopback));
        QVERIFY(!list.mayDial(index, Barred));
        list.noteDialled(index, Public);
        QVERIFY(list.mayDial(files, Public));
        QVERIFY(!list.mayDial(files, Private));
        list.noteDialled(index, Private);
        QVERIFY(list.mayDial(files, Private));
        QVERIFY(!list.mayDial(files, Loopback));
    }

    void passesOnOnlyTheCheckedHost()
    {
        const auto request
            = ProxyRequest::parse("GET http://a.example:81/x?y HTTP/1.1\r\n"
                                  "HOST: b.example\r\nProxy-Authorization: z\r\nAccept: */*");
        QCOMPARE(request.value().forServer(),
            "GET /x?y HTTP/1.1\r\nHost: a.example:81\r\nConnection: close\r\nAccept: */*\r\n\r\n");
        for (const char* bad : {"", "CONNECT a.example HTTP/1.1", "GET /x HTTP/1.1",
                 "GET ftp://a.example/ HTTP/1.1", "GET http://a.example@b.example/ HTTP/1.1",
                 "GET http://a.example/ HTTP/1.1\r\nX: y\nHost: b.example"})
            QVERIFY2(!ProxyRequest::parse(bad), bad);
    }

    void choosesTheUpstreamProxy()
    {
        const UpstreamProxies proxies{UpstreamProxies::parse(u"plain.example:81"_s),
            UpstreamProxies::parse(u"http://secure.example"_s), {u".inside.example"_s}};
        QCOMPARE(proxies.choose({u"a.example"_s, 80}, false).port(), 81);
        QCOMPARE(proxies.choose({u"notinside.example"_s, 443}, true).host(), u"secure.example");
        QVERIFY(proxies.choose({u"a.inside.example"_s, 443}, true).isEmpty());
    }

    void takesOnlyNamesAndVersions()
    {
        QCOMPARE(PackageName::parse({u" Word_List "_s, u"word.list"_s, u"a==1.0rc1"_s}).value(),
            (QStringList{u"word-list"_s, u"a==1.0rc1"_s}));
        for (const QString& bad :
            {u"--index-url=x"_s, u"-e"_s, u"a @ http://b"_s, u"./a"_s, u"a.whl"_s, u"a>=1"_s,
                u"a[b]"_s, u"a;b"_s, u"a\nb"_s, u"p\u0430ndas"_s, u""_s, QString(101, u'a')})
            QVERIFY2(!PackageName::parse({bad}), qPrintable(bad));
        QVERIFY(!PackageName::parse({}));
        QVERIFY(!PackageName::parse(PackageName::split(u"a b c d e, f,g h i j k"_s)));
    }

    void guessesThePackageOfAFailedImport()
    {
        const auto guess = [](const char* message, const QString& name = u"ModuleNotFoundError"_s) {
            return PackageName::forFailedImport({name, QString::fromLatin1(message)});
        };
        QCOMPARE(guess("No module named 'word_list'"), u"word-list");
        QCOMPARE(guess("No module named 'bs4'"), u"beautifulsoup4");
        QCOMPARE(guess("`Import lxml` failed.  Use pip", u"ImportError"_s), u"lxml");
        QCOMPARE(guess("No module named 'pandas.nothing'"), QString());
        QCOMPARE(guess("No module named 'tkinter'"), QString());
        QCOMPARE(guess("No module named 'lone'", u"ValueError"_s), QString());
    }

    void opensVersion1OfTheListAndRemovesWithCare()
    {
        const QTemporaryDir dir;
        QVERIFY(QFile::copy(
            test::sourceDir() + u"/tests/execution/fixtures/packages-v1/packages.json"_s,
            dir.filePath(u"packages.json"_s)));
        QVERIFY(QDir(dir.path()).mkdir(u"word-list-0.3-9qd0f"_s));
        Overlay overlay(dir.path());
        QCOMPARE(overlay.packages().value(0).pinned(), u"greeter==2.0");
        QCOMPARE(overlay.packages().value(0).installedAt.date(), QDate(2026, 3, 1));
        QVERIFY(overlay.leftovers().isEmpty());
        QVERIFY(overlay.remove(u"word-list"_s).error().message.contains(u"greeter needs it"));
        QCOMPARE(overlay.remove(u"greeter"_s).value().size(), 2);
        QCOMPARE(Overlay(dir.path()).leftovers().size(), 1);
    }

    void leavesAListThatItCannotReadAlone()
    {
        const QTemporaryDir dir;
        QVERIFY(QDir(dir.path()).mkpath(u"real/kept"_s));
        for (const char* list : {"{", R"({"version":2,"packages":[]})",
                 R"({"version":1,"packages":[{"name":"a","version":"1","folder":"../x"}]})"}) {
            test::writeFile(dir.filePath(u"real/packages.json"_s), list);
            Overlay overlay(dir.filePath(u"real"_s));
            QVERIFY2(overlay.problem() && overlay.leftovers().isEmpty(), list);
            QVERIFY(!overlay.adopt({}, {}, {}));
        }
        QVERIFY(QFile::remove(dir.filePath(u"real/packages.json"_s)));
        QVERIFY(QFile::link(dir.filePath(u"real"_s), dir.filePath(u"link"_s)));
        QCOMPARE(Overlay(dir.filePath(u"real"_s)).leftovers().size(), 1);
        QVERIFY(Overlay(dir.filePath(u"link"_s)).leftovers().isEmpty());
    }
};

ASSAY_SUITE(PackageRulesTest)
#include "tst_package_rules.moc"
