#pragma once

#include "execution/address_rules.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QList>
#include <QUrl>

namespace assay {

/// None unless the address is http or https, with a valid host.
std::optional<Destination> destinationOf(const QUrl& url);

/// A connection that a sandbox asked for, and what became of it.
struct ConnectionAttempt {
    /// Stored by name.
    enum class Verdict {
        Allowed,
        NotListed,
        Malformed,
        PrivateAddress,
        WrongServerName,
        TooMany,
        TooMuchSent,
        Replayed,
        Unreachable, ///< It was allowed, and nothing answered.
    };

    Destination to; ///< Empty when it could not be read.
    Verdict verdict = Verdict::NotListed;

    bool isDenied() const { return verdict != Verdict::Allowed && verdict != Verdict::Unreachable; }
    QString verdictName() const;
    /// In plain words for the user.
    QString describe() const;

    QJsonObject toJson() const;
    static ConnectionAttempt fromJson(const QJsonObject& json);

    bool operator==(const ConnectionAttempt&) const = default;

    Q_DECLARE_TR_FUNCTIONS(ConnectionAttempt)
};

/// The exact hosts and ports that a sandbox may reach. It starts empty, and then refuses all.
class Allowlist {
public:
    struct Entry {
        Destination to;
        bool isTyped = false; ///< By the user, and not proposed by a server.
        bool allowsPlainHttp = false;
    };

    /// "name" admits TLS to port 443. "name:port" admits TLS or plain HTTP to that port.
    static Allowlist ofDomains(const QStringList& domains);

    /// An http or https address that the user typed, as for pip. False when it is neither.
    bool admitIndex(const QUrl& url);
    /// One that an index or a model proposed. Only a name with TLS on port 443, and few of them.
    bool admitFileHost(const QUrl& url);

    /// `isTunnel` is false for plain HTTP.
    std::optional<Entry> find(const Destination& to, bool isTunnel) const;
    /// Whether the address that an entry's name resolved to may be dialled. A file host may be off
    /// the internet only where an index that was dialled is too.
    bool mayDial(const Entry& entry, AddressScope scope) const;
    void noteDialled(const Entry& entry, AddressScope scope);

private:
    QList<Entry> m_entries;
    QList<AddressScope> m_typedScopes;
};

} // namespace assay
