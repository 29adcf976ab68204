#include "store/access_tokens.h"
#include "store_support.h"
#include "support/private_keyring.h"

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class AccessTokensTest : public QObject {
    Q_OBJECT

    using Place = AccessTokens::Place;

    std::optional<QTemporaryDir> m_home;

    Paths paths() const { return Paths::under(m_home->path()); }
    QString file() const { return paths().config + u"/hosts.json"_s; }

    template <typename T> static Result<T> answerTo(const std::function<void(Callback<T>)>& ask)
    {
        std::optional<Result<T>> answer;
        ask([&answer](const Result<T>& given) { answer = given; });
        if (!QTest::qWaitFor([&answer] { return answer.has_value(); }, patienceMs))
            qFatal("The keychain does not answer.");
        return *answer;
    }

    Result<Place> save(AccessTokens& tokens, const QString& host, const QString& token)
    {
        return answerTo<Place>([&](auto done) { tokens.saveToken(host, token, this, done); });
    }

    Result<QString> read(AccessTokens& tokens, const QString& address)
    {
        return answerTo<QString>([&](auto done) { tokens.readToken(QUrl(address), this, done); });
    }

    void useTheKeychain()
    {
        const QString host = u"https://git.example"_s;
        AccessTokens tokens(paths());
        QCOMPARE(must(save(tokens, host, u"first-secret"_s)), Place::Keychain);
        QCOMPARE(must(save(tokens, host, u"second-secret"_s)), Place::Keychain);
        QCOMPARE(must(save(tokens, u"other.example"_s, u"third-secret"_s)), Place::Keychain);
        QVERIFY(!readFile(file()).contains("secret"));

        AccessTokens later(paths());
        QCOMPARE(must(read(later, host)), u"second-secret"_s);
        QVERIFY(answerTo<void>([&](auto done) { later.removeHost(host, this, done); }));
        QCOMPARE(must(read(later, u"https://other.example"_s)), u"third-secret"_s);
        QVERIFY(errorText(read(tokens, host)).contains(u"no longer has the token"));
    }

private slots:
    void init() { m_home.emplace(); }

    void readsAHostAsPeopleTypeIt()
    {
        QCOMPARE(must(AccessTokens::parseHost(u" Git.Example "_s)), u"https://git.example"_s);
        QCOMPARE(must(AccessTokens::parseHost(u"https://git.example:443/team/a.git"_s)),
            u"https://git.example"_s);
        QCOMPARE(
            must(AccessTokens::parseHost(u"http://10.1.2.3:8080"_s)), u"http://10.1.2.3:8080"_s);
        for (const QString& bad : {QString(), u"a b"_s, u"*.example"_s, u"ssh://git.example"_s,
                 u"git@git.example:team/a.git"_s, u"https://me:pw@git.example"_s})
            QVERIFY2(!AccessTokens::parseHost(bad), qPrintable(bad));
    }

    void refusesATokenThatCannotTravelSafely()
    {
        QVERIFY(AccessTokens::parseHost(u"http://localhost:3000"_s, u"a"_s));
        QVERIFY(AccessTokens::parseHost(u"http://[::1]:3000"_s, u"a"_s));
        QVERIFY(!AccessTokens::parseHost(u"http://10.1.2.3"_s, u"a"_s));
        for (const QString& bad : {u"a\r\nb: c"_s, u"é"_s, QString(5000, u'a')})
            QVERIFY(!AccessTokens::parseHost(u"git.example"_s, bad));
    }

    void keepsATokenInMemoryWithoutAKeychain()
    {
        AccessTokens tokens(paths());
        QCOMPARE(must(save(tokens, u"git.example"_s, u" a-secret\n"_s)), Place::Memory);
        QCOMPARE(must(read(tokens, u"https://git.example:443/a.git"_s)), u"a-secret"_s);
        for (const QString& other : {u"http://git.example"_s, u"https://git.example:8443"_s,
                 u"https://a.git.example"_s, u"https://git.example.other.example"_s}) {
            QCOMPARE(must(read(tokens, other)), QString());
            QVERIFY(!tokens.isOwnHost(QUrl(other)));
        }
        QVERIFY(!readFile(file()).contains("a-secret"));
        const AccessTokens later(paths());
        QCOMPARE(later.hosts(), {u"https://git.example"_s});
        QVERIFY(!later.hasTokenFor(QUrl(u"https://git.example"_s)));
    }

    void readsVersion1()
    {
        writeFile(file(),
            "{\"version\": 1, \"hosts\": ["
            "{\"origin\": \"https://git.example\", \"in_keychain\": true},"
            "{\"origin\": \"http://files.example:8080\", \"in_keychain\": true}]}");
        AccessTokens tokens(paths());
        QVERIFY(tokens.checkHost(QUrl(u"http://files.example:8080/a.csv"_s)));
        QVERIFY(!tokens.checkHost(QUrl(u"http://files.example/a.csv"_s)));
        QVERIFY(!tokens.hasTokenFor(QUrl(u"http://files.example:8080/a.csv"_s)));
        QVERIFY(errorText(read(tokens, u"https://git.example"_s)).contains(u"is turned off"));
    }

    void leavesAFileThatItCannotRead()
    {
        for (const char* content : {"{\"version\": 2}", "{\"versi"}) {
            writeFile(file(), content);
            AccessTokens tokens(paths());
            QVERIFY(errorText(tokens.addHost(u"git.example"_s)).contains(file()));
            QCOMPARE(readFile(file()), content);
        }
    }

    void boundsTheList()
    {
        AccessTokens tokens(paths());
        for (int number = 0; number < AccessTokens::maxHosts; ++number)
            QVERIFY(tokens.addHost(u"host%1.example"_s.arg(number)));
        QVERIFY(errorText(tokens.addHost(u"more.example"_s)).contains(u"at most 50"));
    }

    void keepsTokensInARealKeychain()
    {
        withPrivateKeyring(u"access_tokens"_s, [this] { useTheKeychain(); });
    }
};

ASSAY_SUITE(AccessTokensTest)
#include "tst_access_tokens.moc"
