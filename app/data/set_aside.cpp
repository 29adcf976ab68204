#include "data/set_aside.h"

#include "core/text.h"
#include "data/reader_messages.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct SetAside {
    Q_DECLARE_TR_FUNCTIONS(SetAside)
};

QString placeOf(const SkippedLines& lines)
{
    const QString place = lines.first == lines.last
        ? SetAside::tr("Line %1").arg(lines.first)
        : SetAside::tr("Lines %1–%2").arg(lines.first).arg(lines.last);
    return lines.file.isEmpty() ? place : u"%1 · %2"_s.arg(lines.file, place);
}

} // namespace

QStringList describeSetAside(const Table& table)
{
    QStringList described;
    qint64 unlisted = table.skippedCount;
    for (const SkippedLines& lines : table.skipped) {
        const QString label = u"%1 (%2)"_s.arg(placeOf(lines), skipReason(lines.reason));
        const QString text = shortened(lines.text.simplified(), 200);
        described.append(text.isEmpty() ? label : u"%1: %2"_s.arg(label, text));
        unlisted -= lines.last - lines.first + 1;
    }
    if (unlisted > 0)
        described.append(SetAside::tr("Lines not listed here: %L1").arg(unlisted));
    return described;
}

} // namespace assay
