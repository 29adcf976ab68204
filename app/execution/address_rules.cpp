#include "execution/address_rules.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype maxHostLength = 253;

bool isWithin(const QHostAddress& address, std::initializer_list<const char*> subnets)
{
    return std::ranges::any_of(subnets, [&](const char* subnet) {
        return address.isInSubnet(QHostAddress::parseSubnet(QString::fromLatin1(subnet)));
    });
}

AddressScope scopeOfV4(const QHostAddress& address)
{
    if (isWithin(address, {"127.0.0.0/8"}))
        return AddressScope::Loopback;
    if (isWithin(address, {"0.0.0.0/8", "169.254.0.0/16", "224.0.0.0/4", "255.255.255.255/32"}))
        return AddressScope::Barred;
    const bool isPrivate = isWithin(address,
        {"10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.0.0.0/24", "192.0.2.0/24",
            "192.168.0.0/16", "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24", "240.0.0.0/4"});
    return isPrivate ? AddressScope::Private : AddressScope::Public;
}

/// The host in the one spelling that the allowlist and the resolver both get.
std::optional<QString> normalHost(const QString& written)
{
    // A last part that begins with a letter rules out "2130706433", "0x7f.1" and their like.
    static const QRegularExpression name(uR"(\A([a-z0-9_-]{1,63}\.)*[a-z][a-z0-9_-]{0,62}\z)"_s);
    if (written.size() <= maxHostLength && name.match(written).hasMatch())
        return written;
    const bool bracketed = written.startsWith(u'[');
    const QHostAddress address(bracketed ? written.mid(1, written.size() - 2) : written);
    const bool valid = bracketed ? address.protocol() == QHostAddress::IPv6Protocol
                                 : !address.isNull() && address.toString() == written;
    return valid ? std::optional(address.toString()) : std::nullopt;
}

} // namespace

std::optional<Destination> Destination::parse(const QByteArray& authority, quint16 defaultPort)
{
    static const QRegularExpression form(
        uR"(\A([a-z0-9._-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?\z)"_s);
    const auto parts = form.match(QString::fromLatin1(authority).toLower());
    const auto host = normalHost(parts.captured(1));
    const quint16 port = parts.capturedLength(2) > 0 ? parts.captured(2).toUShort() : defaultPort;
    if (!host || port == 0)
        return std::nullopt;
    return Destination{*host, port};
}

bool Destination::isAddress() const
{
    return !QHostAddress(host).isNull();
}

QString Destination::authority() const
{
    return (host.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(host, QString::number(port));
}

QString Destination::text() const
{
    return port == httpsPort ? host : authority();
}

AddressScope scopeOf(const QHostAddress& address)
{
    if (address.protocol() == QHostAddress::IPv4Protocol)
        return scopeOfV4(address);
    const Q_IPV6ADDR bytes = address.toIPv6Address();
    const auto wrappedAt = [&](int offset) {
        return scopeOfV4(QHostAddress(qFromBigEndian<quint32>(&bytes.c[offset])));
    };
    if (isWithin(address, {"::1/128"}))
        return AddressScope::Loopback;
    if (isWithin(address, {"::ffff:0:0/96", "64:ff9b::/96"}))
        return wrappedAt(12);
    if (isWithin(address, {"2002::/16"}))
        return wrappedAt(2);
    if (isWithin(
            address, {"fc00::/7", "fec0::/10", "2001::/32", "2001:db8::/32", "64:ff9b:1::/48"}))
        return AddressScope::Private;
    return isWithin(address, {"2000::/3"}) ? AddressScope::Public : AddressScope::Barred;
}

bool isLoopbackName(const QString& host)
{
    return host == u"localhost" || host.endsWith(u".localhost");
}

} // namespace assay
