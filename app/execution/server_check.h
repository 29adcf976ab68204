#pragma once

#include "execution/protection.h"
#include "execution/servers.h"

namespace assay {

/// What a test of a server found: a sandbox that ran, or a host key for the user to confirm.
struct ServerCheck {
    Protection protection;
    QString offeredKey; ///< For Server::hostKey.
    QString fingerprint;
};

/// Connects anew, and starts Python in a sandbox there. It sends no data, and ends with `context`.
void checkServer(
    const Server& server, const Runtime& runtime, QObject* context, Callback<ServerCheck> done);

/// Deletes what this computer has sent there, and what it knows of that. Unlike a check, it goes
/// on when `context` is gone.
void forgetServer(const Server& server, const Runtime& runtime, QObject* context, Callback<> done);

} // namespace assay
