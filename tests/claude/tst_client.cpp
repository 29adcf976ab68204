#include "claude/models.h"
#include "support/scripted_claude.h"
#include "watched_reply.h"

#include <QSignalSpy>

using namespace assay;
using namespace assay::test;
using namespace Qt::StringLiterals;

class ClientTest : public QObject {
    Q_OBJECT
    using Kind = ApiError::Kind;

    ScriptedClaude m_server;
    std::unique_ptr<Client> m_client;

    static QJsonObject interrupted(const QString& how)
    {
        return script::reply({script::text(u"abcdef"_s)}, {{u"delta_chars"_s, 1}, {how, 2}});
    }

    static QJsonObject limited(const QString& header, const QString& value)
    {
        return script::httpError(429, u"rate_limit_error"_s, u"Slow."_s, {{header, value}});
    }

    bool answers(const Request& request = sampleRequest())
    {
        m_server.enqueue({script::answer(u"Yes."_s)});
        return WatchedReply(*m_client, request).succeeds();
    }

    static ModelInfo resolved(ModelCatalog& catalog, const QString& wanted = {})
    {
        QObject context;
        ModelInfo model;
        catalog.resolve(wanted, &context, [&](const Result<ModelInfo>& r) { model = r.value(); });
        return QTest::qWaitFor([&] { return !model.id.isEmpty(); }, patienceMs) ? model
                                                                                : ModelInfo();
    }

private slots:
    void init()
    {
        m_server.reset();
        m_client = std::make_unique<Client>();
        m_client->setConnection({m_server.url(), {ScriptedClaude::key().toLatin1()}});
        m_client->setRetryPolicy({.maxAttempts = 4, .firstDelayMs = 1, .connectMs = patienceMs});
    }

    void streamsAToolTurnWhoseHistoryIsAccepted()
    {
        m_server.enqueue({script::reply({script::thinking(u"Hm. "_s), script::text(u"行📊 "_s),
                              script::runPython(u"len(df)"_s)}),
            script::answer(u"{{last_result}} rows"_s)});
        Request request = sampleRequest();
        WatchedReply first(*m_client, request);
        QVERIFY(first.succeeds());
        QCOMPARE(first.shown, u"Hm. 行📊 {\"code\": \"len(df)\"}"_s);
        QCOMPARE(first.reply->stopReason, u"tool_use"_s);

        const QJsonObject result{{u"type"_s, u"tool_result"_s}, {u"content"_s, u"344"_s},
            {u"tool_use_id"_s, first.reply->content.at(2)["id"_L1]}};
        request.messages << QJsonObject{{u"role"_s, u"assistant"_s},
            {u"content"_s, first.reply->content}}
                         << QJsonObject{{u"role"_s, u"user"_s}, {u"content"_s, QJsonArray{result}}};
        WatchedReply second(*m_client, request);
        QVERIFY(second.succeeds());
        QCOMPARE(second.shown, u"344 rows"_s);
        QCOMPARE(second.reply->usage.cacheReadTokens, first.reply->usage.promptTokens());
        const QJsonObject sent = m_server.requests().last();
        QCOMPARE(sent["output_config"_L1]["effort"_L1].toString(), u"high"_s);
        QVERIFY(sent["tools"_L1][0]["eager_input_streaming"_L1].toBool());
        QCOMPARE(m_server.rejections(), QStringList());

        request.system += u'!';
        WatchedReply third(*m_client, request);
        QVERIFY(third.failsWith(Kind::ThinkingSignature));
        QCOMPARE(third.error->messageIndex, 1);
        QCOMPARE(third.error->blockIndex, 0);
    }

    void repairsHalfASurrogatePair()
    {
        QVERIFY(answers(sampleRequest(u"\\ud83d 📊 "_s + QChar(0xD83D))));
        QCOMPARE(m_server.requests().at(0)["messages"_L1][0]["content"_L1].toString(),
            u"\\ud83d 📊 \uFFFD"_s);
    }

