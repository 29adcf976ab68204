#include "agent/gate/set_aside.h"

#include "agent/gate/secrets.h"
#include "core/text.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace assay {

QString setAsideNews(const Table& table)
{
    constexpr qsizetype mostListed = 12;
    constexpr qsizetype mostOfOneReason = 3;
    if (table.skipped.isEmpty())
        return {};
    QString news = u"%1 lines of its source were set aside and are not in the table:\n"_s.arg(
        table.skippedCount);
    // A few of each kind, so that a thousand comments do not hide the line of totals.
    QHash<QString, qsizetype> seen;
    qsizetype listed = 0;
    qint64 listedLines = 0;
    for (const SkippedLines& lines : table.skipped) {
        if (++seen[lines.reason] > mostOfOneReason || ++listed > mostListed)
            continue;
        listedLines += lines.last - lines.first + 1;
        QJsonObject entry{{u"reason"_s, lines.reason}};
        if (!lines.text.isEmpty())
            entry[u"text"] = shortened(maskSecrets(lines.text), 120);
        if (!lines.file.isEmpty())
            entry[u"file"] = shortened(lines.file.section(u'/', -1), 80);
        const QString place = lines.first == lines.last
            ? u"line %1"_s.arg(lines.first)
            : u"lines %1 to %2"_s.arg(lines.first).arg(lines.last);
        news += u"- %1: %2\n"_s.arg(
            place, QString::fromUtf8(QJsonDocument(entry).toJson(QJsonDocument::Compact)));
    }
    if (listedLines < table.skippedCount)
        news += u"- and %1 more\n"_s.arg(table.skippedCount - listedLines);
    return news;
}

} // namespace assay
