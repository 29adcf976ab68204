#pragma once

#include "support/reporting_script.h"

namespace assay::test {

/// The loopback servers of outside_server.py, which lists their files and repositories. To list one
/// as an own host, pass its origin to AccessTokens::addHost(), or with token() to saveToken().
class OutsideServer {
public:
    /// Plain http, such as "http://127.0.0.1:4711".
    QString origin() const { return m_script.fact(u"origin").toString(); }
    /// The same over TLS, for whoever has certificateFile() in SSL_CERT_FILE.
    QString secureOrigin() const { return m_script.fact(u"secure").toString(); }
    QString certificateFile() const { return m_script.fact(u"certificate").toString(); }
    /// Where /elsewhere/ redirects to.
    QString otherOrigin() const { return m_script.fact(u"other").toString(); }
    /// What /private/ asks for.
    QString token() const { return m_script.fact(u"token").toString(); }
    /// The latest on the default branch of /git/reports.git.
    QString commit() const { return m_script.fact(u"commit").toString(); }

    /// Each request so far as "ORIGIN/PATH", followed by " with login" if it carried one.
    QStringList asked() { return m_script.report().value(u"asked").toVariant().toStringList(); }

private:
    ReportingScript m_script{u"outside_server.py"};
};

} // namespace assay::test
