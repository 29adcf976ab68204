#include "execution/download_address.h"

#include "execution/allowlist.h"

#include <QHostAddress>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QUrl withoutUsualPort(QUrl url)
{
    if (url.port() == (url.scheme() == u"http" ? httpPort : httpsPort))
        url.setPort(-1);
    return url;
}

} // namespace

Result<QUrl> DownloadAddress::parse(const QString& text)
{
    const auto tooLong
        = [] { return badInput(tr("An address may have at most %1 characters.").arg(maxLength)); };
    if (text.size() > maxLength)
        return tooLong();
    // Programs disagree on what these mean.
    static const QRegularExpression ambiguous(uR"([\p{Cc}\\])"_s);
    const QString written = text.trimmed();
    QUrl url = QUrl(written).adjusted(QUrl::RemoveFragment | QUrl::NormalizePathSegments);
    if (!url.isValid() || written.contains(ambiguous) || !destinationOf(url)) {
        return badInput(
            tr("That is not a valid address."), tr("Give a whole one that begins with https://."));
    }
    if (url.authority(QUrl::FullyEncoded).contains(u'@')) {
        return badInput(tr("An address may not hold a login."),
            tr("A token for the host can be saved in Settings."));
    }
    if (url.path().isEmpty())
        url.setPath(u"/"_s);
    url = withoutUsualPort(url);
    if (DownloadAddress::text(url).size() > maxLength)
        return tooLong();
    return url;
}

QString DownloadAddress::origin(const QUrl& url)
{
    return text(withoutUsualPort(url).adjusted(
        QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment));
}

Result<> DownloadAddress::checkProposed(const QUrl& url)
{
    if (Allowlist().admitFileHost(url) && !isLoopback(url))
        return {};
    return badInput(tr("%1 is not a public host with https on its usual port.").arg(origin(url)),
        tr("It can be reached only if it is listed among the own hosts in Settings."));
}

bool DownloadAddress::isLoopback(const QUrl& url)
{
    return isLoopbackName(url.host()) || QHostAddress(url.host()).isLoopback();
}

bool DownloadAddress::mayCarryToken(const QUrl& url)
{
    return url.scheme() == u"https" || isLoopback(url);
}

} // namespace assay