    void retriesErrorsAndCutStreams()
    {
        m_server.enqueue({interrupted(u"error_after"_s), interrupted(u"cut_after"_s),
            limited(u"retry-after-ms"_s, u"7"_s), script::answer(u"Whole."_s)});
        WatchedReply watched(*m_client);
        QVERIFY(watched.succeeds());
        QCOMPARE(watched.shown, u"Whole."_s);
        QCOMPARE(watched.delays.size(), 3);
        QCOMPARE(watched.delays.last(), 7);
    }

    void givesUp()
    {
        m_server.enqueue(QList<QJsonObject>(4, interrupted(u"error_after"_s)));
        WatchedReply watched(*m_client);
        QVERIFY(watched.failsWith(Kind::Overloaded));
        QVERIFY(watched.error->requestId.startsWith("req_"_L1));
        m_server.enqueue({limited(u"x-should-retry"_s, u"false"_s),
            limited(u"retry-after"_s, u"Fri, 01 Jan 2100 00:00:00 GMT"_s)});
        QVERIFY(WatchedReply(*m_client).failsWith(Kind::RateLimit));
        QVERIFY(WatchedReply(*m_client).failsWith(Kind::RateLimit));
        QCOMPARE(m_server.requests().size(), 6);
    }

    void noticesSilence()
    {
        m_client->setRetryPolicy({.maxAttempts = 1, .silenceMs = 200});
        m_server.enqueue({interrupted(u"stall_after"_s)});
        WatchedReply watched(*m_client);
        QVERIFY(watched.failsWith(Kind::Network));
        QVERIFY(watched.error->message.contains("silent"_L1));
    }

