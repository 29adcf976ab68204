#include "execution/download_messages.h"

#include "core/text.h"
#include "execution/download_address.h"
#include "execution/fetcher_messages.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

Error alsoForClaude(Error error)
{
    error.kind = Error::Kind::BadInput;
    return error;
}

} // namespace

Error DownloadMessages::refusal(
    const DownloadRequest& request, const QJsonObject& message, bool sentToken)
{
    const QString code = message[u"code"].toString();
    const QString detail = wellFormed(message[u"args"][u"detail"].toString());
    const QString host = DownloadAddress::origin(request.url);
    if (const auto error = aboutRequest(request, code, detail, sentToken))
        return alsoForClaude(*error);
    if (code == u"cut_off")
        return {tr("The download was cut off, so nothing was kept."), tr("Try again later.")};
    if (code == u"silent") {
        return {tr("%1 sent nothing for %2, so nothing was kept.")
                    .arg(host, formatSeconds(request.limits.silentSeconds)),
            tr("Try again later.")};
    }
    if (code == u"certificate") {
        return {tr("The certificate of %1 is not trusted.").arg(host),
            tr("If your organisation issued it, add the issuer to the system's certificates, or "
               "name its file in SSL_CERT_FILE.")};
    }
    if (code == u"token_echoed")
        return {tr("The answer of %1 holds your token, so nothing was kept.").arg(host)};
    if (code == u"no_space")
        return {tr("The disk is full."), tr("Free some space and try again.")};
    return {tr("The download failed: %1").arg(shortened(detail.simplified(), 300))};
}

std::optional<Error> DownloadMessages::aboutRequest(
    const DownloadRequest& request, const QString& code, const QString& detail, bool sentToken)
{
    const QString host = DownloadAddress::origin(request.url);
    if (code == u"status")
        return aboutStatus(host, detail.toInt(), sentToken);
    if (code == u"redirect")
        return aboutRedirect(request, detail);
    if (code == u"redirect_loop")
        return Error{tr("%1 redirects the request again and again.").arg(host)};
    if (code == u"too_large")
        return tooLarge(request);
    if (code == u"too_many_files")
        return tooManyFiles(request);
    if (code == u"not_repository")
        return Error{tr("There is no git repository at that address.")};
    if (code == u"no_branch")
        return Error{tr("The repository has no branch or tag named %1.").arg(request.branch)};
    if (code == u"no_commit")
        return Error{tr("The repository is empty, or has no default branch.")};
    if (code != u"no_git")
        return std::nullopt;
    if (QSysInfo::kernelType() == u"darwin") {
        return Error{tr("Nothing can be cloned on macOS, where a sandbox cannot start git."),
            tr("Download an archive of the repository.")};
    }
    return Error{tr("git is not installed on this computer."),
        tr("Install it, or download an archive of the repository.")};
}

Error DownloadMessages::aboutStatus(const QString& host, int status, bool sentToken)
{
    Error error{tr("%1 answered with status %2.").arg(host, QString::number(status))};
    if (status == 401 || status == 403) {
        error.remedy = sentToken
            ? tr("Check the address, and the host's token in Settings.")
            : tr("Check the address. If it is private, save a token for the host in Settings.");
    } else {
        error.remedy
            = status == 429 || status >= 500 ? tr("Try again later.") : tr("Check the address.");
    }
    return error;
}

Error DownloadMessages::aboutRedirect(const DownloadRequest& request, const QString& location)
{
    const Result<QUrl> target = DownloadAddress::parse(location);
    if (!target) {
        return {tr("%1 redirects to an address that cannot be used.")
                .arg(DownloadAddress::origin(request.url))};
    }
    return {tr("The address redirects to another host, which needs an approval of its own: %1")
            .arg(DownloadAddress::text(*target))};
}

Error DownloadMessages::notConnected(const ConnectionAttempt& attempt)
{
    if (!attempt.isDenied())
        return alsoForClaude(FetcherMessages::unreachable(attempt.to.text()));
    return {attempt.describe(),
        attempt.verdict == ConnectionAttempt::Verdict::PrivateAddress
            ? tr("If you trust it, list it among the own hosts in Settings.")
            : tr("A download may reach only the host that was approved.")};
}

Error DownloadMessages::offline(const Protection& protection)
{
    return {tr("Nothing can be downloaded under reduced isolation, which is always offline."),
        protection.reduction()};
}

Error DownloadMessages::limitReached(const DownloadRequest& request, Limit limit)
{
    if (limit == Limit::Disk)
        return tooLarge(request);
    return alsoForClaude({limit == Limit::Time
            ? tr("The download was stopped after %1.").arg(formatSeconds(request.limits.seconds))
            : tr("The download was stopped, because it needed too much memory.")});
}

Error DownloadMessages::tooLarge(const DownloadRequest& request)
{
    return alsoForClaude({tr("The download is larger than the limit of %1, so nothing was kept.")
            .arg(formatBytes(request.maxBytes()))});
}

Error DownloadMessages::tooManyFiles(const DownloadRequest& request)
{
    return alsoForClaude(
        {tr("The repository has more than the limit of %1 files and folders, so nothing was kept.")
                .arg(QLocale().toString(request.limits.files))});
}

Error DownloadMessages::cancelled()
{
    return {tr("Cancelled. Nothing was downloaded."), {}, Error::Kind::Cancelled};
}

} // namespace assay
