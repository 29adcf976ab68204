#pragma once

#include <QString>

/// The kinds of event in a conversation's log. They are stored, so docs/storage.md describes each,
/// and none may change its meaning.
namespace assay::kinds {

inline constexpr QLatin1StringView context("context");
inline constexpr QLatin1StringView question("question");
inline constexpr QLatin1StringView resumed("resumed");
inline constexpr QLatin1StringView briefing("briefing");
inline constexpr QLatin1StringView reply("reply");
inline constexpr QLatin1StringView spent("spent");
inline constexpr QLatin1StringView stepStarted("step_started");
inline constexpr QLatin1StringView step("step");
inline constexpr QLatin1StringView stepRevised("step_revised");
inline constexpr QLatin1StringView actionStarted("action_started");
inline constexpr QLatin1StringView toolResult("tool_result");
inline constexpr QLatin1StringView planReminder("plan_reminder");
inline constexpr QLatin1StringView proposalDecided("proposal_decided");
inline constexpr QLatin1StringView variablesLost("variables_lost");
inline constexpr QLatin1StringView replayDiffered("replay_differed");
inline constexpr QLatin1StringView connectionDenied("connection_denied");
inline constexpr QLatin1StringView thinkingDropped("thinking_dropped");
inline constexpr QLatin1StringView privacyTightened("privacy_tightened");
inline constexpr QLatin1StringView workspaceReset("workspace_reset");
inline constexpr QLatin1StringView commandEnded("command_ended");
inline constexpr QLatin1StringView turnEnded("turn_ended");

} // namespace assay::kinds
