#include "agent/conversation.h"

#include "agent/connection_notes.h"
#include "agent/event_kinds.h"
#include "agent/gate/history.h"
#include "agent/staleness.h"
#include "agent/titles.h"
#include "agent/turn.h"
#include "core/text.h"
#include "data/hidden_columns.h"
#include "store/package_library.h"
#include "store/privacy.h"
#include "store/table_copies.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

Result<> outcomeOf(const Result<StepResult>& step)
{
    if (step || step.error().kind == Error::Kind::Cancelled)
        return {};
    return errorOf(step);
}

const Event* lastTurnBoundary(const QList<Event>& path)
{
    const auto found = std::ranges::find_if(path.rbegin(), path.rend(), [](const Event& event) {
        return event.kind == kinds::question || event.kind == kinds::resumed
            || event.kind == kinds::turnEnded;
    });
    return found == path.rend() ? nullptr : &*found;
}

/// Whether an event after a question changes a row that stands before it.
bool reachesBackPast(const Event& event, qint64 questionId)
{
    if (event.id < questionId)
        return false;
    if (event.kind == kinds::workspaceReset)
        return true;
    if (event.kind == kinds::commandEnded)
        return event.data[u"id"].toInteger() < questionId;
    if (event.kind == kinds::stepRevised)
        return event.data[u"step"].toInteger() < questionId;
    return event.kind == kinds::proposalDecided && event.data[u"proposal"].toInteger() < questionId;
}

Result<> acceptProposal(const Desk& desk, const Item& item)
{
    const auto joined = [&](const QString& before, QChar separator) {
        return before.trimmed().isEmpty() ? item.text : before.trimmed() + separator + item.text;
    };
    const Proposal& proposal = item.proposal;
    if (proposal.column.isEmpty())
        return setProjectNotes(desk.project, joined(projectNotes(desk.project), u'\n'));
    const QList<Column> columns = desk.tables.table(proposal.table).value_or(Table()).columns;
    const auto column = std::ranges::find(columns, proposal.column, &Column::name);
    return desk.tables.setColumnDescription(proposal.table, proposal.column,
        joined(column == columns.end() ? QString() : column->description, u' '));
}

} // namespace

Result<std::unique_ptr<Conversation>> Conversation::open(Services& services, Project& project,
    TableLibrary& tables, const QString& tablesDir, qint64 id, PackageLibrary& packages)
{
    const auto info = project.conversations().find(id);
    if (!info)
        return errorOf(info);
    const auto workspace = project.conversations().workspaceDir(id);
    if (!workspace)
        return errorOf(workspace);
    const Profile chosen
        = Profile::named(info->profileId, Profile::custom()).value_or(Profile::standard());
    const KernelOptions options{.profile = permitted(chosen, services, tables.privacy()),
        .tablesDir = tablesDir,
        .workspaceDir = *workspace,
        .seed = info->seed,
        .files = PersistentWorkspace(project, tables.privacy()).grant(),
        .backend = Backend::named(info->backendId, services.settings)};
    std::unique_ptr<Conversation> conversation(
        new Conversation(services, project, tables, *info, options, packages));
    if (const auto loaded = conversation->m_journal.load(info->headId); !loaded)
        return errorOf(loaded);
    // On a full disk the mark cannot be written, and the conversation should open all the same.
    conversation->markInterruptedTurn();
    return conversation;
}

Conversation::Conversation(Services& services, Project& project, TableLibrary& tables,
    ConversationInfo info, const KernelOptions& options, PackageLibrary& packages)
    : m_info(std::move(info))
    , m_journal(project.events(), m_info.id)
    , m_transcript(m_journal)
    , m_figures(m_transcript, project)
    , m_kernel(services.runtime, options)
    , m_results(options.workspaceDir, ResultShelf::dirBeside(options.workspaceDir))
    , m_steps(m_journal, m_transcript, m_kernel, project.blobs(), m_results, tables)
    , m_commands(m_kernel)
    , m_desk{services, project, tables, m_journal, m_transcript, m_kernel, m_steps, packages,
          m_commands}
{
    const auto followTables
        = [this] { m_transcript.setTableVersions(versionsOf(m_desk.tables.tables())); };
    followTables();
    connect(&tables, &TableLibrary::changed, this, followTables);
    connect(&tables, &TableLibrary::pendingChanged, this, &Conversation::proceedIfTablesAreRead,
        Qt::QueuedConnection);
    connect(&tables.copies(), &TableCopies::settled, this, &Conversation::proceedIfTablesAreRead,
        Qt::QueuedConnection);
    connect(&m_steps, &StepRunner::activityChanged, this, &Conversation::setActivity);
    followCommands();
    followPrivacy();
    m_kernel.setPackagesDir(packages.dir());
    noteConnections(m_desk, this);
}

