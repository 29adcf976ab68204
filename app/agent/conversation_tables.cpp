// The part of Conversation that hands the tables of steps and variables to the grid.

#include "agent/conversation.h"
#include "core/text.h"
#include "store/privacy.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

tl::unexpected<Error> tooLargeForGrid(const Profile& profile)
{
    return failure(Conversation::tr("This table could not be written out for the grid. The %1 "
                                    "profile allows %2 for that.")
                       .arg(profile.name(), formatBytes(mostResultBytes(profile))),
        Conversation::tr("Filter it first, or choose a larger profile."));
}

} // namespace

QString Conversation::resultPath(const Step& step, qsizetype output) const
{
    return m_results.path(step.record.outputs.at(output)[u"result"].toString());
}

Result<> Conversation::openResult(qint64 stepId, qsizetype output)
{
    const int row = m_transcript.rowOfStep(stepId);
    if (row < 0)
        return badInput(tr("That step is not part of this branch."));
    if (announceResult(stepId, output))
        return {};
    const StepRecord& record = m_transcript.items()[row].step.record;
    if (!record.result.persistentStatements.isEmpty()) {
        return badInput(tr("This step wrote to the persistent workspace, and would do so again."),
            tr("Run it again from its card, or show the table in a new step."));
    }
    const QString code = record.code;
    return checkIdle().map([&] {
        whenTablesAreRead([this, stepId, output, code] {
            m_steps.rerunInFull(
                stepId, code, [this, stepId, output](const Result<StepResult>& run) {
                    if (!run)
                        return finish(errorOf(run));
                    // If the step now fails or shows something else, its card says so.
                    const bool isTable = run->outputs.value(output).kind == Output::Kind::Table;
                    if (isTable && !announceResult(stepId, output))
                        return finish(tooLargeForGrid(m_kernel.profile()));
                    finish({});
                });
        });
    });
}

bool Conversation::announceResult(qint64 stepId, qsizetype output)
{
    const Step& step = m_transcript.items()[m_transcript.rowOfStep(stepId)].step;
    const QString path = resultPath(step, output);
    if (!path.isEmpty()) {
        emit resultReady(shortened(m_steps.sendableLabel(step), 200), path, {},
            eraOf(*m_journal.find(step.revisionId)));
    }
    return !path.isEmpty();
}

QList<Variable> Conversation::variables() const
{
    const int row = m_transcript.rowOfLatestRun();
    if (row < 0)
        return {};
    const Step& step = m_transcript.items()[row].step;
    const bool setAside = eraOf(*m_journal.find(step.revisionId)) < privacy().settings().hidingEra;
    return setAside ? QList<Variable>() : step.record.result.variables;
}

bool Conversation::holdsVariables() const
{
    const int row = m_transcript.rowOfLatestRun();
    return row >= 0 && m_kernel.endsWith(m_transcript.items()[row].step.revisionId);
}

Result<> Conversation::openVariable(const QString& name)
{
    const auto dir = m_desk.project.runDir(u"variables"_s);
    if (!dir)
        return errorOf(dir);
    const ResultShelf shelf(m_kernel.workspaceDir(), *dir);
    return checkIdle().map([&] {
        whenTablesAreRead([this, name, shelf] {
            m_steps.showVariable(name, shelf, [this, name, shelf](const Result<StepResult>& run) {
                finish(run.and_then(
                    [&](const StepResult& shown) { return announceVariable(name, shelf, shown); }));
            });
        });
    });
}

Result<> Conversation::announceVariable(
    const QString& name, const ResultShelf& shelf, const StepResult& shown)
{
    if (shown.status == StepResult::Status::Cancelled)
        return {};
    if (shown.status != StepResult::Status::Ok)
        return failure(shown.message.isEmpty() ? shown.error.message : shown.message);
    const auto table = std::ranges::find(shown.outputs, Output::Kind::Table, &Output::kind);
    if (table == shown.outputs.end() || table->resultId.isEmpty())
        return tooLargeForGrid(m_kernel.profile());
    shelf.removeAllBut(table->resultId);
    emit resultReady(name, shelf.path(table->resultId), name, privacy().settings().era);
    return {};
}

} // namespace assay
