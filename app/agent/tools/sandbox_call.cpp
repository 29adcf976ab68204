#include "agent/gate/action_report.h"
#include "agent/tool_declarations.h"
#include "agent/tools/action_call.h"
#include "execution/tool_run.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// A file tool or git, in a sandbox of its own.
class SandboxCall : public ActionCall {
public:
    SandboxCall(const Desk& desk, const Action& action)
        : ActionCall(desk, action)
    {
    }

private:
    void perform() override
    {
        // The sandbox knows read_file as "read", and so on.
        const QString tool = m_action.tool == tools::describeWorkspace
            ? u"info"_s
            : m_action.tool.section(u'_', 0, 0);
        const auto run
            = m_desk.kernel.startTool({tool, m_action.input}, disclosureOf(m_desk).ownKey, this);
        if (!run)
            return fail(run.error());
        m_run = *run;
        connect(m_run, &ToolRun::finished, this, &SandboxCall::onFinished);
    }

    void interrupt() override { m_run->interrupt(); }

    void onFinished(const StepResult& result)
    {
        if (!m_run->protection().isActive() && result.status != StepResult::Status::Cancelled)
            return fail({result.message});
        m_action.takeOutcome(result);
        auditTool(m_desk, m_action, result);
        answerInBackground([result, disclosure = disclosureOf(m_desk)] {
            return reportAction(result, disclosure);
        });
    }

    ToolRun* m_run = nullptr;
};

} // namespace

ActionCall* makeSandboxCall(const Desk& desk, const Action& action)
{
    return new SandboxCall(desk, action);
}

} // namespace assay
