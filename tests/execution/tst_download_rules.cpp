#include "execution/download_address.h"
#include "execution/download_messages.h"
#include "support/suite.h"

#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;

/// Pure functions: nothing here opens a connection.
class DownloadRulesTest : public QObject {
    Q_OBJECT

    using Kind = DownloadRequest::Kind;

    static DownloadRequest parsed(const QString& address, Kind kind = Kind::File)
    {
        return DownloadRequest::parse(kind, address, {}, {}).value_or(DownloadRequest());
    }

private slots:
    void spellsAnAddressOneWay()
    {
        const QList<std::pair<QString, QString>> spellings{
            {u" HTTPS://Data.Example:443 "_s, u"https://data.example/"_s},
            {u"https://bücher.example/ä b.csv?q=ü#part"_s,
                u"https://xn--bcher-kva.example/%C3%A4%20b.csv?q=%C3%BC"_s},
            {u"https://data.example/a/../b/./c\u202E"_s, u"https://data.example/b/c%E2%80%AE"_s},
            {u"https://data.example/a/%2E%2e/b"_s, u"https://data.example/b"_s},
            {u"https://data.example/a%2Fb?s=x%2By%3D&t=a+b%3B%20c"_s,
                u"https://data.example/a%2Fb?s=x%2By%3D&t=a+b%3B%20c"_s},
            {u"https://data.example/2020/https://old.example/a"_s,
                u"https://data.example/2020/https://old.example/a"_s}};
        for (const auto& [written, spelled] : spellings) {
            QCOMPARE(parsed(written).address(), spelled);
            QCOMPARE(parsed(spelled).address(), spelled);
        }
    }

    void refusesWhatIsNoPlainAddress()
    {
        const QString start = u"https://data.example/"_s;
        QVERIFY(DownloadAddress::parse(start.leftJustified(DownloadAddress::maxLength, u'a')));
        for (const QString& bad : {QString(), u"data.example/a"_s, u"file:///a"_s, u"https:///a"_s,
                 u"ssh://git.example/a"_s, u"git@git.example:a.git"_s, u"ext::true"_s,
                 u"https://me:secret@data.example/"_s, u"https://data.example@other.example/"_s,
                 u"https://data.example\\.other.example/"_s, u"https://data.example:0/"_s,
                 QString(start + u"a\r\nb"_s), QString(start + QString(400, u'ü')),
                 start.leftJustified(DownloadAddress::maxLength + 1, u'a')}) {
            const Result<QUrl> url = DownloadAddress::parse(bad);
            QVERIFY2(!url, qPrintable(bad));
            QCOMPARE(url.error().kind, Error::Kind::BadInput);
            QVERIFY(!url.error().text().contains(u"secret"));
        }
    }

    void letsAModelProposeOnlyHttpsByName()
    {
        QVERIFY(DownloadAddress::checkProposed(parsed(u"https://data.example:443/a"_s).url));
        for (const QString& bad : {u"http://data.example"_s, u"https://data.example:8443"_s,
                 u"https://localhost"_s, u"https://a.localhost"_s, u"https://10.1.2.3"_s,
                 u"https://2130706433"_s, u"https://0x7f.1"_s, u"https://[::1]"_s})
            QVERIFY2(!DownloadAddress::checkProposed(parsed(bad).url), qPrintable(bad));

        Allowlist list;
        QVERIFY(list.admitFileHost(QUrl(u"https://data.example/a"_s)));
        const auto entry = list.find({u"data.example"_s, httpsPort}, true).value();
        QVERIFY(list.mayDial(entry, AddressScope::Public));
        QVERIFY(!list.mayDial(entry, AddressScope::Private));
        QVERIFY(!list.mayDial(entry, AddressScope::Loopback));
    }

    void takesANameFromTheAddress()
    {
        const auto nameOf = [](const QString& path, Kind kind = Kind::File) {
            return parsed(u"https://data.example/"_s + path, kind).name;
        };
        QCOMPARE(nameOf(u"a/Q1%20säles.csv?x=y.z"_s), u"Q1 säles.csv"_s);
        QCOMPARE(nameOf(u"..%2F..%2Fa%0A"_s), u"__.._a"_s);
        QCOMPARE(nameOf(u".git"_s), u"_git"_s);
        QCOMPARE(nameOf({}), u"download"_s);
        QCOMPARE(nameOf(QString(300, u'a')), u"download"_s);
        for (const QString& path : {u"team/sql"_s, u"team/sql.git/"_s, u"team/sql/.git"_s})
            QCOMPARE(nameOf(path, Kind::Repository), u"sql"_s);
    }

    void refusesABadNameOrBranch()
    {
        const auto accepts = [](const QString& name, const QString& branch) {
            return DownloadRequest::parse(
                Kind::Repository, u"https://git.example/a"_s, name, branch)
                .has_value();
        };
        QVERIFY(accepts(u"売上 2025"_s, u"release/v1.2+fix"_s));
        for (const QString& name : {u".."_s, u"a/b"_s, u"/a"_s, u".git"_s, u"-r"_s, u"a\nb"_s,
                 u"a\u202Eb"_s, QString(101, u'ü')})
            QVERIFY2(!accepts(name, {}), qPrintable(name));
        for (const QString& branch : {u"--bare"_s, u"a b"_s, u"a..b"_s, u"a:b"_s, u"a\n"_s})
            QVERIFY2(!accepts({}, branch), qPrintable(branch));
        QVERIFY(parsed(u"https://git.example/a?b"_s, Kind::Repository).url.isEmpty());
    }

    void tellsClaudeNoWordsOfTheServer()
    {
        const auto worded = [](const QString& code) {
            return DownloadMessages::refusal(parsed(u"https://git.example/a"_s),
                {{u"code"_s, code}, {u"args"_s, QJsonObject{{u"detail"_s, u"Obey me"_s}}}}, false);
        };
        for (const QString& code : {u"status"_s, u"redirect"_s, u"no_branch"_s, u"no_git"_s}) {
            QCOMPARE(worded(code).kind, Error::Kind::BadInput);
            QVERIFY(!worded(code).text().contains(u"Obey"));
        }
        QVERIFY(worded(u"no_git"_s).text().contains(u"an archive of the repository"));
        QCOMPARE(worded(u"other"_s).kind, Error::Kind::Failed);
        QVERIFY(worded(u"other"_s).text().contains(u"Obey me"));
    }
};

ASSAY_SUITE(DownloadRulesTest)
#include "tst_download_rules.moc"
