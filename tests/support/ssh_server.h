#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace assay::test {

/// A real sshd on a loopback port, with keys, settings and a home of its own. It runs the `assay`
/// that lies beside the test. Neither end reads or writes ~/.ssh or /etc/ssh.
class SshServer {
public:
    ~SshServer();

    /// False when OpenSSH's server is not installed. After stop(), it takes the same port again.
    bool start();
    /// Ends the connections too.
    void stop();
    void dropConnections();

    /// For Backend{"ssh:test", settings}. The host key is pinned.
    QJsonObject settings() const;
    /// In its folder: "home", "config" (the client's), "known_hosts", "host_key.pub" or "log".
    QString path(const QString& name) const;
    /// Where the far end keeps what it was sent.
    QString cacheDir() const;
    int port() const { return m_port; }
    int logins() const;
    /// Replaces any key of this name. Gives the public key, as "TYPE BASE64".
    QString makeKey(const QString& name) const;

private:
    void prepare();
    bool listen(const QString& program);

    QTemporaryDir m_root;
    QProcess m_process;
    QString m_hostKey;
    int m_port = 0;
};

} // namespace assay::test

/// Skips the test where there is no sshd, except in CI on Linux, which installs one.
#define ASSAY_START_SSHD(server)                                                                   \
    do {                                                                                           \
        if ((server).start())                                                                      \
            break;                                                                                 \
        QVERIFY2(qEnvironmentVariableIsEmpty("CI") || QSysInfo::kernelType() != u"linux",          \
            "sshd is not installed.");                                                             \
        QSKIP("sshd is not installed, or this is not Linux.");                                     \
    } while (false)