    void retriesEarlyWhenAsked()
    {
        m_server.enqueue({limited(u"retry-after"_s, u"290"_s), script::answer(u"Yes."_s)});
        WatchedReply watched(*m_client);
        connect(
            watched.stream, &ReplyStream::retryScheduled, watched.stream, &ReplyStream::retryNow);
        QVERIFY(watched.succeeds());
        QCOMPARE(watched.delays, QList{290'000});
    }

    void cancellingHangsUpAndKeepsThePartialReply()
    {
        m_server.enqueue({interrupted(u"stall_after"_s)});
        WatchedReply watched(*m_client);
        QTRY_VERIFY_WITH_TIMEOUT(watched.shown.size() == 2 && m_server.stalled() == 1, patienceMs);
        watched.stream->cancel();
        QTRY_COMPARE_WITH_TIMEOUT(m_server.stalled(), 0, patienceMs);
        QCOMPARE(watched.stream->partial().content.at(0)["text"_L1].toString(), u"ab"_s);
        QVERIFY(watched.stream->partial().usage.promptTokens() > 0);

        WatchedReply unsent(*m_client);
        unsent.stream->cancel();
        QVERIFY(answers());
        QCOMPARE(m_server.requests().size(), 2);
        QVERIFY(!watched.reply && !watched.error && !unsent.reply && !unsent.error);
    }

    void canBeDeletedFromASlot()
    {
        m_server.enqueue({interrupted(u"stall_after"_s)});
        WatchedReply watched(*m_client);
        connect(watched.stream, &ReplyStream::textDelta, this, [&] { delete watched.stream; });
        QTRY_VERIFY_WITH_TIMEOUT(!watched.stream, patienceMs);
        QVERIFY(answers());
        QCOMPARE(watched.shown, u"a"_s);
    }

    void theCapCountsRetries()
    {
        m_client->setRequestsPerMinute(2);
        m_server.enqueue({interrupted(u"cut_after"_s)});
        QVERIFY(answers());
        const WatchedReply held(*m_client);
        QVERIFY(QSignalSpy(held.stream.data(), &ReplyStream::throttled).wait(patienceMs));
        QCOMPARE(m_server.requests().size(), 2);
    }

    void adaptsOnceToAnOldGateway()
    {
        m_server.configure({{u"base_path"_s, u"/claude"_s}, {u"model_list"_s, false},
            {u"key_headers"_s, QJsonArray{u"x-api-key"_s}}, {u"max_output_tokens"_s, 8192},
            {u"versions"_s, QJsonArray{u"2023-06-01"_s}},
            {u"unknown_fields"_s,
                QJsonArray{u"thinking"_s, u"output_config"_s, u"cache_control"_s,
                    u"eager_input_streaming"_s}}});
        m_client->setConnection(
            {m_server.url() + u"/claude/v1/"_s, m_client->connection().credential});
        ModelCatalog catalog(*m_client);
        QCOMPARE(resolved(catalog).id, u"claude-sonnet-5-5"_s);
        QVERIFY(answers());
        const QStringList learnt = m_server.rejections();
        QVERIFY(answers());
        QCOMPARE(m_server.rejections(), learnt);
    }

    void picksModelsAndTheirThinking()
    {
        ModelCatalog catalog(*m_client);
        QCOMPARE(resolved(catalog).id, u"claude-sonnet-5-5"_s);
        QCOMPARE(catalog.models().size(), 4);
        Request request = sampleRequest();
        request.model = resolved(catalog, u"claude-haiku-4-5"_s);
        QCOMPARE(m_server.exchanges().size(), 2);
        QVERIFY(answers(request));
        QCOMPARE(m_server.rejections(), QStringList());
        request.model = ModelInfo::assumed(request.model.id);
        QVERIFY(answers(request));
        for (const QJsonObject& sent : {m_server.requests().first(), m_server.requests().last()})
            QCOMPARE(sent["thinking"_L1]["type"_L1].toString(), u"enabled"_s);
        request.model = resolved(catalog, u"no-such-model"_s);
        QVERIFY(WatchedReply(*m_client, request).failsWith(Kind::ModelNotFound));
    }

    void reportsAFaultyConnection()
    {
        const Credential key = m_client->connection().credential;
        m_server.configure({{u"workspace_id"_s, u"wrkspc_1"_s}});
        const std::pair<Connection, Kind> cases[]
            = {{{u"unset:"_s, key}, Kind::Configuration}, {{m_server.url()}, Kind::Configuration},
                {{m_server.url(), key, u"a\nb"_s}, Kind::Configuration},
                {{m_server.url(), key}, Kind::WorkspaceRequired},
                {{m_server.url(), {"wrong-key"}}, Kind::Authentication}};
        ModelCatalog catalog(*m_client);
        for (const auto& [connection, kind] : cases) {
            m_client->setConnection(connection);
            WatchedReply watched(*m_client);
            QVERIFY(watched.failsWith(kind));
            QVERIFY(watched.delays.isEmpty());
            std::optional<Result<>> tested;
            catalog.refresh(&watched, [&](const Result<>& result) { tested = result; });
            QTRY_VERIFY_WITH_TIMEOUT(tested.has_value(), patienceMs);
            QVERIFY(!tested->has_value());
        }
        m_client->setConnection({m_server.url(), key, u"wrkspc_1"_s});
        QVERIFY(answers());
    }

    void keepsTheKeyFromRedirectsAndErrors()
    {
        m_server.enqueue({script::httpError(307, {}, {}, {{u"location"_s, m_server.url()}}),
            script::httpError(403, {}, u"Not for "_s + ScriptedClaude::key()),
            {{u"raw"_s, u"<html>"_s},
                {u"headers"_s, QJsonObject{{u"content-type"_s, u"text/html"_s}}}}});
        QVERIFY(WatchedReply(*m_client).failsWith(Kind::Redirect));
        QCOMPARE(m_server.exchanges().size(), 1);
        WatchedReply echoed(*m_client);
        QVERIFY(echoed.failsWith(Kind::Permission));
        QCOMPARE(echoed.error->message, u"Not for [key]"_s);
        QVERIFY(WatchedReply(*m_client).failsWith(Kind::BadResponse));
    }
};

ASSAY_SUITE(ClientTest)
#include "tst_client.moc"
