#include "core/hashing.h"
#include "download_suite.h"

#include <QSignalSpy>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class DownloadTest : public DownloadSuite {
    Q_OBJECT

    const QByteArray m_sales = "region,amount\nnorth,10\nsouth,32\n";

    void beginStalled()
    {
        QSignalSpy progress(&*m_download, &Download::progressed);
        begin(request(u"/files/stalls"_s));
        QTRY_VERIFY_WITH_TIMEOUT(!progress.isEmpty() && progress.last()[0].toInt() > 0, patienceMs);
        QCOMPARE(allEntriesOf(m_project->dir() + u"/run"_s).size(), 1);
        QCOMPARE(allEntriesOf(workspace()), QStringList());
    }

public:
    DownloadTest()
        : DownloadSuite(Kind::File)
    {
    }

private slots:
    void init() { open(); }
    void cleanup() { close(); }

    void bringsAFileUnderTheApprovedName()
    {
        QList<ConnectionAttempt> attempts;
        connect(&*m_download, &Download::connectionDecided, this,
            [&](const ConnectionAttempt& attempt) { attempts.append(attempt); });
        const DownloadRequest wanted = request(u"/files/sales.csv?für=a b&sign=x%2Fy%3D#top"_s);
        const auto got = fetch(wanted);
        QCOMPARE(told(got), u"sales.csv"_s);
        QCOMPARE(allEntriesOf(workspace()), {u"sales.csv"_s});
        QCOMPARE(readFile(workspace() + u"/sales.csv"_s), m_sales);
        QCOMPARE(got->bytes, m_sales.size());
        QCOMPARE(got->sha256OrCommit, sha256(m_sales));
        QCOMPARE(asked(), {wanted.address()});
        QCOMPARE(attempts.size(), 1);
        QCOMPARE(attempts[0].to.port, wanted.url.port());
    }

    void checksTheCertificate()
    {
        const DownloadRequest wanted = request(m_server.secureOrigin() + u"/files/large.bin"_s);
        QCOMPARE(told(fetch(wanted)), u"large.bin"_s);
        QCOMPARE(QFileInfo(workspace() + u"/large.bin"_s).size(), 3 << 20);
        qunsetenv("SSL_CERT_FILE");
        QCOMPARE(told(fetch(wanted)),
            u"user: The certificate of %1 is not trusted."_s.arg(m_server.secureOrigin()));
        QCOMPARE(asked(), {wanted.address()});
    }

    void reachesAPrivateHostOnlyOnceItIsListed()
    {
        const DownloadRequest wanted = request(m_server.otherOrigin() + u"/files/sales.csv"_s);
        QVERIFY(told(fetch(wanted)).contains(u"is not a public host"));
        QCOMPARE(asked(), QStringList());
        QVERIFY(m_tokens->addHost(m_server.otherOrigin()));
        QCOMPARE(told(fetch(wanted)), u"sales.csv"_s);
    }

    void followsARedirectOnlyWithinTheHost()
    {
        QVERIFY(m_tokens->addHost(m_server.otherOrigin()));
        const QString target = m_server.otherOrigin() + u"/files/sales.csv?sign=a%2Fb"_s;
        const QString error = told(fetch(request(u"/elsewhere/files/sales.csv?sign=a%2Fb"_s)));
        QVERIFY2(error.startsWith(u"claude: ") && error.endsWith(target), qPrintable(error));
        QCOMPARE(asked().filter(m_server.otherOrigin()), QStringList());
        QCOMPARE(told(fetch(request(u"/moved/moved/files/sales.csv"_s))), u"sales.csv"_s);
    }

    void keepsNothingOfAFailure_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* path, const char* expected) {
            QTest::newRow(path) << QString::fromLatin1(path) << QString::fromLatin1(expected);
        };
        row("/files/missing", "^claude: .* answered with status 404");
        row("/private/files/sales.csv", "^claude: .* answered with status 401");
        row("/files/loops", "^claude: .* again and again");
        row("/files/to-ftp", "^claude: .* an address that cannot be used");
        row("/files/cut", "^user: .* cut off");
        row("/files/cut-chunk", "^user: .* cut off");
        row("/files/promises-much", "^claude: .* limit of 1 MB");
        row("/files/unmeasured", "^claude: .* limit of 1 MB");
    }

    void keepsNothingOfAFailure()
    {
        QFETCH(QString, path);
        QFETCH(QString, expected);
        DownloadRequest wanted = request(path);
        wanted.limits.bytes = 1 << 20;
        const QString error = told(fetch(wanted));
        QVERIFY2(error.contains(QRegularExpression(expected)), qPrintable(error));
        QVERIFY(!error.contains(u"Words"));
        QCOMPARE(allEntriesOf(workspace()), QStringList());
    }

    void takesAFileOfExactlyTheLimit()
    {
        DownloadRequest wanted = request(u"/files/unmeasured"_s);
        wanted.limits.bytes = 3 << 20;
        QCOMPARE(told(fetch(wanted)), u"unmeasured"_s);
    }

    void takesAnUnannouncedEndOfTlsForACut()
    {
        const QString error
            = told(fetch(request(m_server.secureOrigin() + u"/files/unmeasured"_s)));
        QVERIFY2(error.contains(u"cut off"), qPrintable(error));
    }

    void givesUpOnASilentOrSlowServer()
    {
        DownloadRequest wanted = request(u"/files/stalls"_s);
        wanted.limits.silentSeconds = 1;
        QVERIFY(told(fetch(wanted)).contains(u"sent nothing for 1"));
        wanted.limits = {.seconds = 1};
        QVERIFY(told(fetch(wanted)).contains(u"stopped after 1"));
        QCOMPARE(allEntriesOf(workspace()), QStringList());
    }

    void replacesNothingAndFollowsNoLink()
    {
        const QString canary = m_home->filePath(u"canary"_s);
        const QString absent = m_home->filePath(u"absent"_s);
        writeFile(canary, "canary");
        writeFile(workspace() + u"/sales.csv"_s, "mine");
        QVERIFY(QFile::link(canary, workspace() + u"/sales-2.csv"_s));
        QVERIFY(QFile::link(absent, workspace() + u"/sales-3.csv"_s));
        QCOMPARE(told(fetch(request(u"/files/sales.csv"_s))), u"sales-4.csv"_s);
        QCOMPARE(readFile(workspace() + u"/sales-4.csv"_s), m_sales);
        QCOMPARE(readFile(workspace() + u"/sales.csv"_s), "mine");
        QCOMPARE(readFile(canary), "canary");
        QVERIFY(!QFile::exists(absent));

        DownloadRequest unchecked = request(u"/files/sales.csv"_s);
        unchecked.name = u"../../absent"_s;
        QVERIFY(told(fetch(unchecked)).contains(u"That name cannot be used"));
    }

    void sendsATokenOnlyToItsOwnHost()
    {
        saveToken(m_server.origin(), m_server.token());
        QCOMPARE(told(fetch(request(u"/moved/private/files/sales.csv"_s))), u"sales.csv"_s);
        QVERIFY(!fetch(request(u"/elsewhere/private/files/sales.csv"_s)));
        QVERIFY(!fetch(request(m_server.secureOrigin() + u"/private/files/sales.csv"_s)));
        QCOMPARE(asked().size(), 4);
        QCOMPARE(asked().filter(u"with login"_s), asked().filter(m_server.origin() + u'/'));

        saveToken(m_server.secureOrigin(), u"reader:"_s + m_server.token());
        QCOMPARE(told(fetch(request(m_server.secureOrigin() + u"/private/files/sales.csv"_s))),
            u"sales-2.csv"_s);
    }

    void keepsATokenFromAnotherProxy()
    {
        saveToken(m_server.origin(), m_server.token());
        qputenv("http_proxy", m_server.otherOrigin().toLatin1());
        const auto restore = qScopeGuard([] { qunsetenv("http_proxy"); });
        QCOMPARE(told(fetch(request(u"/private/files/sales.csv"_s))), u"sales.csv"_s);
        QCOMPARE(asked().filter(m_server.otherOrigin()), QStringList());
    }

    void refusesAnAnswerThatRepeatsTheToken()
    {
        QCOMPARE(told(fetch(request(u"/files/echoes"_s))), u"echoes"_s);
        saveToken(m_server.origin(), m_server.token());
        for (const QString& path : {u"/files/echoes"_s, u"/files/echoes-in-redirect"_s}) {
            QCOMPARE(told(fetch(request(path))),
                u"user: The answer of %1 holds your token, so nothing was kept."_s.arg(
                    m_server.origin()));
        }
        QCOMPARE(allEntriesOf(workspace()), {u"echoes"_s});
    }

    void cancelsAtAnyMomentAndRunsOneAtATime()
    {
        begin(request(u"/files/sales.csv"_s));
        m_download->cancel();
        QVERIFY(told(outcome()).startsWith(u"cancelled: "));
        QCOMPARE(asked(), QStringList());

        beginStalled();
        QVERIFY(told(fetch(request(u"/files/sales.csv"_s))).contains(u"Another download"));
        m_outcome.reset();
        m_download->cancel();
        QVERIFY(told(outcome()).startsWith(u"cancelled: "));
        QCOMPARE(told(fetch(request(u"/files/sales.csv"_s))), u"sales.csv"_s);
        QCOMPARE(allEntriesOf(workspace()), {u"sales.csv"_s});
    }

    void leavesNothingWhenDestroyed()
    {
        beginStalled();
        m_download.reset();
        QTRY_COMPARE_WITH_TIMEOUT(
            allEntriesOf(m_project->dir() + u"/run"_s), QStringList(), patienceMs);
        QVERIFY(!m_outcome);
        QCOMPARE(allEntriesOf(workspace()), QStringList());
    }
};

ASSAY_SUITE(DownloadTest)
#include "tst_download.moc"
