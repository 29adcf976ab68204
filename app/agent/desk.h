#pragma once

#include "agent/gate/briefing.h"
#include "agent/services.h"
#include "agent/step_runner.h"
#include "store/project.h"

namespace assay {

class BackgroundCommands;
class PackageLibrary;

/// The longest question, and the most code in one step, in characters.
inline constexpr qsizetype maxMessageLength = 200'000;
inline constexpr qsizetype maxNotesLength = 20'000;

QString projectNotes(const Project& project);
Result<> setProjectNotes(Project& project, const QString& notes);

/// What the parts of one conversation work with.
struct Desk {
    Services& services;
    Project& project;
    TableLibrary& tables;
    Journal& journal;
    Transcript& transcript;
    KernelSession& kernel;
    StepRunner& steps;
    PackageLibrary& packages;
    BackgroundCommands& commands;

    qint64 conversationId() const { return journal.conversationId(); }
    /// The fields that bring Claude up to date, for the next event that it will see.
    QJsonObject briefing() const;
    /// Over all branches.
    Spending spending() const;
    /// Adds an entry, with this conversation's id, to the project's audit log. A failure is
    /// reported by the project.
    void audit(AuditKind kind, QJsonObject data) const;
    void auditLimit(Limit limit, qint64 stepId) const;
};

} // namespace assay
