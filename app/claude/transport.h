#pragma once

#include "claude/connection.h"
#include "claude/rate_limiter.h"

#include <QNetworkRequest>
#include <QObject>

class QNetworkAccessManager;

namespace assay {

/// The headers that a server understands. Gateways may know only the older ones.
struct Dialect {
    bool keyHeader = false; ///< x-api-key in place of Authorization.
    bool oldVersion = false;
};

/// What all of one client's requests share.
class Transport : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    Connection connection;
    Dialect dialect;
    RateLimiter limiter;

    QNetworkAccessManager& network();

private:
    QNetworkAccessManager* m_network = nullptr;
};

/// A request for `path` with its headers, or why the connection cannot be used.
Result<QNetworkRequest> apiRequest(
    const Connection& connection, Dialect dialect, const QString& path);

/// The request line and the headers of a POST, with "[key]" in place of the key.
QString headWithoutKey(const QNetworkRequest& request, qsizetype bodyBytes);

} // namespace assay
