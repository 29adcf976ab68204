#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

class QHostAddress;

namespace assay {

/// Where a connection is to go.
struct Destination {
    QString host; ///< A name in lower case, or an address in its shortest form without brackets.
    quint16 port = 0;

    /// Reads "host" or "host:port". Refuses all that a resolver could read another way.
    static std::optional<Destination> parse(const QByteArray& authority, quint16 defaultPort);

    bool isAddress() const;
    QString authority() const;
    /// Without the port if that is 443.
    QString text() const;

    bool operator==(const Destination&) const = default;
};

inline constexpr quint16 httpPort = 80;
inline constexpr quint16 httpsPort = 443;

enum class AddressScope {
    Public,
    Private,
    Loopback,
    Barred, ///< Link-local, multicast and unspecified. Nothing may reach these.
};

/// An IPv6 address that wraps one of IPv4 is judged by that.
AddressScope scopeOf(const QHostAddress& address);

/// Whether the name stands for this computer, and so needs no resolver.
bool isLoopbackName(const QString& host);

} // namespace assay
