#pragma once

#include "core/result.h"

#include <QUrl>

class QObject;

namespace assay {

/// An HTTP request that is about to leave.
struct Outgoing {
    QUrl url;
    QString head; ///< The method, the address and a line for each header, without the key.
    QByteArray body;
};

/// Sees every try of one reply's request, and can stop it.
class Witness {
public:
    virtual ~Witness() = default;

    /// The request leaves only once `done` has had a success.
    virtual void beforeSending(const Outgoing& request, QObject* context, Callback<> done) = 0;
    /// The server's HTTP status for the latest try.
    virtual void onStatus(int status) = 0;
};

} // namespace assay
