#pragma once

#include "claude/usage.h"
#include "store/event_log.h"

#include <QCoreApplication>

#include <optional>

namespace assay {

/// Tokens and their price, added up reply by reply.
struct Spending {
    Usage usage;
    double knownDollars = 0;
    bool hasUnknownPrice = false;

    /// Counts an event that holds usage, and ignores any other.
    void add(const Event& event);
    bool isEmpty() const { return usage == Usage(); }
    /// "$0.04", or that the price is unknown.
    QString costText() const;
    QString tokensText() const;

    Q_DECLARE_TR_FUNCTIONS(Spending)
};

/// How a turn ended.
struct TurnEnd {
    enum class Outcome {
        Done,
        Empty, ///< Claude said nothing.
        Cancelled,
        Cut, ///< The reply reached its length limit.
        Refused,
        StepCap,
        RepeatedError,
        SpendingCap,
        Interrupted, ///< The app ended in mid-turn.
        Failed,
    };

    Outcome outcome = Outcome::Done;
    QString detail;
    bool fixInSettings = false;
    Spending spending; ///< Derived from the turn's events, not stored here.

    QString outcomeName() const;
    /// For the user; empty when the turn is simply done.
    QString message() const;
    bool canContinue() const { return outcome != Outcome::Done && outcome != Outcome::Refused; }

    QJsonObject toJson() const;
    static TurnEnd fromJson(const QJsonObject& json);

    Q_DECLARE_TR_FUNCTIONS(TurnEnd)
};

} // namespace assay
