#include "mcp/client_sandbox.h"

#include "store/workspace_files.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace assay::mcp {
namespace {

constexpr size_t mostWaitingCalls = 32;

/// As the file tools read a path. One that lies outside stays so, and is refused later.
QString relativeToRoot(const QString& root, QString path)
{
    if (path.startsWith(root + u'/'))
        path.remove(0, root.size());
    else if (path.startsWith(u'/'))
        return path;
    QStringList names = path.split(u'/', Qt::SkipEmptyParts);
    names.removeAll(u"."_s);
    return names.join(u'/');
}

} // namespace

Result<ClientSandbox*> ClientSandbox::open(
    OpenProject& project, const SandboxSetup& setup, const QString& clientName, QObject* parent)
{
    const auto tablesDir = project.project().runDir(u"tables"_s);
    if (!tablesDir)
        return errorOf(tablesDir);
    // Owned here and not by the project, so that it goes when its client does.
    auto opened = project.project()
                      .conversations()
                      .create(setup.profileId)
                      .and_then([&](const ConversationInfo& info) {
                          return Conversation::open(project.services(), project.project(),
                              project.tables(), *tablesDir, info.id, project.packages());
                      });
    if (!opened)
        return errorOf(opened);
    Conversation& conversation = **opened;
    conversation.setUnattended();
    return conversation
        .rename(clientName.isEmpty() ? tr("MCP client") : tr("MCP client %1").arg(clientName))
        .and_then([&] { return conversation.setBackend(setup.backendId); })
        .map([&] { return new ClientSandbox(*std::move(opened), setup.draw, parent); });
}

ClientSandbox::ClientSandbox(
    std::unique_ptr<Conversation> conversation, ChartDrawer draw, QObject* parent)
    : QObject(parent)
    , m_conversation(std::move(conversation))
    , m_draw(std::move(draw))
{
    m_sinceLastWork.start();
    connect(&m_conversation->commands(), &BackgroundCommands::ended, this,
        [this] { m_sinceLastWork.start(); });
    connect(m_conversation.get(), &Conversation::finished, this, &ClientSandbox::onFinished);
    const TableLibrary* tables = &m_conversation->tables();
    connect(
        tables, &TableLibrary::imported, this, &ClientSandbox::onImportEnded, Qt::QueuedConnection);
    connect(
        tables, &TableLibrary::failed, this,
        [this](const Error& error, qint64 id) { onImportEnded(tl::unexpected(error), id); },
        Qt::QueuedConnection);
}

Result<> ClientSandbox::enqueue(const ToolCall& call)
{
    std::erase_if(m_waiting, [](const ToolCall& each) { return !each.isWanted(); });
    if (m_waiting.size() >= mostWaitingCalls)
        return failure(u"%1 of your calls are waiting already."_s.arg(mostWaitingCalls));
    m_waiting.push_back(call);
    call.exchange->reportProgress();
    startNext();
    return {};
}

bool ClientSandbox::isRunning() const
{
    return isBusy() || m_conversation->kernel().isAlive()
        || m_conversation->commands().runningCount() > 0;
}

std::chrono::milliseconds ClientSandbox::idleTime() const
{
    const bool works = isBusy() || m_conversation->commands().runningCount() > 0;
    return std::chrono::milliseconds(works ? 0 : m_sinceLastWork.elapsed());
}

bool ClientSandbox::suspend()
{
    return !isBusy() && m_conversation->stopSandbox();
}

void ClientSandbox::close()
{
    if (!isBusy())
        return deleteLater();
    connect(this, &ClientSandbox::becameIdle, this, &QObject::deleteLater);
    if (m_current)
        m_waiting.push_back(*m_current);
    for (const ToolCall& call : std::exchange(m_waiting, {})) {
        if (call.exchange)
            call.exchange->refuse(
                call.exchange->request().fault(Fault::InternalError, u"The session ended."_s));
    }
}

void ClientSandbox::startNext()
{
    std::erase_if(m_waiting, [](const ToolCall& each) { return !each.isWanted(); });
    if (m_current || m_waiting.empty())
        return;
    const ToolCall call = m_waiting.front();
    m_waiting.pop_front();
    m_current = call;
    m_firstRow = m_conversation->transcript().items().size();
    connect(call.exchange, &Exchange::ended, this, &ClientSandbox::stopCurrent);
    const auto started
        = call.tool->checked(call.arguments).and_then([&](const QJsonObject& arguments) {
              return start(*call.tool, arguments);
          });
    if (!started)
        deliver(errorOf(started));
}

Result<> ClientSandbox::start(const Tool& tool, const QJsonObject& arguments)
{
    switch (tool.action) {
    case Tool::Action::ResetTemporary:
        m_report = StepReport{u"The temporary workspace is empty, and all variables are gone."_s};
        return m_conversation->resetWorkspace();
    case Tool::Action::ResetPersistent:
        return resetPersistent(arguments);
    case Tool::Action::Import:
        return importTable(arguments);
    case Tool::Action::Describe:
        return describe(tool);
    case Tool::Action::Call:
        break;
    }
    return callOwnTool(tool, arguments);
}

Result<> ClientSandbox::describe(const Tool& tool)
{
    // Only a kernel that runs can say which protection is in force.
    KernelSession& kernel = m_conversation->kernel();
    const bool wasAlive = kernel.isAlive();
    kernel.warmUp();
    if (wasAlive || !kernel.isAlive())
        return callOwnTool(tool, {});
    const auto proceed = [this, &tool] {
        if (const auto started = callOwnTool(tool, {}); !started)
            deliver(errorOf(started));
    };
    connect(&kernel, &KernelSession::protectionChanged, this, proceed, Qt::SingleShotConnection);
    return {};
}

