#pragma once

#include "agent/desk.h"
#include "agent/gate/step_report.h"
#include "agent/tools/background_commands.h"
#include "agent/tracing/answer_figures.h"
#include "store/conversation_store.h"
#include "store/persistent_workspace.h"

namespace assay {

class Privacy;
class ToolCalls;
class Turn;

/// One conversation of an open project, and everything a user can do with it. It does one thing at
/// a time: an action either fails at once, or leads to exactly one finished().
class Conversation : public QObject {
    Q_OBJECT

public:
    /// Marks a turn that the app's end interrupted. Starts no kernel.
    static Result<std::unique_ptr<Conversation>> open(Services& services, Project& project,
        TableLibrary& tables, const QString& tablesDir, qint64 id, PackageLibrary& packages);
    ~Conversation() override;

    const ConversationInfo& info() const { return m_info; }
    const Journal& journal() const { return m_journal; }
    const Transcript& transcript() const { return m_transcript; }
    AnswerFigures& figures() { return m_figures; }
    KernelSession& kernel() { return m_kernel; }
    BackgroundCommands& commands() { return m_commands; }
    const Desk& desk() const { return m_desk; }
    Services& services() const { return m_desk.services; }
    Project& project() const { return m_desk.project; }
    TableLibrary& tables() const { return m_desk.tables; }
    PackageLibrary& packages() { return m_desk.packages; }
    const BlobStore& blobs() const { return m_desk.project.blobs(); }
    Spending spending() const { return m_desk.spending(); }
    /// The names of the tables and their columns, for completion.
    QStringList dataNames() const;
    Privacy& privacy() const;
    Disclosure disclosure() const { return disclosureOf(m_desk); }
    /// The Custom profile's folders that the kernel does not get, because columns are hidden.
    QStringList withheldFolders() const;
    /// The temporary workspace. It changes when columns are hidden, and filesChanged() follows.
    QString workspaceDir() const { return m_kernel.workspaceDir(); }
    PersistentWorkspace persistentWorkspace() const { return {project(), privacy()}; }

    bool isBusy() const { return m_activity.kind != Activity::Kind::Idle; }
    const Activity& activity() const { return m_activity; }
    /// Without a window there is nobody to approve a step.
    void setUnattended() { m_unattended = true; }

    Result<> ask(const QString& question, const AttachedView& attachment = {});
    /// Asks in place of an earlier question, on a new branch. Its attachment, and edits of the
    /// steps before it, stay.
    Result<> askInstead(qint64 questionId, const QString& question);
    /// Lets Claude go on with a turn that stopped.
    Result<> resume();
    /// `language` is "python" or "sql".
    Result<> runCode(const QString& language, const QString& code);
    /// Runs Python that Assay wrote, as a step that is labelled so.
    Result<> runBuiltIn(const QString& title, const QString& code);
    /// One call of a tool of agent/tool_declarations.h by an outside client. `done` gets the gate's
    /// report just before finished().
    Result<> callTool(const QString& name, const QJsonObject& input, Callback<StepReport> done);
    Result<> rerunStep(qint64 stepId, const QString& code);
    /// Reruns the stale steps in order, until one newly fails.
    Result<> refreshSteps();
    void stop();
    void retryNow();
    void decideStep(bool approved);

    /// The Arrow file of a table among a step's outputs; empty if it was not kept at full length.
    QString resultPath(const Step& step, qsizetype output) const;
    /// Emits resultReady() at once, with no finished(), if the table was kept. Otherwise it runs
    /// the step again to get it.
    Result<> openResult(qint64 stepId, qsizetype output);
    /// As the step that ran last left them, whether or not its kernel still runs.
    QList<Variable> variables() const;
    /// Whether they are in a kernel now.
    bool holdsVariables() const;
    /// Leads to resultReady(), after rebuilding the variables if need be.
    Result<> openVariable(const QString& name);

    Result<> showBranchOf(qint64 eventId);
    Result<> decideProposal(qint64 eventId, bool accepted);
    Result<> setProfile(const Profile& profile);
    /// Takes a Backend's id. Variables are rebuilt there when they are next needed.
    Result<> setBackend(const QString& id);
    /// Ends the kernel and all background commands. kernel().warmUp() or any step starts it again.
    Result<> stopSandbox();
    /// Empties the temporary workspace and forgets all variables. Leads to finished().
    Result<> resetWorkspace();
    Result<> rename(const QString& title);
    Result<> saveDraft(const QJsonObject& draft);

signals:
    void activityChanged();
    /// A step, a tool or a reset may have changed either workspace.
    void filesChanged();
    /// The file is untrusted. `variable` is empty for a step's table. `era` is the privacy era in
    /// which it was computed.
    void resultReady(const QString& title, const QString& path, const QString& variable, int era);
    /// The error is for what the transcript cannot show: work that could not start or be saved.
    void finished(const std::optional<assay::Error>& error);

private:
    Conversation(Services& services, Project& project, TableLibrary& tables, ConversationInfo info,
        const KernelOptions& options, PackageLibrary& packages);

    static Profile permitted(Profile profile, const Services& services, const Privacy& privacy);
    void followPrivacy();
    /// Gives the kernel the workspaces and the profile that the settings allow now.
    Result<> fitKernel();
    /// The same, but a chosen folder, which may be slow to answer, keeps its grant.
    Result<> fitKernelQuickly();
    void fitProfile(const Profile& wanted);
    /// Notes in the branch that the settings were tightened, unless it has such a note.
    Result<> markTightening();
    /// Starts an API history if the branch has none of the present privacy era.
    Result<> ensureContext();
    bool predatesTightening(const Event& event) const;
    void auditStep(const Step& step, int replayed);
    void followCommands();
    void startClientCall(const QJsonObject& call);
    void endClientCall(const QString& callId, const TurnEnd& end);

    Result<> markInterruptedTurn();
    Result<> checkIdle() const;
    Result<> checkMessage(const QString& text) const;
    void whenTablesAreRead(std::function<void()> work);
    void proceedIfTablesAreRead();
    Result<> saveOpening(
        const QString& kind, const QString& text, const AttachedView& attachment = {});
    Result<> saveOnNewBranch(qint64 replacedId, const QString& question);
    void startTurn(const Result<>& opened);
    Result<> runStep(const Step& draft);
    bool announceResult(qint64 stepId, qsizetype output);
    Result<> announceVariable(
        const QString& name, const ResultShelf& shelf, const StepResult& shown);
    void refreshNextStep();
    void setActivity(const Activity& activity);
    void finish(const Result<>& outcome);
    Result<> updateInfo(const std::function<void(ConversationInfo&)>& change);
    void titleAfter(const QString& text);

    ConversationInfo m_info;
    Journal m_journal;
    Transcript m_transcript;
    AnswerFigures m_figures;
    KernelSession m_kernel;
    ResultShelf m_results;
    StepRunner m_steps;
    BackgroundCommands m_commands;
    Desk m_desk;
    Turn* m_turn = nullptr;
    ToolCalls* m_clientCall = nullptr;
    Callback<StepReport> m_clientCallDone;
    Activity m_activity;
    std::function<void()> m_afterImports;
    bool m_stopping = false;
    bool m_unattended = false;
};

} // namespace assay
