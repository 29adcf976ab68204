#include "execution/step_result.h"

using namespace Qt::StringLiterals;

namespace assay {

QString StepResult::statusName() const
{
    switch (status) {
    case Status::Ok:
        return u"ok"_s;
    case Status::Timeout:
        return u"timeout"_s;
    case Status::Memory:
        return u"memory"_s;
    case Status::Cancelled:
        return u"cancelled"_s;
    case Status::Error:
        break;
    }
    return u"error"_s;
}

void StepResult::append(const Output& output)
{
    const bool isStream
        = output.kind == Output::Kind::Stdout || output.kind == Output::Kind::Stderr;
    if (isStream && !outputs.isEmpty() && outputs.last().kind == output.kind)
        outputs.last().text += output.text;
    else
        outputs.append(output);
}

} // namespace assay