Result<> ClientSandbox::callOwnTool(const Tool& tool, const QJsonObject& arguments)
{
    m_report = failure(u"The call ended without a result."_s);
    return m_conversation->callTool(
        tool.ownName, arguments, [this](const Result<StepReport>& report) { m_report = report; });
}

Result<> ClientSandbox::resetPersistent(const QJsonObject& arguments)
{
    const FilesGrant files = m_conversation->persistentWorkspace().grant();
    if (!arguments[u"confirm"].toBool())
        return badInput(u"Nothing was removed. Ask the user, then pass confirm: true."_s);
    // A folder of the user's could be slow to list.
    constexpr auto anyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    if (!files.dir.isEmpty() && !files.isUsersOwn && QDir(files.dir).isEmpty(anyEntry)) {
        deliver(ClientResult{.texts = {u"The persistent workspace is empty already."_s}});
        return {};
    }
    if (!files.writable) {
        return badInput(u"Nothing was removed: the persistent workspace is not writable. Only the "
                        "user can allow that, with --allow-writes."_s);
    }
    resetPersistentWorkspace(m_conversation->tables(),
        files.isUsersOwn ? Removal::ToTrash : Removal::Permanent, this,
        [this, trashes = files.isUsersOwn](const Result<>& emptied) {
            const QString words = trashes ? u"The persistent workspace's files went to the trash."_s
                                          : u"The persistent workspace is empty."_s;
            deliver(emptied.map([&] { return ClientResult{.texts = {words}}; }));
        });
    return {};
}

Result<> ClientSandbox::importTable(const QJsonObject& arguments)
{
    const bool fromPersistent = arguments[u"workspace"] == u"persistent"_s;
    const QString root = fromPersistent ? m_conversation->persistentWorkspace().grant().dir
                                        : m_conversation->workspaceDir();
    if (auto allowed = checkClientImport(*m_conversation, fromPersistent); !allowed)
        return allowed;
    TableLibrary& tables = m_conversation->tables();
    const QString name = arguments[u"name"].toString().trimmed();
    m_wantedName = name.isEmpty() ? QString() : plainName(name, u"table"_s);
    if (tables.table(m_wantedName))
        return badInput(u"There is already a table named %1."_s.arg(m_wantedName));
    const QString path = relativeToRoot(root, arguments[u"path"].toString());
    return addAsTable(root, path, tables).map([&](qint64 id) {
        m_importId = id;
        const QList<PendingImport> pending = tables.pending();
        const auto own = std::ranges::find(pending, id, &PendingImport::id);
        // The file has a table already, which others may know by its name.
        if (own != pending.end() && tables.table(own->name))
            m_wantedName.clear();
    });
}

Table ClientSandbox::withWantedName(const Table& table)
{
    TableLibrary& tables = m_conversation->tables();
    // If the name was taken meanwhile, the result tells the one that the table has.
    const QString name = m_wantedName.isEmpty()
        ? table.name
        : tables.rename(table.name, m_wantedName).value_or(table.name);
    return tables.table(name).value_or(table);
}

void ClientSandbox::onImportEnded(const Result<Table>& imported, qint64 id)
{
    if (id == 0 || id != m_importId)
        return;
    m_importId = 0;
    // The client has the reason, and nobody else is there to dismiss it.
    if (!imported)
        m_conversation->tables().dismiss(id);
    deliver(importForClient(
        *m_conversation, imported ? Result<Table>(withWantedName(*imported)) : imported));
}

void ClientSandbox::stopCurrent()
{
    m_conversation->stop();
    if (m_importId != 0)
        m_conversation->tables().cancel(m_importId);
}

void ClientSandbox::onFinished(const std::optional<Error>& error)
{
    if (error || !m_report)
        return deliver(tl::unexpected(error ? *error : m_report.error()));
    ClientResult result = resultForClient(*m_conversation, *m_report);
    if (m_current->tool->action == Tool::Action::Describe)
        result.texts.append(situationForClient(*m_conversation));
    addCharts(result);
    deliver(result);
}

void ClientSandbox::addCharts(ClientResult& result)
{
    for (const Item& item : m_conversation->transcript().items().mid(m_firstRow)) {
        if (item.step.revisionId == 0)
            continue;
        emit stepFinished(item.step);
        for (const QJsonObject& chart : chartsForClient(*m_conversation, item.step)) {
            if (const QByteArray png = m_draw(chart).png; !png.isEmpty())
                result.images.append(png);
        }
    }
}

void ClientSandbox::deliver(const Result<ClientResult>& outcome)
{
    // Never at once: the conversation may still be announcing that it has finished.
    if (!m_current->isWanted())
        return QTimer::singleShot(0, this, &ClientSandbox::endCurrent);
    ClientResult result = outcome ? *outcome : errorForClient(*m_conversation, outcome.error());
    if (!m_current->note.isEmpty())
        result.texts.append(m_current->note);
    const Exchange& exchange = *m_current->exchange;
    const ClientResponse response{m_current->tool->name, exchange.caller().transport,
        exchange.request().encodedResult(result.toJson())};
    recordForClient(*m_conversation, response, this, [this, response](const Result<>& recorded) {
        if (Exchange* waiting = m_current->exchange; waiting && recorded) {
            waiting->answer(response.bytes);
        } else if (waiting) {
            waiting->refuse(waiting->request().fault(Fault::InternalError,
                u"The result is withheld, because it could not be recorded: "_s
                    + recorded.error().message));
        }
        endCurrent();
    });
}

void ClientSandbox::endCurrent()
{
    m_current.reset();
    m_sinceLastWork.start();
    startNext();
    if (!isBusy())
        emit becameIdle();
}

} // namespace assay::mcp
