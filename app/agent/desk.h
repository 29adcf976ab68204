#pragma once

#include "agent/gate/briefing.h"
#include "agent/services.h"
#include "agent/step_runner.h"
#include "store/project.h"

namespace assay {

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

    /// The fields that bring Claude up to date, for the next event that it will see.
    QJsonObject briefing() const;
    /// Over all branches.
    Spending spending() const;
};

} // namespace assay
