#include "mcp/server.h"

#include "core/text.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace assay::mcp {
namespace {

constexpr size_t mostClients = 64;
constexpr qsizetype rememberedClosings = 1000;

/// What `initialize` and `server/discover` both tell.
QJsonObject introduction()
{
    return {{u"capabilities"_s, QJsonObject{{u"tools"_s, QJsonObject()}}},
        {u"instructions"_s, serverInstructions()}};
}

QJsonObject handshakeResult(const Message& request)
{
    const QStringList& served = handshakeRevisions();
    QJsonObject result = introduction();
    result[u"serverInfo"] = serverInfo();
    result[u"protocolVersion"]
        = served.contains(request.revision()) ? request.revision() : served.first();
    return result;
}

QJsonObject discoveryResult()
{
    QJsonObject result = introduction();
    result[u"supportedVersions"]
        = QJsonArray::fromStringList(QStringList(statelessRevision) + handshakeRevisions());
    return result;
}

QJsonObject toolListResult(const Caller& caller)
{
    QJsonArray list;
    for (const Tool& tool : servedTools())
        list.append(tool.toJson(caller.namesSandbox));
    return {{u"tools"_s, list}};
}

QJsonObject withCacheHints(QJsonObject result)
{
    result[u"ttlMs"] = 5 * 60 * 1000;
    result[u"cacheScope"] = u"private"_s;
    return result;
}

} // namespace

Server::Server(OpenProject& project, SandboxSetup setup, ServerLimits limits)
    : m_project(project)
    , m_setup(std::move(setup))
    , m_limits(limits)
{
    connect(&m_expiry, &QTimer::timeout, this, &Server::closeIdleSandboxes);
    if (m_limits.idle > 0s)
        m_expiry.start(std::min(m_limits.idle, 10s));
}

void Server::receive(
    const Message& message, const Caller& caller, const std::function<void(Exchange&)>& follow)
{
    if (message.isNotification()) {
        if (message.method == u"notifications/cancelled")
            cancel(caller, message.params[u"requestId"]);
        return;
    }
    auto* exchange = new Exchange(message, caller, this);
    follow(*exchange);
    if (const auto fault = message.isStateless() ? message.checkMeta() : std::nullopt)
        exchange->refuse(*fault);
    else
        dispatch(*exchange);
}

void Server::dispatch(Exchange& exchange)
{
    const Message& request = exchange.request();
    const QString& method = request.method;
    const auto answer
        = [&](const QJsonObject& result) { exchange.answer(request.encodedResult(result)); };
    if (method == u"tools/call") {
        callTool(exchange);
    } else if (method == u"tools/list") {
        const QJsonObject list = toolListResult(exchange.caller());
        answer(request.isStateless() ? withCacheHints(list) : list);
    } else if (method == u"server/discover") {
        answer(withCacheHints(discoveryResult()));
    } else if (method == u"initialize" && !request.isStateless()) {
        answer(handshakeResult(request));
    } else if (method == u"ping" && !request.isStateless()) {
        answer({});
    } else {
        exchange.refuse(
            request.fault(Fault::MethodNotFound, u"Method not found: "_s + shortened(method, 100)));
    }
}

void Server::callTool(Exchange& exchange)
{
    const Message& request = exchange.request();
    const QString name = request.params[u"name"].toString();
    const auto tool = std::ranges::find(servedTools(), name, &Tool::name);
    if (tool == servedTools().end()) {
        return exchange.refuse(
            request.fault(Fault::InvalidParams, u"Unknown tool: "_s + shortened(name, 100)));
    }
    const QJsonValue arguments = request.params[u"arguments"];
    if (!arguments.isObject() && !arguments.isUndefined() && !arguments.isNull())
        return exchange.refuse(request.fault(Fault::InvalidParams, u"arguments is an object."_s));
    if (const auto queued = enqueue(exchange, *tool, arguments.toObject()); !queued) {
        const ClientResult refusal{.texts = {queued.error().message}, .isError = true};
        exchange.answer(request.encodedResult(refusal.toJson()));
    }
}

