#include "agent_suite.h"

#include "agent/staleness.h"
#include "store/audit_chain.h"
#include "store/database.h"

#include <array>
#include <filesystem>

using namespace Qt::StringLiterals;

namespace assay::test {
namespace {

QString wordFor(const Item& item)
{
    constexpr std::array kinds{"question"_L1, "thinking"_L1, "answer"_L1, "step"_L1, "notice"_L1,
        "proposal"_L1, "install"_L1, "end"_L1, "action"_L1, "plan"_L1};
    constexpr std::array states{"writing"_L1, "queued"_L1, "awaiting"_L1, "running"_L1, "step"_L1,
        "not_run"_L1, "interrupted_step"_L1};
    if (item.kind == Item::Kind::TurnEnd)
        return item.end.outcomeName();
    if (item.kind == Item::Kind::Step)
        return states.at(static_cast<size_t>(item.step.state));
    if (item.kind == Item::Kind::Action)
        return item.action.tool + u':' + item.action.stateName();
    if (item.kind == Item::Kind::Answer && !item.concludes && !item.isStreaming())
        return u"remark"_s;
    return kinds.at(static_cast<size_t>(item.kind));
}

QStringList describeRows(const QList<Item>& items)
{
    QStringList rows;
    for (const Item& item : items) {
        rows.append(u"%1 %2 %3 %4 %5"_s.arg(wordFor(item), item.stale ? u"stale"_s : QString(),
            item.text, item.step.record.code, item.step.record.fingerprint));
    }
    return rows;
}

void collectBlocks(const QJsonValue& content, const QString& type, QList<QJsonObject>& found)
{
    for (const QJsonValue block : content.toArray()) {
        if (block[u"type"] == type)
            found.append(block.toObject());
        collectBlocks(block[u"content"], type, found);
    }
}

} // namespace

QJsonObject script::lookUp(const QString& query)
{
    return toolUse(u"find_columns"_s, {{u"query"_s, query}});
}

QJsonObject script::python(const QString& code)
{
    return reply({runPython(code)});
}

QJsonObject script::command(const QString& line, bool inBackground)
{
    return toolUse(u"run_command"_s, {{u"command"_s, line}, {u"background"_s, inBackground}});
}

QJsonObject script::reading(const QString& path, const QString& workspace)
{
    return toolUse(u"read_file"_s, {{u"path"_s, path}, {u"workspace"_s, workspace}});
}

QJsonObject script::writing(const QString& path, const QString& content, const QString& workspace)
{
    return toolUse(
        u"write_file"_s, {{u"path"_s, path}, {u"content"_s, content}, {u"workspace"_s, workspace}});
}

void AgentSuite::begin(Sandbox sandbox)
{
    beginWith(sandbox == Sandbox::Real ? Runtime::locate()
                                       : failure(u"There is no runtime."_s, u"Install one."_s));
}

void AgentSuite::beginWith(const Result<Runtime>& runtime)
{
    m_dir = std::make_unique<QTemporaryDir>();
    m_services = std::make_unique<Services>(Paths::under(m_dir->filePath(u"home"_s)), runtime);
    m_services->client.setRetryPolicy({.maxAttempts = 3, .firstDelayMs = 1});
    m_services->keys.saveToMemory(ScriptedClaude::key(), this, [](const Result<>&) {});
    QVERIFY(eventually([this] { return m_services->keys.state() == KeyStore::State::Available; }));
    m_project = must(OpenProject::open(*m_services, m_dir->filePath(u"project"_s)));
    show(must(m_project->newConversation(Profile::standard())));
}

void AgentSuite::show(Conversation* conversation)
{
    if (m_chat)
        m_chat->disconnect(this);
    m_chat = conversation;
    m_activities.clear();
    m_finishes.clear();
    m_finishesSeen = 0;
    connect(m_chat, &Conversation::activityChanged, this,
        [this] { m_activities.append(m_chat->activity()); });
    connect(m_chat, &Conversation::finished, this,
        [this](const std::optional<Error>& error) { m_finishes.append(error); });
}

void AgentSuite::reopen()
{
    const qint64 id = std::exchange(m_chat, nullptr)->info().id;
    m_project.reset();
    m_project = must(OpenProject::open(*m_services, m_dir->filePath(u"project"_s)));
    show(must(m_project->conversation(id)));
}

QString AgentSuite::fixture(const QString& name)
{
    return sourceDir() + u"/tests/agent/fixtures/"_s + name;
}

void AgentSuite::openCopyOf(const QString& name, Sandbox sandbox)
{
    begin(sandbox);
    std::filesystem::copy(QDir(fixture(name)).filesystemPath(), QDir(copyDir()).filesystemPath(),
        std::filesystem::copy_options::recursive);
    m_chat = nullptr;
    m_project = must(OpenProject::open(*m_services, copyDir()));
    show(must(m_project->latestConversation()));
}

void AgentSuite::putTable(const QString& name, const QByteArray& csv)
{
    TableLibrary& tables = m_project->tables();
    tables.importFile(writeFile(m_dir->filePath(name + u".csv"_s), csv));
    QVERIFY(eventually([&] { return tables.pending().isEmpty() || tables.pending()[0].error; }));
    QVERIFY(tables.pending().isEmpty());
}

void AgentSuite::refuseWrites(const QStringList& kinds)
{
    const auto database
        = must(Database::open(m_dir->filePath(u"project/project.db"_s), Database::Access::Write));
    QCOMPARE(errorText(database->run(u"DROP TRIGGER IF EXISTS refusal"_s)), QString());
    QCOMPARE(errorText(database->run(
                 u"CREATE TRIGGER refusal BEFORE INSERT ON events WHEN new.kind IN ('%1') "
                 "BEGIN SELECT RAISE(FAIL, 'no room'); END"_s.arg(kinds.join(u"', '")))),
        QString());
}

bool AgentSuite::eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, patienceMs);
}

