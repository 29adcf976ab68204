#pragma once

#include "core/result.h"
#include "store/event_log.h"

#include <QJsonArray>

namespace assay {

struct PlanItem {
    enum class Status { Pending, InProgress, Done, Skipped };

    QString text;
    Status status = Status::Pending;
    QString result; ///< What shows that it is done, or why it was skipped.

    bool isOpen() const { return status <= Status::InProgress; }
    bool operator==(const PlanItem&) const = default;
};

/// Claude's checklist for one turn.
struct Plan {
    QList<PlanItem> items;

    /// The error is for Claude.
    static Result<Plan> parse(const QJsonArray& listed);
    QJsonArray toJson() const;
    QStringList openItems() const;

    bool operator==(const Plan&) const = default;
};

/// What Claude is told when it concludes with items of this turn's plan open. Empty when there are
/// none, or it has been told once.
QString planReminder(const QList<Event>& path);

} // namespace assay
