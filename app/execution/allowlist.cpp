#include "execution/allowlist.h"

#include <QJsonObject>
#include <QUrl>

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype maxFileHosts = 4;

/// In the order of ConnectionAttempt::Verdict.
constexpr std::array verdictNames{"allowed"_L1, "not_listed"_L1, "malformed"_L1,
    "private_address"_L1, "wrong_server_name"_L1, "too_many"_L1, "too_much_sent"_L1, "replayed"_L1,
    "unreachable"_L1};

} // namespace

std::optional<Destination> destinationOf(const QUrl& url)
{
    const bool plain = url.scheme() == u"http";
    if (!plain && url.scheme() != u"https")
        return std::nullopt;
    return Destination::parse(
        url.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toLatin1(),
        plain ? httpPort : httpsPort);
}

QString ConnectionAttempt::verdictName() const
{
    return verdictNames.at(static_cast<size_t>(verdict));
}

QString ConnectionAttempt::describe() const
{
    const QString where = to.text();
    switch (verdict) {
    case Verdict::Allowed:
        return tr("A connection to %1 was allowed.").arg(where);
    case Verdict::NotListed:
        return tr("A connection to %1 was blocked, because it is not on the allowed list.")
            .arg(where);
    case Verdict::PrivateAddress:
        return tr("A connection to %1 was blocked, because that name leads to this computer or a "
                  "private network.")
            .arg(where);
    case Verdict::WrongServerName:
        return tr("A connection to %1 was blocked, because it was not encrypted for that name.")
            .arg(where);
    case Verdict::TooMany:
        return tr("A connection was blocked, because too many were open at once.");
    case Verdict::TooMuchSent:
        return tr("A connection to %1 was cut off, because the sandbox had sent too much.")
            .arg(where);
    case Verdict::Replayed:
        return tr("A connection to %1 was blocked, because rebuilding variables never repeats a "
                  "request. Run that step again yourself.")
            .arg(where);
    case Verdict::Unreachable:
        return tr("%1 is allowed, but could not be reached.").arg(where);
    case Verdict::Malformed:
        break;
    }
    return tr("A connection was blocked, because it named no valid destination.");
}

QJsonObject ConnectionAttempt::toJson() const
{
    QJsonObject json{{u"host"_s, to.host}, {u"port"_s, to.port}, {u"allowed"_s, !isDenied()}};
    if (verdict != Verdict::Allowed)
        json[u"reason"] = verdictName();
    return json;
}

ConnectionAttempt ConnectionAttempt::fromJson(const QJsonObject& json)
{
    const auto* const named
        = std::ranges::find(verdictNames, json[u"reason"].toString(u"allowed"_s));
    return {{json[u"host"].toString(), quint16(json[u"port"].toInt())},
        named == verdictNames.end() ? Verdict::NotListed : Verdict(named - verdictNames.begin())};
}

Allowlist Allowlist::ofDomains(const QStringList& domains)
{
    Allowlist list;
    for (const QString& domain : domains) {
        if (const auto to = Destination::parse(domain.toUtf8(), httpsPort))
            list.m_entries.append({*to, true, to->port != httpsPort});
    }
    return list;
}

bool Allowlist::admitIndex(const QUrl& url)
{
    const auto to = destinationOf(url);
    if (to)
        m_entries.append({*to, true, url.scheme() == u"http"});
    return to.has_value();
}

bool Allowlist::admitFileHost(const QUrl& url)
{
    const auto to = destinationOf(url);
    const bool encrypted = url.scheme() == u"https";
    if (to && find(*to, encrypted))
        return true;
    if (!to || !encrypted || to->port != httpsPort || to->isAddress()
        || std::ranges::count(m_entries, false, &Entry::isTyped) >= maxFileHosts)
        return false;
    m_entries.append({*to});
    return true;
}

std::optional<Allowlist::Entry> Allowlist::find(const Destination& to, bool isTunnel) const
{
    const auto found = std::ranges::find_if(m_entries,
        [&](const Entry& entry) { return entry.to == to && (isTunnel || entry.allowsPlainHttp); });
    return found == m_entries.end() ? std::nullopt : std::optional(*found);
}

bool Allowlist::mayDial(const Entry& entry, AddressScope scope) const
{
    return scope != AddressScope::Barred
        && (scope == AddressScope::Public || entry.isTyped || m_typedScopes.contains(scope));
}

void Allowlist::noteDialled(const Entry& entry, AddressScope scope)
{
    if (entry.isTyped && !m_typedScopes.contains(scope))
        m_typedScopes.append(scope);
}

} // namespace assay
