#include "agent/gate/step_status.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// docs/privacy.md lists them, and counts the bits that a choice among them can carry.
constexpr std::array reportedExceptions{"AssertionError"_L1, "AttributeError"_L1,
    "FileNotFoundError"_L1, "ImportError"_L1, "IndentationError"_L1, "IndexError"_L1, "KeyError"_L1,
    "LookupError"_L1, "MemoryError"_L1, "ModuleNotFoundError"_L1, "NameError"_L1, "OSError"_L1,
    "OverflowError"_L1, "PermissionError"_L1, "RuntimeError"_L1, "SyntaxError"_L1, "TypeError"_L1,
    "ValueError"_L1, "ZeroDivisionError"_L1, "BinderException"_L1, "CatalogException"_L1,
    "ConversionException"_L1, "ParserException"_L1};

} // namespace

QString statusOnlyReport(const StepResult& result, const QString& code)
{
    QString report = u"Status: %1."_s.arg(result.statusName());
    if (result.status == StepResult::Status::Error && !result.error.name.isEmpty()) {
        const auto listed = std::ranges::find(reportedExceptions, result.error.name);
        report += u" Exception: "_s + (listed == reportedExceptions.end() ? "other"_L1 : *listed);
        if (result.error.line >= 1 && result.error.line <= code.count(u'\n') + 1)
            report += u", at line %1"_s.arg(result.error.line);
        report += u'.';
    }
    if (result.variablesLost)
        report += u" Python was restarted: all variables are gone."_s;
    return report + u" Schema-only mode withholds the rest; the user sees it."_s;
}

} // namespace assay
