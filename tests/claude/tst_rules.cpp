#include "claude/client.h"
#include "claude/cost.h"
#include "claude/rate_limiter.h"
#include "core/key_store.h"
#include "core/settings.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// The parts of the client that need no server.
class RulesTest : public QObject {
    Q_OBJECT

    static ApiError errorFor(int status, const QString& message, const QString& code = {})
    {
        const QJsonObject error{
            {u"message"_s, message}, {u"details"_s, QJsonObject{{u"error_code"_s, code}}}};
        return ApiError::fromResponse(
            status, QJsonDocument(QJsonObject{{u"error"_s, error}}).toJson());
    }

private slots:
    void readsBaseUrls()
    {
        for (const auto* tail : {"", "/", "/v1", "/v1/", "/v1/messages"}) {
            for (const QString& base : {u"https://a.example"_s, u"http://a.example:8/x/y"_s})
                QCOMPARE(parseBaseUrl(base + QLatin1StringView(tail)).value().toString(), base);
        }
        QCOMPARE(parseBaseUrl({}).value().host(), u"api.anthropic.com"_s);
        for (const auto* bad : {"unset:", "a.example", "ftp://a.example", "file:///x", "https://",
                 "https://u:p@a.example", "https://a.example?x"})
            QVERIFY2(!parseBaseUrl(QLatin1StringView(bad)), bad);
    }

    void warnsOfPlainHttpBeyondLoopback()
    {
        for (const auto* safe :
            {"", "https://a.example", "http://localhost:1", "http://127.0.0.1", "http://[::1]:2"})
            QVERIFY2(endpointWarning(QLatin1StringView(safe)).isEmpty(), safe);
        QVERIFY(endpointWarning(u"http://localhost.example"_s).contains("localhost.example"_L1));
    }

    void followsSettingsUnlessTheEnvironmentSpeaks()
    {
        const QTemporaryDir home;
        Settings settings(Paths{home.path()});
        KeyStore keys(Paths{home.path()});
        Client client;
        client.follow(settings, keys);
        settings.setEndpoint(u"chosen:"_s);
        settings.setModel(u"chosen"_s);
        keys.saveToMemory(u"my-key"_s, this, [](const Result<>&) {});
        QCOMPARE(client.connection().credential.secret, "my-key");
        QCOMPARE(client.connection().baseUrl, u"unset:"_s);
        QCOMPARE(wantedModel(settings), u"chosen"_s);

        const auto restore = qScopeGuard(test::isolateEnvironment);
        qunsetenv("ANTHROPIC_BASE_URL");
        qputenv("ANTHROPIC_MODEL", "forced");
        QCOMPARE(Connection::resolve(settings, keys).baseUrl, u"chosen:"_s);
        QCOMPARE(wantedModel(settings), u"forced"_s);
    }

    void classifiesErrors()
    {
        using enum ApiError::Kind;
        const std::tuple<int, const char*, ApiError::Kind, bool> cases[]
            = {{400, "Your credit balance is too low", Billing, false},
                {400, "You have reached your specified limit", SpendLimit, false},
                {400, "prompt is too long: 9 tokens > 5 maximum", PromptTooLong, false},
                {400, "messages.0.content.1: image cannot be empty", ImageRejected, false},
                {400, "messages.1: The final block cannot be `thinking`.", InvalidRequest, false},
                {402, "", Billing, false}, {403, "", Permission, false},
                {404, "model: x", ModelNotFound, false}, {404, "Not found", NotFound, false},
                {409, "", Server, true}, {413, "", RequestTooLarge, false},
                {429, "", RateLimit, true}, {504, "", Server, true}, {529, "", Overloaded, true}};
        for (const auto& [status, message, kind, retryable] : cases) {
            const ApiError error = errorFor(status, QLatin1StringView(message));
            QVERIFY2(error.kind == kind && error.retryable == retryable,
                qPrintable(error.toError().text()));
        }
        QVERIFY(!errorFor(429, {}, u"enforced_spend_limit_reached"_s).retryable);
        QCOMPARE(ApiError::fromResponse(502, "<html>Bad gateway</html>").message, QString());
    }

    void backsOff()
    {
        const RetryPolicy policy;
        ApiError error = errorFor(529, {});
        for (const auto& [attempts, longest] : {std::pair{1, 500}, {3, 2000}, {5, 8000}}) {
            const int delay = policy.delayAfter(attempts, error).value();
            QVERIFY(delay >= longest * 3 / 4 && delay <= longest);
        }
        QVERIFY(!policy.delayAfter(6, error));
        error.retryAfterMs = policy.maxRetryAfterMs + 1;
        QVERIFY(!policy.delayAfter(1, error));
    }

    void limitsAnySixtySeconds()
    {
        RateLimiter limiter;
        limiter.setRequestsPerMinute(2);
        const RateLimiter::Clock::time_point start;
        QCOMPARE(limiter.acquire(start), 0);
        QCOMPARE(limiter.acquire(start + 20s), 0);
        QCOMPARE(limiter.acquire(start + 30s), 30'000);
        QCOMPARE(limiter.acquire(start + 60s), 0);
        QCOMPARE(limiter.acquire(start + 61s), 19'000);
    }

    void countsAndPricesTokens()
    {
        const Usage usage{1000, 2000, 3000, 4000, 1000};
        QVERIFY(Usage::fromJson(usage.toJson()) == usage);
        const QJsonArray iterations{usage.toJson(), usage.toJson()};
        QCOMPARE(Usage::fromJson({{u"iterations"_s, iterations}}).promptTokens(), 16'000);
        QCOMPARE(
            costOf(u"claude-sonnet-5-5"_s, usage).value(), 0.002 + 0.02 + 0.005 + 0.004 + 0.0004);
        QCOMPARE(costOf(u"claude-haiku-4-5-20251001"_s, {1'000'000}).value(), 1.0);
        QCOMPARE(costOf(u"claude-haiku-5-5"_s, {100'000}).value(), 0.01);
        QCOMPARE(costOf(u"claude-haiku-5-5"_s, {200'000}).value(), 0.1);
        QVERIFY(!costOf(u"claude-sonnet-5-6"_s, usage));
    }
};

ASSAY_SUITE(RulesTest)
#include "tst_rules.moc"
