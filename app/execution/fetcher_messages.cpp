#include "execution/fetcher_messages.h"

#include "core/text.h"
#include "execution/fetcher.h"

namespace assay {

Error FetcherMessages::refusal(const QJsonObject& message)
{
    const auto argument = [&](QStringView key) {
        return shortened(wellFormed(message[u"args"][key].toString()).simplified(), 300);
    };
    const QString code = message[u"code"].toString();
    const QString name = argument(u"name");
    const QString detail = argument(u"detail");
    if (auto error = aboutPackage(code, name, detail)) {
        error->kind = Error::Kind::BadInput;
        return *error;
    }
    if (const auto error = aboutIndex(code, name, detail))
        return *error;
    if (code == u"no_space")
        return {tr("The disk is full."), tr("Free some space and try again.")};
    if (code == u"no_pip")
        return {tr("The Python runtime lacks pip."), Runtime::repairAdvice()};
    return {tr("The install failed: %1").arg(detail)};
}

std::optional<Error> FetcherMessages::aboutPackage(
    const QString& code, const QString& name, const QString& detail)
{
    if (code == u"not_found")
        return Error{
            tr("The package index has no package named %1.").arg(name), tr("Check its spelling.")};
    if (code == u"no_wheel") {
        return Error{tr("The package index has no wheel of %1 for this computer.").arg(name),
            tr("Assay installs only wheels, because other packages run code as they install.")};
    }
    if (code == u"conflict" && name.isEmpty())
        return Error{tr("These packages need versions that conflict with each other.")};
    if (code == u"conflict") {
        return Error{tr("That would replace %1, which is already installed.").arg(name),
            tr("Ask for a version that works with it.")};
    }
    if (code == u"shadows")
        return Error{tr("%1 was not installed, because a module named %2 is already here.")
                .arg(name, detail)};
    return std::nullopt;
}

std::optional<Error> FetcherMessages::aboutIndex(
    const QString& code, const QString& name, const QString& detail)
{
    const QString check = tr("Check pip's configuration, which “pip config debug” shows.");
    if (code == u"unreachable")
        return unreachable(name);
    if (code == u"unauthorised")
        return Error{tr("The package index %1 refused your login.").arg(name), check};
    if (code == u"index_error")
        return Error{tr("The package index %1 answered with error %2.").arg(name, detail),
            tr("Try again later.")};
    if (code == u"certificate")
        return Error{
            tr("The certificate of the package index %1 is not trusted.").arg(name), check};
    if (code == u"no_certificate")
        return Error{tr("The certificates in %1 could not be read.").arg(name), check};
    if (code == u"bad_hash")
        return Error{tr("A download did not match its checksum, so nothing was installed."),
            tr("Try again later.")};
    if (code == u"no_index")
        return Error{tr("pip is set to use no package index."), check};
    if (code == u"bad_configuration")
        return Error{tr("pip's configuration could not be read."), check};
    return std::nullopt;
}

Error FetcherMessages::unusableIndex(const QUrl& url)
{
    return {tr("pip's package index %1 is not an http or https address.")
                .arg(shortened(url.toDisplayString(QUrl::RemoveUserInfo), 200)),
        tr("Check pip's configuration, which “pip config debug” shows.")};
}

Error FetcherMessages::unreachable(const QString& where)
{
    return {tr("%1 could not be reached.").arg(where), tr("Check your connection and try again.")};
}

Error FetcherMessages::denied(const ConnectionAttempt& attempt)
{
    return {
        attempt.describe(), tr("An install may reach only the package index and its file host.")};
}

Error FetcherMessages::offline(const Protection& protection)
{
    return {tr("Nothing can be installed under reduced isolation, which is always offline."),
        protection.reduction()};
}

Error FetcherMessages::limitReached(Limit limit)
{
    if (limit == Limit::Disk)
        return {tr("The install was stopped, because it took more than %1 of disk.")
                .arg(formatBytes(Fetcher::maxDiskBytes))};
    return {limit == Limit::Time
            ? tr("The install was stopped after an hour.")
            : tr("The install was stopped, because it needed too much memory.")};
}

Error FetcherMessages::ended(const SandboxEnd& end)
{
    if (end.reason == SandboxEnd::Reason::StartFailed)
        return end.error;
    const QString lastLine = shortened(end.log.trimmed().section(u'\n', -1), 300);
    return {tr("The install failed: %1").arg(lastLine.isEmpty() ? end.error.message : lastLine)};
}

} // namespace assay
