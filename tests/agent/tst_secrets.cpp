#include "agent/gate/secrets.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace assay::test {

/// Every secret here is put together at run time, so that no scanner finds one in this file.
class SecretsTest : public QObject {
    Q_OBJECT

    using Kind = Secret::Kind;

    QRandomGenerator m_random{7};

    QString drawn(QStringView alphabet, int length)
    {
        QString text;
        while (text.size() < length)
            text += alphabet[m_random.bounded(int(alphabet.size()))];
        return text;
    }

    QString mixed(int length)
    {
        return drawn(u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789", length);
    }

    QString hex(int length) { return drawn(u"0123456789abcdef", length); }
    QString claudeKey() { return u"sk-"_s + u"ant-api03-"_s + mixed(40) + u"_-"_s + mixed(53); }

    QStringList keyLines(const QString& type)
    {
        const QString name = type + u"PRIVATE "_s + u"KEY-----"_s;
        return {u"-----BEGIN "_s + name, mixed(64), mixed(30) + u"+/"_s + mixed(32), mixed(64),
            u"Qx"_s + mixed(8) + u"=="_s, u"-----END "_s + name};
    }

private slots:
    void findsATokenByItsPrefix_data()
    {
        QTest::addColumn<QString>("secret");
        QTest::addColumn<Kind>("kind");
        const auto row = [](const char* name, const char* prefix, const QString& rest, Kind kind) {
            QTest::newRow(name) << QString(QLatin1String(prefix) + rest) << kind;
        };
        row("Anthropic", "", claudeKey(), Kind::ApiKey);
        row("OpenAI", "sk-", u"proj-"_s + mixed(100), Kind::ApiKey);
        row("hexadecimal", "sk-", hex(32), Kind::ApiKey);
        row("Stripe", "sk_", u"live_"_s + mixed(24), Kind::ApiKey);
        row("AWS", "AKIA", drawn(u"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 16), Kind::ApiKey);
        row("Google", "AIza", mixed(35), Kind::ApiKey);
        row("SendGrid", "SG.", mixed(22) + u'.' + mixed(43), Kind::ApiKey);
        row("GitHub", "ghp_", mixed(36), Kind::Token);
        row("GitHub, fine", "github_", u"pat_"_s + mixed(22) + u'_' + mixed(59), Kind::Token);
        row("GitLab", "glpat-", mixed(20), Kind::Token);
        row("Slack", "xoxb-", drawn(u"123456789", 12) + u'-' + mixed(24), Kind::Token);
        row("Hugging Face", "hf_", mixed(34), Kind::Token);
        row("Shopify", "shpat_", hex(32), Kind::Token);
        row("JWT", "eyJ", u"hbGci"_s + mixed(28) + u'.' + mixed(60) + u'.' + mixed(43),
            Kind::Token);
        row("age", "AGE-SECRET-", u"KEY-1"_s + mixed(58).toUpper(), Kind::PrivateKey);
    }

    void findsATokenByItsPrefix()
    {
        QFETCH(QString, secret);
        QFETCH(Kind, kind);
        for (const QString& around : {u"%1"_s, u"It is %1."_s, u"7,%1,North"_s, u"{'a': '%1'}"_s,
                 u"'one\\n%1\\n'"_s, u"| 鍵%1です |"_s, u"?q=a%20"_s + u"%1&b=2"_s}) {
            const QString text = QString(around).replace(u"%1"_s, secret);
            const QList<Secret> found = findSecrets(text);
            QVERIFY2(found.size() == 1, qPrintable(text));
            QCOMPARE(text.sliced(found[0].start, found[0].length), secret);
            QCOMPARE(found[0].kind, kind);
        }
    }

    void masksAValueByItsLabel_data()
    {
        QTest::addColumn<QString>("around");
        QTest::addColumn<QString>("secret");
        QTest::addColumn<QString>("mask");
        const auto row = [](const char* around, const QString& secret, const char* mask) {
            QTest::newRow(around) << QString::fromUtf8(around) << secret << QString::fromUtf8(mask);
        };
        row("API_KEY=@@\nDEBUG=1", hex(32), "[masked API key]");
        row("{\"client_secret\": \"@@\", \"id\": 4}", mixed(40), "[masked API key]");
        row("aws_secret_access_key = @@", u'/' + mixed(39), "[masked API key]");
        row("https://example.org/a?access_token=@@&page=2", mixed(30), "[masked token]");
        row("Authorization: Bearer @@", hex(40), "[masked token]");
        row("{'authorization': 'Basic @@'}", mixed(26) + u"=="_s, "[masked token]");
        row("Server=db;Pwd=@@;Database=shop", u"w7!"_s + mixed(6), "[masked password]");
        row("connect(password='@@')", u"a1&b,c;"_s + mixed(4), "[masked password]");
        row("postgres://shop:@@@db.example.org/orders", u"p@"_s + mixed(8), "[masked password]");
    }

    void masksAValueByItsLabel()
    {
        QFETCH(QString, around);
        QFETCH(QString, secret);
        QFETCH(QString, mask);
        const QString masked = QString(around).replace(u"@@"_s, mask);
        QCOMPARE(maskSecrets(QString(around).replace(u"@@"_s, secret)), masked);
        QCOMPARE(maskSecrets(masked), masked);
    }

    void masksAPrivateKeyHoweverItIsPrinted()
    {
        for (const QString& type : {u""_s, u"RSA "_s, u"OPENSSH "_s, u"ENCRYPTED "_s}) {
            const QStringList lines = keyLines(type);
            for (const QString& between : {u"\n"_s, u"\r\n"_s, u"\\n"_s, u" "_s, u" |\n| 7 | "_s}) {
                QCOMPARE(maskSecrets(u"Before "_s + lines.join(between) + u" after."_s),
                    u"Before [masked private key] after."_s);
            }
            QCOMPARE(maskSecrets(lines.first(3).join(u'\n')), u"[masked private key]"_s);
            QCOMPARE(maskSecrets(lines.last(4).join(u'\n')), u"[masked private key]"_s);
        }
    }

    void masksWhatIsLeftOfACutKey()
    {
        QCOMPARE(maskSecrets(u"0  "_s + claudeKey().left(30) + u"...  12"_s),
            u"0  [masked API key]...  12"_s);
        QCOMPARE(maskSecrets(u"ghp_"_s + mixed(12) + u'…'), u"[masked token]…"_s);
    }

    void masksTheOwnKeyWhateverItsForm()
    {
        const QString key = hex(48);
        QCOMPARE(maskSecrets(key), key);
        QCOMPARE(maskSecrets(u"<%1> <%2> <%3>"_s.arg(key, key.left(25), key.right(25)), key),
            u"<[masked API key]> <[masked API key]> <[masked API key]>"_s);
        QCOMPARE(maskSecrets(u"a local model"_s, u"local"_s), u"a local model"_s);
    }

    void looksPastBrokenText()
    {
        const QString broken = u"a"_s + QChar(0xd800) + u' ';
        QCOMPARE(maskSecrets(broken + claudeKey()), broken + u"[masked API key]"_s);
    }

    void leavesOrdinaryTextAlone()
    {
        const QStringList ordinary{u"task-management-and-risk-assessment-2025"_s,
            u"sk-learn-pipeline-with-scaler-v2, SK-2025-000123-WAREHOUSE-7"_s,
            u"ASIA PACIFIC, ASIAPACIFICREGIONALSALES, ASIA2025010100000001"_s,
            u"password: required\npassword = None\npassword=getpass()"_s,
            u"api_key = os.environ['SHOP_API_KEY']\ntoken = ${GITHUB_TOKEN_2025_A}"_s,
            u"api_key=YOUR_API_KEY_GOES_HERE_1\nPWD=/home/ann/work2"_s,
            u"last_password: 2025-03-01\ninput_tokens: 1234567890123456789"_s,
            u"http://example.org:8080/a, https://example.org:443,ann@example.org"_s,
            u"The secret: patience. Bearer bonds fell. hf_frequency_band_upper_limit_in_hertz"_s,
            u"A file starts with -----BEGIN "_s + u"PRIVATE KEY----- and then the key."_s,
            u"-----BEGIN PUBLIC KEY-----\n"_s + mixed(64) + u"\n-----END PUBLIC KEY-----"_s};
        for (const QString& text : ordinary)
            QCOMPARE(maskSecrets(text), text);
    }

    void leavesIdsAndHashesAlone()
    {
        QString rows;
        for (int row = 0; row < 20'000; ++row) {
            rows += QStringList{hex(64), mixed(24), mixed(8).toUpper() + u'-' + hex(6),
                QUuid::createUuidV5({}, hex(8)).toString(), u"cus_"_s + mixed(14),
                mixed(60) + u"=="_s, drawn(u"0123456789", 16), hex(6) + u"@example.org\n"_s}
                        .join(u',');
        }
        QCOMPARE(findSecrets(rows).size(), 0);
        QCOMPARE(findSecrets(rows + claudeKey()).size(), 1);
    }

    /// Work that grew with the square of these lengths would take hours, and a pattern that gave up
    /// would miss the last line.
    void readsHostileTextToItsEnd_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("repeated");
        const QString begin = keyLines({}).first();
        const QList<std::pair<QString, QString>> texts{{{}, u"sk-"_s}, {{}, u"AKIA "_s},
            {{}, u"password="_s}, {{}, u"password=a "_s}, {u"password="_s, u"1."_s},
            {u"token"_s, u" "_s}, {{}, u"://a:"_s}, {{}, u"Bearer "_s}, {{}, u"-"_s}, {{}, begin},
            {begin, u"Ab1"_s}, {{}, keyLines({}).last()}, {{}, u"a"_s}};
        int row = 0;
        for (const auto& [start, repeated] : texts)
            QTest::addRow("%d", ++row) << start << repeated;
    }

    void readsHostileTextToItsEnd()
    {
        QFETCH(QString, start);
        QFETCH(QString, repeated);
        const QString last = u"x\n. %1 password=%2 Bearer %3 ://a:%4@b"_s;
        const QString text = start + repeated.repeated(1'000'000 / repeated.size())
            + u" ."_s.repeated(60) + last.arg(claudeKey(), u"7a"_s + hex(8), hex(30), mixed(9));
        QVERIFY(maskSecrets(text, u"a"_s.repeated(30) + u'b')
                .endsWith(last.arg(u"[masked API key]"_s, u"[masked password]"_s,
                    u"[masked token]"_s, u"[masked password]"_s)));
    }

    void knowsColumnsOfSecrets()
    {
        for (const QString& name :
            {u"password"_s, u"API Key"_s, u"client_secret"_s, u"accessToken"_s, u"github_token"_s})
            QVERIFY2(namesSecret(name), qPrintable(name));
        for (const QString& name : {u"token"_s, u"tokens"_s, u"key"_s, u"secretary"_s,
                 u"password_changed_at"_s, u"next_page_token"_s})
            QVERIFY2(!namesSecret(name), qPrintable(name));
    }
};

} // namespace assay::test

using assay::test::SecretsTest;
ASSAY_SUITE(SecretsTest)
#include "tst_secrets.moc"
