#pragma once

#include "execution/address_rules.h"

class QUrl;

namespace assay {

/// The head of a request to the proxy.
struct ProxyRequest {
    Destination to;
    bool isTunnel = false; ///< CONNECT, and not plain HTTP.
    QByteArray method;
    QByteArray path;
    QByteArray headers; ///< Those to pass on, each with its line end.

    /// `head` is all before the empty line.
    static std::optional<ProxyRequest> parse(const QByteArray& head);

    /// A plain request as the server is to get it: for the checked host, and the connection's last.
    QByteArray forServer() const;
    QByteArray forUpstream(const QUrl& proxy) const;
};

/// The server name in the TLS hello that `bytes` begin with. None while more bytes are needed;
/// empty when the hello names no server; "?" when this is no hello.
std::optional<QString> tlsServerName(const QByteArray& bytes);

} // namespace assay
