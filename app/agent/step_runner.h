#pragma once

#include "agent/activity.h"
#include "agent/gate/disclosure.h"
#include "agent/kernel_session.h"
#include "agent/result_shelf.h"
#include "agent/transcript.h"
#include "store/table_library.h"

namespace assay {

/// What a step is called where it has no title of its own.
QString stepLabel(const Step& step);

/// Runs one step at a time on the variables of the steps before it, and records the result.
class StepRunner : public QObject {
    Q_OBJECT

public:
    /// Gets the result with its outputs once it is on disk, or why it could not be run or saved.
    using Done = Callback<StepResult>;

    StepRunner(Journal& journal, Transcript& transcript, KernelSession& kernel,
        const BlobStore& blobs, const ResultShelf& results, const TableLibrary& tables);

    /// Adds a step from `draft`'s code, language, title and call id.
    void runNew(const Step& draft, Done done);
    /// Runs a step again, perhaps with other code.
    void rerun(qint64 stepId, const QString& code, Done done);
    /// Like rerun(), with all the room that the profile has for the tables that it shows.
    void rerunInFull(qint64 stepId, const QString& code, Done done);
    /// Puts a variable's table on `shelf`, as it was after the latest run. Nothing is recorded.
    void showVariable(const QString& name, const ResultShelf& shelf, Done done);
    void interrupt();

    /// Asked whenever a step's report is written.
    void setDisclosure(std::function<Disclosure()> current) { m_disclosure = std::move(current); }
    /// What a step is called in words that may reach Claude. A title can hold any value, so one
    /// from before the privacy settings were tightened gives way to the step's number.
    QString sendableLabel(const Step& step) const;
    /// Of the sandbox in which the latest step ran.
    const QString& backend() const { return m_backend; }

signals:
    void activityChanged(const assay::Activity& activity);
    /// The kernel is idle, and is about to be given work.
    void launching();
    /// Code has run in the sandbox, after `replayed` earlier steps. It may not be recorded.
    void ran(const assay::Step& step, int replayed);

private:
    struct Prepared;

    QList<ReplayStep> prepareReplay(int rows, qint64 lostAt);
    void launch(int row, const QString& code, qint64 keepBytes);
    void launchCommand();
    void showOutput(const Output& output);
    void onVariableShown(const StepResult& result, bool reachedSandbox);
    void onFinished(const StepResult& result, bool reachedSandbox);
    void record(const StepResult& result, bool reachedSandbox, const Result<Prepared>& prepared);
    bool predates(qint64 eventId, int era) const;
    void abandon(const Error& error);

    Journal& m_journal;
    Transcript& m_transcript;
    KernelSession& m_kernel;
    const BlobStore& m_blobs;
    const ResultShelf& m_results;
    const TableLibrary& m_tables;
    std::optional<ResultShelf> m_variableShelf; ///< While a variable is being shown.
    ToolRun* m_command = nullptr;
    Step m_before;
    bool m_isRerun = false;
    StepRequest m_request;
    QJsonObject m_tableVersions; ///< As the running step sees them.
    QJsonObject m_versionsInKernel;
    Done m_done;
    std::function<Disclosure()> m_disclosure = [] { return Disclosure(); };
    QString m_backend;
    int m_replayed = 0;
};

} // namespace assay
