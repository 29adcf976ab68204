#include "agent/activity.h"

namespace assay {

QString Activity::describe() const
{
    const QString seconds = QString::number((countdown.remainingTime() + 999) / 1000);
    switch (kind) {
    case Kind::WaitingForFiles:
        return tr("Waiting for your files to be read…");
    case Kind::WaitingForClaude:
        return tr("Waiting for Claude…");
    case Kind::Retrying:
        if (countdown.hasExpired())
            return tr("Trying again (attempt %1 of %2)…").arg(current).arg(total);
        return tr("%1 Trying again in %2 s (attempt %3 of %4).")
            .arg(cause, seconds, QString::number(current), QString::number(total));
    case Kind::Throttled:
        return countdown.hasExpired()
            ? tr("Waiting for Claude…")
            : tr("Waiting %1 s to stay under your cap on requests per minute.").arg(seconds);
    case Kind::Summarising:
        return tr("Summarising the conversation so far, to make room…");
    case Kind::Replaying:
        return tr("Rebuilding variables: step %1 of %2…").arg(current).arg(total);
    case Kind::Idle:
    case Kind::Streaming:
    case Kind::AwaitingApproval:
    case Kind::Running:
        break;
    }
    return {};
}

} // namespace assay
