#pragma once

#include "execution/server_check.h"
#include "support/ssh_server.h"
#include "tool_bench.h"

namespace assay::test {

/// Calls tools on a server.
class ServerBench : public ToolBench {
public:
    explicit ServerBench(const SshServer& sshd);

    void set(const QString& field, const QJsonValue& value);
    Server server() const;
    /// Puts a shell script where the server's `assay` is.
    void serveWith(const QByteArray& script);
    /// Puts odd_server.py there.
    void serveWithFault(const QByteArray& fault);
    Result<ServerCheck> check() const;
    /// The files on the server that hold exactly this.
    QStringList copiesOf(const QByteArray& content) const;

private:
    const SshServer& m_sshd;
};

} // namespace assay::test
