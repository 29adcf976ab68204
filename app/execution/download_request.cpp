#include "execution/download_request.h"

#include "execution/download_address.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Leaves room for a number within the 255 bytes that file systems allow.
constexpr qsizetype maxDownloadNameBytes = 200;

/// What would hide a file, pass for an option, lead to another folder or mislead the eye.
const QRegularExpression& unfitInDownloadName()
{
    static const QRegularExpression unfit(uR"(\A[.\s-]+|[/\\\p{C}\p{Zl}\p{Zp}])"_s);
    return unfit;
}

QString nameInAddress(const QUrl& url, bool isRepository)
{
    QStringList parts = url.path(QUrl::FullyEncoded).split(u'/', Qt::SkipEmptyParts);
    if (isRepository && parts.endsWith(u".git"_s))
        parts.removeLast();
    QString name = QUrl::fromPercentEncoding(parts.value(parts.size() - 1).toLatin1()).trimmed();
    if (isRepository && name.endsWith(u".git"))
        name.chop(4);
    name.replace(unfitInDownloadName(), u"_"_s);
    if (!name.isEmpty() && name.toUtf8().size() <= maxDownloadNameBytes)
        return name;
    return isRepository ? u"repository"_s : u"download"_s;
}

bool isBranchName(const QString& name)
{
    static const QRegularExpression form(
        uR"(\A[\p{L}\p{N}_][\p{L}\p{M}\p{N}_./+@#=,-]{0,199}\z)"_s);
    return form.match(name).hasMatch() && !name.contains(u"..");
}

} // namespace

Result<DownloadRequest> DownloadRequest::parse(
    Kind kind, const QString& address, const QString& name, const QString& branch)
{
    const Result<QUrl> url = DownloadAddress::parse(address);
    if (!url)
        return errorOf(url);
    const bool isRepository = kind == Kind::Repository;
    if (isRepository && url->hasQuery())
        return badInput(tr("The address of a repository may not have a query."));
    if (!branch.isEmpty() && (!isRepository || !isBranchName(branch)))
        return badInput(tr("That is not the name of a branch or a tag."));
    const QString chosen = name.trimmed();
    if (!chosen.isValidUtf16() || chosen.contains(unfitInDownloadName())
        || chosen.toUtf8().size() > maxDownloadNameBytes) {
        return badInput(tr("That name cannot be used in the workspace."),
            tr("Give one of at most %1 bytes, with no folder and no dot or hyphen at its start.")
                .arg(maxDownloadNameBytes));
    }
    return DownloadRequest{
        kind, *url, chosen.isEmpty() ? nameInAddress(*url, isRepository) : chosen, branch};
}

QString DownloadRequest::address() const
{
    return DownloadAddress::text(url);
}

} // namespace assay
