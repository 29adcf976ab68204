#include "download_suite.h"
#include "execution/download_fetcher.h"
#include "store/download_staging.h"

#include <QDirIterator>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class CloneTest : public DownloadSuite {
    Q_OBJECT

    QByteArray git(const QString& folder, const QString& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(workspace() + u'/' + folder);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.startCommand(u"git "_s + arguments);
        return process.waitForFinished(patienceMs) ? process.readAll().trimmed() : "no answer";
    }

public:
    CloneTest()
        : DownloadSuite(Kind::Repository)
    {
    }

private slots:
    void init() { open(); }
    void cleanup() { close(); }

    void bringsAShallowCloneWithAUsefulLog()
    {
        QVERIFY(QDir(workspace()).mkdir(u"reports"_s));
        const auto got = fetch(request(u"/git/reports.git"_s));
        QCOMPARE(told(got), u"reports-2"_s);
        QCOMPARE(got->sha256OrCommit, m_server.commit());
        QCOMPARE(got->files, 2);
        QCOMPARE(readFile(workspace() + u"/reports-2/sql/revenue.sql"_s), "select 120;\n");
        QCOMPARE(git(got->path, u"rev-list --count HEAD"_s), "100");
        QCOMPARE(git(got->path, u"status --short --branch"_s), "## main...origin/main");
        QCOMPARE(allEntriesOf(workspace() + u"/reports"_s), QStringList());
    }

    void takesABranchAfterARedirectWithinTheHost()
    {
        QCOMPARE(told(fetch(request(u"/moved/git/reports.git"_s, u"draft"_s))), u"reports"_s);
        QCOMPARE(readFile(workspace() + u"/reports/draft.sql"_s), "select 0;\n");
        QCOMPARE(told(fetch(request(u"/git/reports.git"_s, u"none"_s))),
            u"claude: The repository has no branch or tag named none."_s);
    }

    void namesARedirectElsewhere()
    {
        const QString error = told(fetch(request(u"/elsewhere/git/reports.git"_s)));
        QVERIFY2(error.endsWith(m_server.otherOrigin() + u"/git/reports.git"_s), qPrintable(error));
        QCOMPARE(asked().size(), 1);
    }

    void bringsNoLinkHookOrSubmodule()
    {
        QCOMPARE(told(fetch(request(u"/git/tricky.git"_s))), u"tricky"_s);
        const QDir clone(workspace() + u"/tricky"_s);
        QVERIFY(!QFileInfo(clone.filePath(u"link"_s)).isSymLink());
        QCOMPARE(readFile(clone.filePath(u"link"_s)), "../outside.txt");
        QCOMPARE(readFile(clone.filePath(u"model.bin"_s)), "a pointer\n");
        QCOMPARE(allEntriesOf(clone.filePath(u"part"_s)), QStringList());
        QVERIFY(!clone.exists(u".git/hooks"_s));
        QCOMPARE(asked().filter(u"/tricky.git/"_s), asked());
    }

    void clonesAPrivateRepositoryAndStoresNoToken()
    {
        const DownloadRequest wanted
            = request(m_server.secureOrigin() + u"/private/git/reports.git"_s);
        QVERIFY(told(fetch(wanted)).endsWith(u"answered with status 401."));
        saveToken(m_server.secureOrigin(), m_server.token());
        QCOMPARE(told(fetch(wanted)), u"reports"_s);
        QCOMPARE(git(u"reports"_s, u"remote get-url origin"_s), wanted.address().toLatin1());

        const QByteArray token = m_server.token().toLatin1();
        int searched = 0;
        for (QDirIterator each(
                 m_home->path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
            each.hasNext(); ++searched) {
            const QByteArray content = readFile(each.next());
            QVERIFY2(!content.contains(token)
                    && !content.contains(("x-access-token:" + token).toBase64()),
                qPrintable(each.filePath()));
        }
        QVERIFY(searched > 10);
    }

    void keepsNothingOfAFailedClone_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("expected");
        QTest::newRow("missing") << "/git/missing.git" << "answered with status 404";
        QTest::newRow("a file") << "/files/sales.csv" << "claude: There is no git repository";
        QTest::newRow("empty") << "/git/empty.git" << "claude: The repository is empty";
        QTest::newRow("severed") << "/severed/git/reports.git" << "user: The download was cut off";
        QTest::newRow("expanding") << "/git/expanding.git" << "limit of 1 MB";
        QTest::newRow("heavy") << "/git/heavy.git" << "limit of 1 MB";
        QTest::newRow("crowded") << "/git/crowded.git" << "limit of 200 files";
    }

    void keepsNothingOfAFailedClone()
    {
        QFETCH(QString, path);
        QFETCH(QString, expected);
        DownloadRequest wanted = request(path);
        wanted.limits = {.bytes = 1 << 20, .files = 200};
        const QString error = told(fetch(wanted));
        QVERIFY2(error.contains(expected), qPrintable(error));
        QCOMPARE(allEntriesOf(workspace()), QStringList());
    }

    void takesTheSameRepositoriesWithinTheLimits()
    {
        QCOMPARE(told(fetch(request(u"/git/expanding.git"_s))), u"expanding"_s);
        DownloadRequest wanted = request(u"/git/crowded.git"_s);
        wanted.limits.files = 300;
        QCOMPARE(fetch(wanted).value_or(Downloaded()).files, 300);
    }

    void distrustsWhatTheFetcherLeaves()
    {
        const QTemporaryDir staging;
        const QString content = DownloadFetcher::contentIn(staging.path());
        QVERIFY(QDir().mkpath(content + u"/.git"_s));
        writeFile(content + u"/a.sql"_s, "select 1;");
        const DownloadRequest wanted = request(u"/git/reports.git"_s);
        const auto inspect = [&](const DownloadRequest& as, const QString& commit) {
            return DownloadStaging::inspect(staging.path(), as, commit).has_value();
        };
        QVERIFY(inspect(wanted, m_server.commit()));
        QVERIFY(!inspect(wanted, u"Words of the server"_s));
        for (const DownloadLimits& limits : {DownloadLimits{.bytes = 8}, {.files = 0}}) {
            DownloadRequest tighter = wanted;
            tighter.limits = limits;
            QVERIFY(!inspect(tighter, m_server.commit()));
        }
        QVERIFY(QFile::link(content + u"/a.sql"_s, content + u"/.git/link"_s));
        QVERIFY(!inspect(wanted, m_server.commit()));
    }
};

ASSAY_SUITE(CloneTest)
#include "tst_clone.moc"