QString AgentSuite::complete(const Result<>& started)
{
    if (!started)
        return started.error().text();
    if (!eventually([this] { return !m_chat->isBusy(); }))
        return u"It never finished."_s;
    if (m_finishes.size() != std::exchange(m_finishesSeen, m_finishes.size()) + 1)
        return u"finished() did not come exactly once."_s;
    return m_finishes.last() ? m_finishes.last()->text() : QString();
}

QString AgentSuite::outcomeOf(const Result<>& started)
{
    const QString error = complete(started);
    return error.isEmpty() ? lastEnd().outcomeName() : error;
}

QString AgentSuite::ask(const QString& question, const Replies& replies)
{
    m_server.enqueue(replies);
    return outcomeOf(m_chat->ask(question));
}

QString AgentSuite::nextBriefing()
{
    const QString outcome = ask(
        u"And now?"_s, {script::reply({script::thinking(u"Hm."_s), script::text(u"Noted."_s)})});
    QTest::qCompare(outcome, u"done"_s, "the next turn", "done", __FILE__, __LINE__);
    return told();
}

QString AgentSuite::useTools(const QList<QJsonObject>& calls)
{
    const QString outcome = ask(u"Go on."_s, {script::reply(calls), script::answer(u"Done."_s)});
    return outcome == u"done" ? told() : u"The turn ended with: "_s + outcome;
}

bool AgentSuite::reachApproval(const QList<QJsonObject>& calls)
{
    m_server.enqueue({script::reply(calls), script::answer(u"Done."_s)});
    return m_chat->ask(u"Go on."_s)
        && eventually([&] { return m_chat->activity().kind == Activity::Kind::AwaitingApproval; });
}

QList<QJsonObject> AgentSuite::audited(const QString& kind) const
{
    const AuditChain chain = must(AuditChain::read(m_project->project().dir()));
    QTest::qVerify(!chain.fault, "the audit log is intact", "", __FILE__, __LINE__);
    QList<QJsonObject> found;
    for (const AuditEntry& entry : chain.entries) {
        if (const QJsonObject json = entry.json(); json[u"kind"] == kind)
            found.append(json[u"data"].toObject());
    }
    return found;
}

QString AgentSuite::run(const QString& code, const QString& language)
{
    const QString error = complete(m_chat->runCode(language, code));
    return error.isEmpty() ? outputOf(itemsOf(Item::Kind::Step).last().step) : error;
}

QList<Item> AgentSuite::itemsOf(Item::Kind kind) const
{
    QList<Item> found = items();
    found.removeIf([&](const Item& item) { return item.kind != kind; });
    return found;
}

QString AgentSuite::outputOf(const Step& step) const
{
    QString text;
    for (const Output& output : loadOutputs(step.record.outputs, m_chat->blobs()))
        text += output.text;
    return (text + step.record.result.error.name).trimmed();
}

QString AgentSuite::shape() const
{
    QStringList words;
    for (const Item& item : items())
        words.append(item.stale ? wordFor(item) + u'*' : wordFor(item));
    return words.join(u' ');
}

QString AgentSuite::told()
{
    QStringList texts;
    for (const QJsonValue message : m_server.requests().last()[u"messages"].toArray()) {
        if (message[u"role"] == u"user"_s)
            texts.append(textIn(message[u"content"]));
        else
            texts.clear();
    }
    return texts.join(u'\n');
}

QList<QJsonObject> AgentSuite::sentBlocks(const QString& type)
{
    QList<QJsonObject> found;
    collectBlocks(m_server.requests().last()[u"messages"], type, found);
    return found;
}

QString AgentSuite::textIn(const QJsonValue& content)
{
    if (content.isString())
        return content.toString();
    QList<QJsonObject> blocks;
    collectBlocks(content, u"text"_s, blocks);
    QStringList texts;
    for (const QJsonObject& block : std::as_const(blocks))
        texts.append(block[u"text"].toString());
    return texts.join(u'\n');
}

void AgentSuite::checkInvariants()
{
    QStringList unexpected = m_server.rejections();
    for (const QString& provoked : std::as_const(m_provoked))
        unexpected.removeIf([&](const QString& message) { return message.contains(provoked); });
    QVERIFY2(unexpected.isEmpty(), qPrintable(unexpected.join(u'\n')));
    if (!m_chat)
        return;

    Project& project = m_project->project();
    const qint64 id = m_chat->info().id;
    Journal journal(project.events(), id);
    Transcript fromDisk(journal);
    fromDisk.setTableVersions(versionsOf(m_project->tables().tables()));
    QVERIFY(journal.load(must(project.conversations().find(id)).headId));
    QCOMPARE(describeRows(items()), describeRows(fromDisk.items()));
}

void AgentSuite::cleanup()
{
    checkInvariants();
    m_chat = nullptr;
    m_project.reset();
    m_services.reset();
    m_dir.reset();
    m_provoked.clear();
    m_server.reset();
}

} // namespace assay::test
