#include "agent/tools/action_call.h"

namespace assay {
namespace {

class DownloadCall : public ActionCall {
public:
    DownloadCall(const Desk& desk, const Action& action)
        : ActionCall(desk, action)
    {
    }

private:
    void perform() override { refuse({tr("“%1” is not built yet.").arg(m_action.tool)}); }
};

} // namespace

ActionCall* makeDownloadCall(const Desk& desk, const Action& action)
{
    return new DownloadCall(desk, action);
}

} // namespace assay
