#include "store/database.h"
#include "store/sent_file.h"
#include "store_support.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class SentFileTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;

    SentFile file() const { return SentFile(m_root->filePath(u"sent.db"_s)); }
    SentRequest add(const QByteArray& body) const { return must(file().add({}, body)); }

    static QByteArray bodyOf(const QStringList& texts)
    {
        QJsonArray messages;
        for (const QString& text : texts)
            messages.append(QJsonObject{{u"content"_s, text}});
        return QJsonDocument(QJsonObject{{u"messages"_s, messages}, {u"system"_s, u"Be exact."_s}})
            .toJson(QJsonDocument::Compact);
    }

    QList<qint64> holding(const QString& text) const
    {
        QList<qint64> numbers;
        for (const SentRequest& request : must(file().list(text)))
            numbers.append(request.number);
        return numbers;
    }

    void edit(const QString& sql) const
    {
        QVERIFY(must(Database::open(file().path(), Database::Access::Write))->run(sql));
    }

private slots:
    void init() { m_root.emplace(); }

    void givesBackAnyBody()
    {
        const QByteArrayList bodies{bodyOf({u"a"_s, u"a"_s, u"a"_s}), bodyOf({}),
            bodyOf({u"],\"messages\":[{\\"_s, u"表 😀"_s}), bodyOf({u"a"_s, u"b"_s}), "",
            "{\"messages\":[{\"a\":\"cut\\", QByteArray("\0\xff not JSON", 11), bodyOf({u"a"_s})};
        for (const QByteArray& body : bodies)
            add(body);
        for (qsizetype i = 0; i < bodies.size(); ++i)
            QCOMPARE(must(file().body(i + 1)).joined(), bodies[i]);
        QVERIFY(errorText(file().body(99)).contains(u"no request 99"));
    }

    void growsWithWhatIsNewNotWithWhatIsSent()
    {
        QStringList history;
        qint64 sent = 0;
        const auto sizeAfterMore = [&] {
            for (int i = 0; i < 40; ++i) {
                history.append(QString::number(history.size()).leftJustified(10'000, u'x'));
                sent += add(bodyOf(history)).bytes;
            }
            return QFileInfo(file().path()).size();
        };
        const qint64 first = sizeAfterMore();
        const qint64 second = sizeAfterMore() - first;
        QVERIFY(second <= first);
        QVERIFY(first + second < 80 * 10'000 * 5 / 4);
        QVERIFY(sent > 30 * (first + second));
        QCOMPARE(add(bodyOf(history)).newBytes, 0);
    }

    void findsTheRequestsThatHoldAText()
    {
        QCOMPARE(holding(u"north"_s), {});
        QVERIFY(!QFile::exists(file().path()));
        QStringList history(12, u"filler"_s);
        add(bodyOf(history));
        add(bodyOf(history << u"North said \"Süd\""_s));
        add(bodyOf(history << u"more"_s));
        add(bodyOf({u"a new history"_s}));
        add("{\"messages\":[{\"source\":{\"data\":\"AAnorthAA\"}}]}");
        QCOMPARE(holding(u"north"_s), QList<qint64>({2, 3}));
        QCOMPARE(holding(u"said \"SÜD"_s), QList<qint64>({2, 3}));
        QCOMPARE(holding(u"be exact"_s), QList<qint64>({1, 2, 3, 4}));
        QCOMPARE(holding(u"%"_s), {});
    }

    void showsNoBodyThatWasAltered()
    {
        add(bodyOf({u"one"_s}));
        add(bodyOf({u"one"_s, u"two"_s}));
        edit(u"UPDATE parts SET bytes = replace(bytes, 'two', 'owt')"_s);
        QVERIFY(file().body(1));
        QVERIFY(errorText(file().body(2)).contains(u"damaged"));
        edit(u"UPDATE parts SET follows = id"_s);
        QVERIFY(errorText(file().body(2)).contains(u"damaged"));
    }

    void leavesANewerFileAlone()
    {
        add(bodyOf({u"one"_s}));
        edit(u"PRAGMA user_version = 2"_s);
        const QByteArray before = readFile(file().path());
        QVERIFY(errorText(file().add({}, "{}")).contains(u"newer version"));
        QCOMPARE(readFile(file().path()), before);
    }
};

ASSAY_SUITE(SentFileTest)
#include "tst_sent_file.moc"
