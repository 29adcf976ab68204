#pragma once

#include "execution/tool_run.h"

#include <QTemporaryDir>

namespace assay::test {

/// Calls tools in real sandboxes, with both workspaces and a folder outside them.
class ToolBench {
public:
    ToolBench();

    /// Below "temporary", "persistent" or "outside".
    QString path(const QString& name) const;
    QByteArray contents(const QString& name) const;
    /// A run whose finder takes CANARY-SECRET for "a token".
    std::unique_ptr<ToolRun> start(const ToolRequest& request) const;
    /// `input` is JSON.
    StepResult call(const QString& tool, const QByteArray& input) const;
    StepResult command(const QString& text) const;

    QTemporaryDir root;
    Runtime runtime;
    KernelOptions options;
};

StepResult resultOf(ToolRun& run);

} // namespace assay::test
