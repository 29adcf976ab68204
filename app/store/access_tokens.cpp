#include "store/access_tokens.h"

#include "core/deferred.h"
#include "core/keychain.h"
#include "execution/download_address.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int hostsFileVersion = 1;
constexpr qint64 maxHostsFileBytes = 1 << 20;

/// The host's entry, which lasts until the callback that goes with it has run.
template <typename T>
std::pair<Keychain*, Callback<T>> tokenEntry(
    const Paths& paths, const QString& host, QObject* owner, Callback<T> done)
{
    auto* entry = new Keychain(paths, u"token-"_s + host, owner);
    return {entry, [entry, done = std::move(done)](const Result<T>& result) {
                entry->deleteLater();
                done(result);
            }};
}

} // namespace

AccessTokens::AccessTokens(Paths paths, QObject* parent)
    : QObject(parent)
    , m_paths(std::move(paths))
{
    load();
}

bool AccessTokens::isOwnHost(const QUrl& url) const
{
    return m_hosts.contains(DownloadAddress::origin(url));
}

Result<> AccessTokens::checkHost(const QUrl& url) const
{
    return isOwnHost(url) ? Result<>() : DownloadAddress::checkProposed(url);
}

bool AccessTokens::hasTokenFor(const QUrl& url) const
{
    return placeOfToken(DownloadAddress::origin(url)) != Place::None
        && DownloadAddress::mayCarryToken(url);
}

void AccessTokens::readToken(const QUrl& url, QObject* context, Callback<QString> done)
{
    const Callback<QString> report = deferred(context, std::move(done));
    const QString host = DownloadAddress::origin(url);
    if (!hasTokenFor(url))
        return report(QString());
    if (placeOfToken(host) == Place::Memory)
        return report(m_hosts.value(host).inMemory);
    const auto [entry, answered]
        = tokenEntry<QString>(m_paths, host, this, [report, host](const Result<QString>& token) {
              if (token && !token->isEmpty())
                  return report(token);
              report(failure(token ? tr("The keychain no longer has the token for %1.").arg(host)
                                   : token.error().message,
                  tr("Enter the token again in Settings.")));
          });
    entry->read(answered);
}

Result<QString> AccessTokens::parseHost(const QString& typed, const QString& token)
{
    const Result<QUrl> url
        = DownloadAddress::parse(typed.contains(u"://") ? typed : u"https://"_s + typed.trimmed());
    if (!url && !typed.contains(u'@')) {
        return badInput(
            tr("That is not a host."), tr("Give a name, with a port or http:// if it needs one."));
    }
    if (!url)
        return errorOf(url);
    if (!token.isEmpty() && !DownloadAddress::mayCarryToken(*url)) {
        return badInput(tr("A token is never sent over plain http, except to this computer."),
            tr("Use the host's https address."));
    }
    const bool fitsHeader
        = std::ranges::all_of(token, [](QChar each) { return each >= u' ' && each <= u'~'; });
    if (!fitsHeader || token.size() > maxTokenLength) {
        return badInput(
            tr("A token is one line of at most %1 ASCII characters.").arg(maxTokenLength));
    }
    return DownloadAddress::origin(*url);
}

Result<QString> AccessTokens::addHost(const QString& typed)
{
    const Result<QString> host = parseHost(typed);
    if (!host || m_hosts.contains(*host))
        return host;
    if (m_hosts.size() >= maxHosts)
        return badInput(tr("The list holds at most %1 hosts.").arg(maxHosts));
    Hosts more = m_hosts;
    more.insert(*host, {});
    return store(more).map([&] { return *host; });
}

void AccessTokens::saveToken(
    const QString& typed, const QString& token, QObject* context, Callback<Place> done)
{
    const Callback<Place> report = deferred(context, std::move(done));
    const QString secret = token.trimmed();
    if (secret.isEmpty())
        return report(badInput(tr("The token is empty.")));
    const Result<QString> host
        = parseHost(typed, secret).and_then([this](const QString& read) { return addHost(read); });
    if (!host)
        return report(errorOf(host));
    const auto [entry, answered] = tokenEntry<void>(
        m_paths, *host, this, [this, report, host = *host, secret](const Result<>& written) {
            report(adoptToken(host, secret, written.has_value()));
        });
    entry->write(secret, answered);
}

Result<AccessTokens::Place> AccessTokens::adoptToken(
    const QString& host, const QString& token, bool isInKeychain)
{
    const bool isListed = m_hosts.contains(host);
    // What the list will not point to must not linger.
    if (isListed ? !isInKeychain && placeOfToken(host) == Place::Keychain : isInKeychain)
        removeFromKeychain(host, [](const Result<>&) {});
    if (!isListed)
        return failure(tr("%1 was removed in the meantime.").arg(host));
    Hosts updated = m_hosts;
    updated[host] = isInKeychain ? Token{Place::Keychain} : Token{Place::Memory, token};
    return store(updated).map([&] { return placeOfToken(host); });
}

void AccessTokens::removeHost(const QString& host, QObject* context, Callback<> done)
{
    const Callback<> report = deferred(context, std::move(done));
    Hosts fewer = m_hosts;
    const Place place = fewer.take(host).place;
    if (const Result<> stored = store(fewer); !stored || place != Place::Keychain)
        return report(stored);
    removeFromKeychain(host, [report](const Result<>& removed) {
        report(removed
                ? removed
                : failure(removed.error().message, tr("The token may still be stored in it.")));
    });
}

void AccessTokens::removeFromKeychain(const QString& host, const Callback<>& done)
{
    const auto [entry, answered] = tokenEntry(m_paths, host, this, done);
    entry->remove(answered);
}

QString AccessTokens::filePath() const
{
    return m_paths.config + u"/hosts.json"_s;
}

void AccessTokens::load()
{
    QFile file(filePath());
    if (!file.exists())
        return;
    const QJsonObject json = file.open(QIODevice::ReadOnly)
        ? QJsonDocument::fromJson(file.read(maxHostsFileBytes)).object()
        : QJsonObject();
    if (json[u"version"].toInt() != hostsFileVersion) {
        m_problem = Error{tr("%1 is damaged, or from a newer version of Assay.").arg(filePath()),
            tr("Update Assay, or delete the file and restart.")};
        return;
    }
    for (const QJsonValue entry : json[u"hosts"].toArray()) {
        if (const Result<QString> host = parseHost(entry[u"origin"].toString()))
            m_hosts.insert(*host, {entry[u"in_keychain"].toBool() ? Place::Keychain : Place::None});
    }
}

Result<> AccessTokens::store(const Hosts& hosts)
{
    if (m_problem)
        return tl::unexpected(*m_problem);
    QJsonArray entries;
    for (const auto& [host, token] : hosts.asKeyValueRange()) {
        entries.append(
            QJsonObject{{u"origin"_s, host}, {u"in_keychain"_s, token.place == Place::Keychain}});
    }
    const QJsonDocument json(QJsonObject{{u"version"_s, hostsFileVersion}, {u"hosts"_s, entries}});
    return makePrivateDir(m_paths.config)
        .and_then([&] { return writeFileAtomically(filePath(), json.toJson()); })
        .map([&] {
            m_hosts = hosts;
            emit changed();
        });
}

} // namespace assay
