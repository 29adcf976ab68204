#include "ui/files/workspace_file.h"

#include "core/text.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {

WorkspaceFile WorkspaceFile::nearestFolder() const
{
    return isFolder() ? *this : parent();
}

WorkspaceFile WorkspaceFile::parent() const
{
    return {persistent, root, path.section(u'/', 0, -2)};
}

QString WorkspaceFile::title() const
{
    if (path.isEmpty())
        return persistent ? tr("Persistent workspace") : tr("Temporary workspace");
    // Line breaks, and the marks that reverse text.
    static const QRegularExpression disguise(uR"([\p{Cc}\x{2028}-\x{202e}\x{2066}-\x{2069}])"_s);
    return path.section(u'/', -1).replace(disguise, QChar(QChar::ReplacementCharacter));
}

QString describeTotals(const WorkspaceTotals& totals)
{
    const int files = int(totals.files);
    return (totals.truncated ? WorkspaceFile::tr("At least %Ln file(s), %1", nullptr, files)
                             : WorkspaceFile::tr("%Ln file(s), %1", nullptr, files))
        .arg(formatBytes(totals.bytes));
}

} // namespace assay
