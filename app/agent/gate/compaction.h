#pragma once

#include "agent/gate/history.h"
#include "claude/request_options.h"

namespace assay {

/// Whether a history is near the limit on tokens, images or request size.
bool needsCompaction(const History& history, qint64 contextTokens);

/// Asks for a summary of the branch since its last one. The record is plain text of at most
/// `characters`, with no image and no thinking, so it fits even when the history no longer does.
Request summaryRequest(const QList<Event>& path, const ModelInfo& model, qsizetype characters);

/// The data of a context event that starts a history: the first, or a later one.
QJsonObject firstContext(bool withWebSearch);
/// Carries nothing over: even a question may quote a value that is private now.
QJsonObject contextAfterTightening(bool withWebSearch);
QJsonObject contextAfter(
    const QList<Event>& path, const QString& summary, qsizetype characters, bool withWebSearch);

} // namespace assay
