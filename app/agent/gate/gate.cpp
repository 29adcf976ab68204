#include "agent/gate/gate.h"

#include "claude/cost.h"

namespace assay {

Result<ReplyStream*> sendToModel(const Desk& desk, const Request& request, QObject* parent)
{
    if (const double cap = desk.services.settings.spendingCap(); cap > 0) {
        const Spending spent = desk.spending();
        if (!costOf(request.model.id, {})) {
            return failure(QCoreApplication::translate("Gate",
                "The price of %1 is unknown, so your spending cap cannot be kept. Choose another "
                "model, or remove the cap.")
                    .arg(request.model.id));
        }
        if (spent.knownDollars >= cap) {
            return failure(QCoreApplication::translate("Gate",
                "This conversation has cost %1, which reaches your spending cap. Raise the cap to "
                "go on.")
                    .arg(spent.costText()));
        }
    }
    return desk.services.client.send(request, parent);
}

} // namespace assay