Conversation::~Conversation()
{
    // The turn refers to members, which go before QObject deletes its children.
    delete m_turn;
    delete m_clientCall;
    privacy().setBusy(m_info.id, false);
}

QStringList Conversation::dataNames() const
{
    QStringList names;
    for (const Table& table : withoutHiddenColumns(m_desk.tables.tables())) {
        names.append(table.name);
        for (const Column& column : table.columns)
            names.append(column.name);
    }
    names.removeDuplicates();
    return names;
}

Result<> Conversation::ask(const QString& question, const AttachedView& attachment)
{
    if (!attachment.isEmpty() && attachment.era < privacy().settings().era) {
        return badInput(tr("The view was attached before the privacy settings were tightened."),
            tr("Remove it, or attach it again."));
    }
    return checkMessage(question).map([&] {
        whenTablesAreRead([this, attachment, text = wellFormed(question.trimmed())] {
            startTurn(saveOpening(kinds::question, text, attachment));
        });
    });
}

Result<> Conversation::askInstead(qint64 questionId, const QString& question)
{
    const QList<Event>& path = m_journal.path();
    const auto replaced = std::ranges::find(path, questionId, &Event::id);
    if (replaced == path.end() || replaced->kind != kinds::question)
        return badInput(tr("That question is not part of this branch."));
    return checkMessage(question).map([&] {
        whenTablesAreRead([this, questionId, text = wellFormed(question.trimmed())] {
            startTurn(saveOnNewBranch(questionId, text));
        });
    });
}

Result<> Conversation::resume()
{
    const Event* boundary = lastTurnBoundary(m_journal.path());
    // A turn whose end could not be saved reads as failed.
    const TurnEnd end = boundary ? TurnEnd::fromJson(boundary->data) : TurnEnd();
    if (!end.canContinue())
        return badInput(tr("There is no unfinished answer to continue."));
    const QList<Event>& path = m_journal.path();
    const auto question
        = std::ranges::find(path.rbegin(), path.rend(), kinds::question, &Event::kind);
    if (question != path.rend() && predatesTightening(*question)) {
        return badInput(tr("This answer was begun before the privacy settings were tightened."),
            tr("Ask the question again."));
    }
    return checkIdle().map([&] {
        whenTablesAreRead([this, wasCut = end.outcome == TurnEnd::Outcome::Cut] {
            // The API wants the last word to be the user's.
            const bool mustExplain
                = wasCut || HistoryBuilder(blobs()).build(m_journal.path(), false).endsWithReply();
            startTurn(saveOpening(kinds::resumed,
                mustExplain ? u"Your last reply was cut off. Continue from where it stopped. If "
                              "it was writing code, none of that ran."_s
                            : QString()));
        });
    });
}

Result<> Conversation::runCode(const QString& language, const QString& code)
{
    return runStep({.language = language, .record = {.code = wellFormed(code)}});
}

Result<> Conversation::runBuiltIn(const QString& title, const QString& code)
{
    return runStep({.title = title, .record = {.code = wellFormed(code)}, .builtIn = true});
}

Result<> Conversation::runStep(const Step& draft)
{
    return checkMessage(draft.record.code).map([&] {
        whenTablesAreRead([this, draft] {
            titleAfter(draft.builtIn ? draft.title : draft.record.code);
            m_steps.runNew(
                draft, [this](const Result<StepResult>& step) { finish(outcomeOf(step)); });
        });
    });
}

Result<> Conversation::rerunStep(qint64 stepId, const QString& code)
{
    if (m_transcript.rowOfStep(stepId) < 0)
        return badInput(tr("That step is not part of this branch."));
    return checkMessage(code).map([&] {
        whenTablesAreRead([this, stepId, text = wellFormed(code)] {
            m_steps.rerun(
                stepId, text, [this](const Result<StepResult>& step) { finish(outcomeOf(step)); });
        });
    });
}

Result<> Conversation::refreshSteps()
{
    return checkIdle().map([&] { whenTablesAreRead([this] { refreshNextStep(); }); });
}

