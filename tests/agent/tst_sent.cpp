#include "agent_suite.h"
#include "core/hashing.h"
#include "store/audit_chain.h"
#include "store/database.h"
#include "store/sent_log.h"

using namespace Qt::StringLiterals;

namespace assay::test {

using namespace script;

class SentTest : public AgentSuite {
    Q_OBJECT

    SentFile file() { return m_project->project().sent().file(m_chat->info().id); }

    /// "purpose attempt status" of each request, once the last status has been written.
    QStringList recorded()
    {
        QStringList lines;
        eventually([this] { return must(file().list()).last().status != 0; });
        for (const SentRequest& request : must(file().list()))
            lines.append(
                u"%1 %2 %3"_s.arg(request.purpose).arg(request.attempt).arg(request.status));
        return lines;
    }

    /// What the server saw of each POST before its body, as sorted lines.
    QList<QStringList> headsReceived()
    {
        QList<QStringList> heads;
        for (const QJsonObject& exchange : m_server.exchanges()) {
            if (exchange[u"method"] != u"POST"_s)
                continue;
            QStringList lines{u"POST "_s + m_server.url() + exchange[u"path"].toString()};
            const QJsonObject headers = exchange[u"headers"].toObject();
            for (const QString& name : headers.keys())
                lines.append(name + u": "_s + headers[name].toString());
            lines.sort();
            heads.append(lines);
        }
        return heads;
    }

    QList<QJsonObject> audited(const QString& kind)
    {
        QList<QJsonObject> found;
        for (const AuditEntry& entry : must(AuditChain::read(m_project->project().dir())).entries) {
            if (entry.json()[u"kind"] == kind)
                found.append(entry.json()[u"data"].toObject());
        }
        return found;
    }

    void compareWithTheServer()
    {
        const QByteArrayList bodies = m_server.bodies();
        const QList<QStringList> heads = headsReceived();
        const QList<SentRequest> requests = must(file().list());
        const QList<QJsonObject> entries = audited(u"request"_s);
        QCOMPARE(requests.size(), bodies.size());
        QCOMPARE(entries.size(), bodies.size());
        for (qsizetype i = 0; i < bodies.size(); ++i) {
            QCOMPARE(must(file().body(i + 1)).joined(), bodies[i]);
            QStringList head
                = QString(requests[i].head).replace(u"[key]"_s, ScriptedClaude::key()).split(u'\n');
            head.sort();
            QCOMPARE(head, heads[i]);
            QCOMPARE(entries[i][u"sha256"].toString(), sha256(bodies[i]));
        }
        QVERIFY(!readFile(file().path()).contains(ScriptedClaude::key().toLatin1()));
    }

private slots:
    void holdsEveryRequestByteForByte()
    {
        begin(Sandbox::Real);
        putTable(u"sales"_s, "region,units\nSüd,3\n\"a\"\"],\",4\n");
        const QJsonObject nearlyFull{{u"usage"_s, QJsonObject{{u"input_tokens"_s, 410'000}}}};
        QCOMPARE(ask(u"Draw it 😀 \\ "_s + QChar(0xd800),
                     {httpError(529, u"overloaded_error"_s, u"Busy"_s),
                         reply({thinking(u"Hm."_s),
                             runPython(u"import matplotlib.pyplot as plt\nplt.plot([1, 3])"_s)}),
                         reply({text(u"Drawn."_s)}, nearlyFull)}),
            u"done"_s);
        QCOMPARE(sentBlocks(u"image"_s).size(), 1);
        reopen();
        QCOMPARE(ask(u"More?"_s, {answer(u"THE SUMMARY"_s), answer(u"No."_s)}), u"done"_s);
        QCOMPARE(recorded(),
            QStringList({u"answer 1 529"_s, u"answer 2 200"_s, u"answer 1 200"_s,
                u"summary 1 200"_s, u"answer 1 200"_s}));
        compareWithTheServer();
    }

    void holdsBothTriesWhenTheServerWantsTheOlderHeader()
    {
        begin(Sandbox::Missing);
        QCOMPARE(ask(u"Hello"_s,
                     {httpError(401, u"authentication_error"_s, u"No"_s), answer(u"Hello."_s)}),
            u"done"_s);
        QCOMPARE(recorded(), QStringList({u"answer 1 401"_s, u"answer 2 200"_s}));
        VERIFY_HAS(must(file().list())[1].head, u"x-api-key: [key]");
        compareWithTheServer();
    }

    void storesTheSharedHistoryOnce()
    {
        begin(Sandbox::Missing);
        const auto sizeAfterMore = [this] {
            for (int turn = 0; turn < 12; ++turn)
                ask(u"Why? "_s.repeated(4000), {answer(u"Because."_s)});
            return QFileInfo(file().path()).size();
        };
        const qint64 first = sizeAfterMore();
        const qint64 second = sizeAfterMore() - first;
        const QByteArrayList bodies = m_server.bodies();
        QCOMPARE(bodies.size(), 24);
        QVERIFY(second <= first);
        QVERIFY(first + second < bodies.last().size() * 3 / 2);
        QVERIFY(bodies.join().size() > 8 * (first + second));
    }

    void sendsNothingThatItCannotRecord()
    {
        begin(Sandbox::Missing);
        writeFile(file().path(), QByteArray(4096, 'x'));
        QCOMPARE(ask(u"Hello"_s, {answer(u"Hello."_s)}), u"failed"_s);
        VERIFY_HAS(lastEnd().detail, u"was not sent");
        VERIFY_HAS(lastEnd().detail, u"sent.db");
        QVERIFY(QFile::remove(file().path()));

        const auto database = must(
            Database::open(m_dir->filePath(u"project/project.db"_s), Database::Access::Write));
        QVERIFY(database->run(u"CREATE TRIGGER refusal BEFORE INSERT ON audit "
                              "BEGIN SELECT RAISE(FAIL, 'no room'); END"_s));
        QCOMPARE(outcomeOf(m_chat->resume()), u"failed"_s);
        VERIFY_HAS(lastEnd().detail, u"audit log could not be written");
        QCOMPARE(m_server.bodies().size(), 0);

        QVERIFY(database->run(u"DROP TRIGGER refusal"_s));
        QCOMPARE(outcomeOf(m_chat->resume()), u"done"_s);
        QCOMPARE(m_server.bodies().size(), 1);
    }

    void goesWithItsConversationWhileTheAuditStays()
    {
        begin(Sandbox::Missing);
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_dir->path()));
        const auto restore = qScopeGuard([] { qunsetenv("XDG_DATA_HOME"); });
        ask(u"About Zanzibar"_s, {answer(u"Yes."_s)});
        QCOMPARE(recorded().size(), 1);
        const QString path = file().path();
        const qint64 id = std::exchange(m_chat, nullptr)->info().id;
        QCOMPARE(errorText(m_project->moveToTrash(id)), QString());
        QVERIFY(!QFile::exists(path));
        QCOMPARE(audited(u"request"_s).size(), 1);
        QCOMPARE(audited(u"deletion"_s).value(0)[u"conversation"].toInteger(), id);
        const AuditChain chain = must(AuditChain::read(m_project->project().dir()));
        QVERIFY(!chain.fault);
        QVERIFY(!chain.exported().contains("Zanzibar"));
    }
};

} // namespace assay::test

using assay::test::SentTest;
ASSAY_SUITE(SentTest)
#include "tst_sent.moc"
