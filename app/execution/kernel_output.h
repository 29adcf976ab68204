#pragma once

#include "execution/step_result.h"

#include <optional>

namespace assay {

/// Reads a kernel's `stream` or `display` frame. A part that is not valid is dropped, which leaves
/// a table, an image or a chart as its plain text. Empty when nothing valid is left.
std::optional<Output> readOutput(const QJsonObject& frame);

/// The same checks for an output from someone's file. An image is left as its plain text.
Output validated(const Output& output);

/// What an output counts against the limit. Never more than the kernel counts for it.
qint64 outputCost(const Output& output);

/// Copies the error, warnings, variables, statements and files of a `done` frame, bounded in size.
void readDone(const QJsonObject& frame, StepResult& result);

/// The same for what only a tool reports: its exit code and facts.
void readToolDone(const QJsonObject& frame, StepResult& result);

/// Whether an SVG only draws: no script, foreign content, event or external reference.
bool isInertSvg(const QByteArray& svg);

} // namespace assay