void Conversation::refreshNextStep()
{
    const QList<Item>& items = m_transcript.items();
    const auto next = std::ranges::find_if(
        items, [](const Item& item) { return item.stale && item.step.id != 0; });
    if (next == items.end() || m_stopping)
        return finish({});
    const bool workedBefore = next->step.record.result.status == StepResult::Status::Ok;
    m_steps.rerun(next->step.id, next->step.record.code,
        [this, workedBefore](const Result<StepResult>& step) {
            if (step && (step->status == StepResult::Status::Ok || !workedBefore))
                refreshNextStep();
            else
                finish(outcomeOf(step));
        });
}

void Conversation::stop()
{
    if (!isBusy())
        return;
    m_stopping = true;
    if (std::exchange(m_afterImports, {}))
        finish(tl::unexpected(Error{tr("Stopped before it began."), {}, Error::Kind::Cancelled}));
    else if (m_turn)
        m_turn->cancel();
    else if (m_clientCall)
        m_clientCall->cancel();
    else
        m_steps.interrupt();
}

void Conversation::retryNow()
{
    if (m_turn)
        m_turn->retryNow();
}

void Conversation::decideStep(bool approved)
{
    if (m_turn)
        m_turn->decide(approved);
}

Result<> Conversation::showBranchOf(qint64 eventId)
{
    return checkIdle().and_then([&] { return m_journal.showBranchOf(eventId); }).and_then([&] {
        return markInterruptedTurn();
    });
}

Result<> Conversation::decideProposal(qint64 eventId, bool accepted)
{
    const auto item = std::ranges::find(m_transcript.items(), eventId, &Item::eventId);
    if (item == m_transcript.items().end() || item->kind != Item::Kind::Proposal
        || item->proposal.accepted)
        return badInput(tr("That suggestion is no longer open."));
    return (accepted ? acceptProposal(m_desk, *item) : Result<>()).and_then([&] {
        return m_journal
            .append(kinds::proposalDecided, {{u"proposal"_s, eventId}, {u"accepted"_s, accepted}})
            .map([](qint64) {});
    });
}

Result<> Conversation::setProfile(const Profile& profile)
{
    return checkIdle()
        .and_then([&] {
            return updateInfo([&](ConversationInfo& info) { info.profileId = profile.id; });
        })
        .map([&] { fitProfile(profile); });
}

Result<> Conversation::rename(const QString& title)
{
    if (title.trimmed().isEmpty())
        return badInput(tr("A conversation's name cannot be empty."));
    return updateInfo([&](ConversationInfo& info) {
        info.title = shortened(title.simplified(), 200);
        info.titleIsCustom = true;
    });
}

Result<> Conversation::saveDraft(const QJsonObject& draft)
{
    return updateInfo([&](ConversationInfo& info) { info.draft = draft; });
}

Result<> Conversation::markInterruptedTurn()
{
    const QList<Event>& path = m_journal.path();
    const Event* boundary = lastTurnBoundary(path);
    if (!boundary || boundary->kind == kinds::turnEnded)
        return {};
    const bool answered = path.last().data[u"stop_reason"] == u"end_turn"_s;
    const TurnEnd end{answered ? TurnEnd::Outcome::Done : TurnEnd::Outcome::Interrupted};
    return m_journal.append(kinds::turnEnded, end.toJson()).map([](qint64) {});
}

Result<> Conversation::checkIdle() const
{
    if (isBusy())
        return badInput(tr("This conversation is busy."), tr("Wait for it, or press Stop."));
    return {};
}

Result<> Conversation::checkMessage(const QString& text) const
{
    if (text.trimmed().isEmpty())
        return badInput(tr("There is nothing to send."));
    if (text.size() > maxMessageLength) {
        return badInput(
            tr("This has %1 characters, and the limit is %2.")
                .arg(QLocale().toString(text.size()), QLocale().toString(maxMessageLength)),
            tr("If it is data, save it as a file and add that."));
    }
    return checkIdle();
}

void Conversation::whenTablesAreRead(std::function<void()> work)
{
    m_stopping = false;
    m_afterImports = std::move(work);
    m_desk.tables.copies().retry();
    setActivity({Activity::Kind::Running});
    QTimer::singleShot(0, this, &Conversation::proceedIfTablesAreRead);
}

