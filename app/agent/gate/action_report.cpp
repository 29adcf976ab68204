#include "agent/gate/action_report.h"

#include "agent/gate/secrets.h"
#include "agent/gate/step_status.h"
#include "agent/tools/action.h"
#include "core/text.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Above what the tools themselves give, so that a file is not read with a hole in it.
constexpr qsizetype reportedActionLength = 40'000;

} // namespace

StepReport reportAction(const StepResult& result, const Disclosure& disclosure)
{
    StepReport report{.isError = result.status != StepResult::Status::Ok};
    if (disclosure.schemaOnly) {
        report.text = statusOnlyReport({.status = result.status}, {});
        return report;
    }
    QStringList parts{
        printedBy(result), result.error.message.isEmpty() ? result.message : result.error.message};
    if (result.exitCode.value_or(0) != 0)
        parts.append(u"Exit status: %1."_s.arg(*result.exitCode));
    if (result.status == StepResult::Status::Cancelled)
        parts.append(u"It was stopped. Part of it may have taken effect."_s);
    parts.removeAll(QString());
    const QString text = maskSecrets(parts.join(u'\n'), disclosure.ownKey);
    report.text = text.trimmed().isEmpty() ? u"It finished with no output."_s
                                           : wellFormed(withoutMiddle(text, reportedActionLength));
    return report;
}

StepReport reportCommand(const StepResult& result, bool stillRuns, const Disclosure& disclosure)
{
    if (disclosure.schemaOnly && stillRuns)
        return {u"It is still running."_s};
    StepResult told = result;
    if (stillRuns && told.outputs.isEmpty())
        told.append({.text = u"No output so far."_s});
    const StepReport report = reportStep(told, {}, disclosure, nullptr).value_or(StepReport());
    const QString state = stillRuns
        ? u"It is still running."_s
        : u"It has ended, with the status %1."_s.arg(result.statusName());
    return {state + u'\n' + report.text};
}

StepReport reportRefusal(const Error& error, const Disclosure& disclosure)
{
    QString text = u"It failed for a reason that the user has been shown."_s;
    if (error.kind == Error::Kind::BadInput)
        text = maskSecrets(error.text(), disclosure.ownKey);
    else if (error.kind == Error::Kind::Cancelled)
        text = u"The user cancelled it."_s;
    return {text, {}, true};
}

} // namespace assay
