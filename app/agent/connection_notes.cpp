#include "agent/connection_notes.h"

#include "agent/event_kinds.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// For each step, so that a loop can flood neither the conversation nor the audit log. What was
/// allowed needs no cap, since the profile lists it.
constexpr qsizetype maxShownDenials = 3;
constexpr qsizetype maxAuditedDenials = 50;

} // namespace

void noteConnections(const Desk& desk, QObject* context)
{
    const auto seen = std::make_shared<QList<ConnectionAttempt>>();
    for (const auto signal : {&KernelSession::started, &KernelSession::toolStarted})
        QObject::connect(&desk.kernel, signal, context, [seen] { seen->clear(); });
    QObject::connect(&desk.kernel, &KernelSession::replaying, context, [seen](int current) {
        if (current == 1)
            seen->clear();
    });
    QObject::connect(&desk.kernel, &KernelSession::connectionDecided, context,
        [desk, seen](const ConnectionAttempt& attempt) {
            const auto denials = std::ranges::count_if(*seen, &ConnectionAttempt::isDenied);
            if (seen->contains(attempt) || (attempt.isDenied() && denials >= maxAuditedDenials))
                return;
            seen->append(attempt);
            QJsonObject data = attempt.toJson();
            // If this cannot be saved, neither can the step's result, and that failure is reported.
            if (attempt.isDenied() && denials < maxShownDenials)
                desk.journal.append(kinds::connectionDenied, data);
            data[u"from"] = u"kernel"_s;
            desk.audit(AuditKind::Connection, data);
        });
}

} // namespace assay
