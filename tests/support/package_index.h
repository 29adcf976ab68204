#pragma once

#include "support/reporting_script.h"

#include <QUrl>

namespace assay::test {

/// The two servers of package_index.py, which lists the packages. PIP_INDEX_URL points to the
/// index for as long as it lives.
class PackageIndex {
public:
    PackageIndex();
    ~PackageIndex();

    int port() const { return QUrl(m_script.fact(u"url").toString()).port(); }
    int otherPort() const { return QUrl(m_script.fact(u"other").toString()).port(); }
    /// The SHA-256 of the package's latest wheel.
    QByteArray hashOf(const QString& name) const;

    /// The paths asked of the index, one to a line.
    QString asked();
    int connectionsToOther();

private:
    ReportingScript m_script{u"package_index.py"};
    QByteArray m_previousUrl;
};

} // namespace assay::test