void Conversation::proceedIfTablesAreRead()
{
    if (!m_afterImports)
        return;
    const bool reading = std::ranges::any_of(
        m_desk.tables.pending(), [](const PendingImport& import) { return !import.error; });
    const TableCopies& copies = m_desk.tables.copies();
    if (reading || copies.isBusy())
        return setActivity({Activity::Kind::WaitingForFiles});
    const auto work = std::exchange(m_afterImports, {});
    if (const auto error = copies.error())
        return finish(tl::unexpected(*error));
    if (const auto ready = fitKernel().and_then([this] { return markTightening(); }); !ready)
        return finish(ready);
    work();
}

Result<> Conversation::saveOpening(
    const QString& kind, const QString& text, const AttachedView& attachment)
{
    const bool isQuestion = kind == kinds::question;
    // A new branch may start before the note that the old one has.
    if (auto begun = markTightening().and_then([this] { return ensureContext(); }); !begun)
        return begun;
    QJsonObject data = m_desk.briefing();
    data[u"text"] = text;
    if (!attachment.isEmpty() && attachment.era >= privacy().settings().era)
        data[u"attachment"] = attachment.toJson();
    const auto saved = m_journal.append(kind, data, isQuestion ? text : QString());
    if (saved && isQuestion)
        titleAfter(text);
    return saved.map([](qint64) {});
}

Result<> Conversation::saveOnNewBranch(qint64 replacedId, const QString& question)
{
    const QList<Event> oldBranch = m_journal.path();
    const Event replaced = *m_journal.find(replacedId);
    const auto attachment = AttachedView::fromJson(replaced.data[u"attachment"].toObject());
    m_journal.follow(replaced.parentId);
    if (auto saved = saveOpening(kinds::question, question, attachment); !saved) {
        m_journal.follow(oldBranch.last().id);
        return saved;
    }
    // Asking again is the remedy for a stale answer, so it must not undo the edit that staled it.
    for (const Event& event : oldBranch) {
        if (!reachesBackPast(event, replacedId))
            continue;
        QJsonObject data = event.data;
        data[u"era"] = eraOf(event);
        if (const auto copied = m_journal.append(event.kind, data); !copied)
            return errorOf(copied);
    }
    return {};
}

void Conversation::startTurn(const Result<>& opened)
{
    if (!opened)
        return finish(opened);
    m_kernel.warmUp();
    m_turn = new Turn(m_desk, !m_unattended && m_desk.services.settings.approveSteps(), this);
    connect(m_turn, &Turn::activityChanged, this, &Conversation::setActivity);
    connect(m_turn, &Turn::ended, this, [this](const TurnEnd& end) {
        std::exchange(m_turn, nullptr)->deleteLater();
        const auto ended = m_journal.append(kinds::turnEnded, end.toJson());
        m_transcript.settleSteps();
        finish(ended.map([](qint64) {}));
    });
    m_turn->start();
}

void Conversation::setActivity(const Activity& activity)
{
    m_activity = activity;
    privacy().setBusy(m_info.id, isBusy());
    emit activityChanged();
}

void Conversation::finish(const Result<>& outcome)
{
    // The Custom profile may have been changed meanwhile.
    std::ignore = fitKernelQuickly();
    setActivity({});
    // Still set only if the call came to nothing.
    if (const auto done = std::exchange(m_clientCallDone, {}); done && !outcome)
        done(errorOf(outcome));
    emit finished(outcome ? std::nullopt : std::optional(outcome.error()));
}

Result<> Conversation::updateInfo(const std::function<void(ConversationInfo&)>& change)
{
    ConversationInfo changed = m_info;
    change(changed);
    if (changed == m_info)
        return {};
    // Whoever hears of the update from the store must find the new values here too.
    const ConversationInfo before = std::exchange(m_info, changed);
    return m_desk.project.conversations().update(changed).or_else(
        [&](const Error&) { m_info = before; });
}

void Conversation::titleAfter(const QString& text)
{
    // The first question names the conversation; until there is one, the first code does.
    const auto questions = std::ranges::count(m_journal.all(), kinds::question, &Event::kind);
    const bool isFirstQuestion = questions == 1 && m_journal.path().last().kind == kinds::question;
    if (!m_info.titleIsCustom && (m_info.title.isEmpty() || isFirstQuestion))
        updateInfo([&](ConversationInfo& info) { info.title = titleFor(text); });
}

} // namespace assay