Result<> Server::enqueue(Exchange& exchange, const Tool& tool, QJsonObject arguments)
{
    const Caller& caller = exchange.caller();
    const QJsonValue given = caller.namesSandbox ? arguments.take(sandboxArgument) : QJsonValue();
    if (!given.isString() && !given.isNull() && !given.isUndefined())
        return badInput(u"The argument sandbox must be of type string."_s);
    const QString named = given.toString();
    const QString key = named.isEmpty() ? caller.key : named;
    if (!named.isEmpty() && (!isSandboxName(named) || !hasSandbox(named)))
        return badInput(
            u"That sandbox is unknown or has expired. Leave it out to get a new one."_s);
    if (auto room = makeRoomToRun(key); !room)
        return room;

    QString note;
    if (!hasSandbox(key)) {
        if (auto opened = openSandbox(key, caller.name); !opened)
            return opened;
        if (m_closedKeys.removeOne(key))
            note = u"Your earlier sandbox expired, with its variables and temporary files."_s;
        else if (caller.isAnonymous)
            note
                = uR"(This ran in a new sandbox. To go on in it, pass "sandbox": "%1".)"_s.arg(key);
    }
    m_clients.splice(m_clients.end(), m_clients, std::ranges::find(m_clients, key, &Client::key));
    return m_clients.back().sandbox->enqueue({&exchange, &tool, arguments, note});
}

Result<> Server::makeRoomToRun(const QString& key)
{
    const auto runsForAnother
        = [&](const Client& client) { return client.key != key && client.sandbox->isRunning(); };
    if (std::ranges::count_if(m_clients, runsForAnother) < m_limits.runningSandboxes)
        return {};
    // Its owner loses no variable or file by this: replay brings them back.
    for (const Client& client : m_clients) {
        if (runsForAnother(client) && client.sandbox->suspend())
            return {};
    }
    return failure(u"All sandboxes are at work (the limit is %1). Call again in a while."_s.arg(
        m_limits.runningSandboxes));
}

Result<> Server::openSandbox(const QString& key, const QString& clientName)
{
    const auto unused = std::ranges::find_if(
        m_clients, [](const Client& client) { return !client.sandbox->isBusy(); });
    if (m_clients.size() >= mostClients && unused != m_clients.end())
        closeSandbox(QString(unused->key));
    const auto sandbox = ClientSandbox::open(m_project, m_setup, clientName, this);
    if (!sandbox)
        return failure(u"No sandbox could be made: "_s + sandbox.error().message);
    m_clients.push_back({key, *sandbox});
    connect(*sandbox, &ClientSandbox::stepFinished, this, &Server::stepFinished);
    connect(*sandbox, &ClientSandbox::becameIdle, this, [this] {
        if (isIdle())
            emit becameIdle();
    });
    return {};
}

bool Server::hasSandbox(const QString& key) const
{
    return std::ranges::find(m_clients, key, &Client::key) != m_clients.end();
}

void Server::closeSandbox(const QString& key)
{
    const auto client = std::ranges::find(m_clients, key, &Client::key);
    if (client == m_clients.end())
        return;
    client->sandbox->close();
    m_clients.erase(client);
    m_closedKeys.prepend(key);
    m_closedKeys = m_closedKeys.mid(0, rememberedClosings);
    emit sandboxClosed(key);
}

void Server::closeIdleSandboxes()
{
    for (const Client& client : std::list(m_clients)) {
        if (client.sandbox->idleTime() >= m_limits.idle)
            closeSandbox(client.key);
    }
}

void Server::cancel(const Caller& caller, const QJsonValue& id)
{
    for (Exchange* exchange : findChildren<Exchange*>(Qt::FindDirectChildrenOnly)) {
        if (exchange->caller().key == caller.key && exchange->request().id == id)
            exchange->cancel();
    }
}

void Server::cancelAll()
{
    for (Exchange* exchange : findChildren<Exchange*>(Qt::FindDirectChildrenOnly))
        exchange->cancel();
}

bool Server::isIdle() const
{
    return std::ranges::none_of(
        findChildren<ClientSandbox*>(Qt::FindDirectChildrenOnly), &ClientSandbox::isBusy);
}

} // namespace assay::mcp
