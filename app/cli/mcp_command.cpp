#include "cli/conversation_command.h"
#include "cli/privacy_options.h"
#include "mcp/http_transport.h"
#include "mcp/server.h"
#include "mcp/stdio_transport.h"

#include <QUrl>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace assay::cli {
namespace {

constexpr const char* tokenVariable = "ASSAY_MCP_TOKEN";
/// For the calls that are left when standard input ends, and then for stopping them.
constexpr auto closingTime = 5s;

class McpCommand : public ConversationCommand {
    Q_DECLARE_TR_FUNCTIONS(McpCommand)

public:
    explicit McpCommand(ChartDrawer draw)
        : m_draw(std::move(draw))
    {
        m_warmsKernel = false;
        m_needsProfiles = true;
    }

    void declare(QCommandLineParser& parser) override
    {
        parser.addOptions({
            {u"http"_s,
                tr("Serve /mcp and /health on this port of 127.0.0.1, or with 0 on any free one. "
                   "The bearer token is %1, or else is made and printed.")
                    .arg(QLatin1StringView(tokenVariable)),
                u"PORT"_s},
            {u"rate-limit"_s, tr("With --http: the most requests in a minute (default: 600)."),
                u"N"_s},
            {u"sandboxes"_s, tr("With --http: the most sandboxes that run at once (default: 8)."),
                u"N"_s},
            {u"idle"_s,
                tr("With --http: close a sandbox that is unused for this many seconds (default: "
                   "1800)."),
                u"SECONDS"_s},
        });
        PrivacyOptions::declare(parser);
        ConversationCommand::declare(parser);
    }

    void interrupt() override
    {
        if (!m_server)
            return finish(WorkFailed);
        m_http.reset();
        m_isClosing = true;
        m_server->cancelAll();
        QTimer::singleShot(closingTime, this, [this] { finish(Done); });
        finishIfIdle();
    }

private:
    Result<> prepare(const QCommandLineParser& parser) override
    {
        m_parser = &parser;
        // No child, such as ssh, is to inherit it.
        m_token = qgetenv(tokenVariable);
        qunsetenv(tokenVariable);
        const auto privacy = PrivacyOptions::parse(parser);
        if (!privacy)
            return errorOf(privacy);
        m_privacy = *privacy;
        if (parser.isSet(u"http"_s))
            return readHttpOptions();
        for (const QString& flag : {u"json"_s, u"rate-limit"_s, u"sandboxes"_s, u"idle"_s}) {
            if (parser.isSet(flag))
                return badInput(tr("--%1 needs --http.").arg(flag));
        }
        return {};
    }

    /// The key is needed only to mask it, which is not worth a keychain's password prompt.
    void whenReady(std::function<void()> proceed) override
    {
        if (environmentKey().isEmpty())
            return proceed();
        connect(&m_services.keys, &KeyStore::loaded, this, std::move(proceed));
        m_services.keys.load();
    }

    Result<> readHttpOptions()
    {
        if (std::ranges::any_of(m_token, [](char c) { return c <= ' ' || c > '~'; })) {
            return badInput(tr("%1 may hold only printable ASCII characters, and no space.")
                    .arg(QLatin1StringView(tokenVariable)));
        }
        return readNumber(u"http"_s, 0, 65535, m_port)
            .and_then([&] { return readNumber(u"rate-limit"_s, 1, 100'000, m_rateLimit); })
            .and_then([&] { return readNumber(u"sandboxes"_s, 1, 32, m_sandboxes); })
            .and_then([&] { return readNumber(u"idle"_s, 1, 604'800, m_idleSeconds); });
    }

    Result<> readNumber(const QString& flag, int least, int most, int& number) const
    {
        bool isNumber = true;
        if (m_parser->isSet(flag))
            number = m_parser->value(flag).toInt(&isNumber);
        if (isNumber && number >= least && number <= most)
            return {};
        return badInput(
            tr("--%1 takes a whole number from %2 to %3.").arg(flag).arg(least).arg(most));
    }

    /// `model` never runs anything. Each client gets a conversation that is set up like it.
    Result<> act(Conversation& model) override
    {
        // From here on, an import is a client's and cannot fail the command.
        project().tables().disconnect(this);
        if (auto applied = m_privacy.apply(project(), model, imported()); !applied)
            return applied;
        PrivacyOptions::warn(project(), model);
        const bool overHttp = m_parser->isSet(u"http"_s);
        const QString backend
            = m_parser->isSet(u"backend"_s) ? model.info().backendId : Backend().id;
        m_server = std::make_unique<mcp::Server>(project(),
            mcp::SandboxSetup{model.info().profileId, backend, m_draw},
            mcp::ServerLimits{m_sandboxes, std::chrono::seconds(overHttp ? m_idleSeconds : 0)});
        connect(m_server.get(), &mcp::Server::becameIdle, this, &McpCommand::finishIfIdle);
        if (m_parser->isSet(u"out"_s))
            connect(m_server.get(), &mcp::Server::stepFinished, this, &McpCommand::saveCharts);
        return overHttp ? serveHttp() : serveStreams();
    }

    Result<> serveHttp()
    {
        const bool makesToken = m_token.isEmpty();
        const QByteArray token = makesToken ? mcp::randomToken() : m_token;
        m_http
            = std::make_unique<mcp::HttpTransport>(*m_server, mcp::HttpGuard(token, m_rateLimit));
        return m_http->listen(quint16(m_port)).map([&](const QString& url) {
            QJsonObject address{{u"url"_s, url}, {u"port"_s, QUrl(url).port()}};
            if (makesToken) {
                address[u"token"] = QString::fromLatin1(token);
                printError(tr("Bearer token: %1").arg(QLatin1StringView(token)) + u'\n');
            }
            printError(tr("Serving MCP at %1").arg(url) + u'\n');
            if (m_asJson)
                printJson(address);
        });
    }

    Result<> serveStreams()
    {
        m_streams = std::make_unique<mcp::StdioTransport>(*m_server);
        connect(m_streams.get(), &mcp::StdioTransport::outputSent, this, &McpCommand::finishIfIdle);
        connect(m_streams.get(), &mcp::StdioTransport::closed, this, [this] {
            m_isClosing = true;
            QTimer::singleShot(closingTime, this, &McpCommand::interrupt);
            finishIfIdle();
        });
        return {};
    }

    void saveCharts(const Step& step)
    {
        if (const auto saved = stepJson(step); !saved)
            printError(u"assay: "_s + saved.error().text() + u'\n');
    }

    void finishIfIdle()
    {
        if (m_isClosing && m_server->isIdle() && !(m_streams && m_streams->hasUnsentOutput()))
            finish(Done);
    }

    void follow(int /*row*/, const Item& /*item*/) override {}
    ExitStatus conclude(const QList<Item>& /*items*/, const QJsonArray& /*steps*/) override
    {
        return WorkFailed;
    }

    ChartDrawer m_draw;
    const QCommandLineParser* m_parser = nullptr;
    PrivacyOptions m_privacy;
    QByteArray m_token;
    int m_port = 0;
    int m_rateLimit = 600;
    int m_sandboxes = mcp::ServerLimits().runningSandboxes;
    int m_idleSeconds = 1800;
    bool m_isClosing = false;
    std::unique_ptr<mcp::Server> m_server;
    std::unique_ptr<mcp::HttpTransport> m_http;
    std::unique_ptr<mcp::StdioTransport> m_streams;
};

} // namespace

std::unique_ptr<Command> makeMcpCommand(ChartDrawer draw)
{
    return std::make_unique<McpCommand>(std::move(draw));
}

} // namespace assay::cli
