#include "report/document.h"

#include "agent/step_runner.h"

#include <QCoreApplication>

namespace assay {

std::optional<Block> blockOf(const Output& output)
{
    switch (output.kind) {
    case Output::Kind::Table:
        return Block{.kind = Block::Kind::Table, .output = output};
    case Output::Kind::Chart:
        return Block{.kind = Block::Kind::Chart, .output = output};
    case Output::Kind::Image:
        return Block{.kind = Block::Kind::Image, .output = output};
    case Output::Kind::Stdout:
    case Output::Kind::Value:
        return Block{.kind = Block::Kind::Text, .text = output.text};
    case Output::Kind::Stderr:
        break;
    }
    return {};
}

QString headingOf(const Step& step)
{
    const QString heading = numberedStep(step.number, stepLabel(step));
    return step.record.result.status == StepResult::Status::Ok
        ? heading
        : QCoreApplication::translate("Document", "%1 (it failed, and only its start took effect)")
              .arg(heading);
}

QString staleRemark()
{
    return QCoreApplication::translate(
        "Document", "Out of date: a step or a table that this rests on has changed since.");
}

} // namespace assay
