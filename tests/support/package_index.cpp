#include "support/package_index.h"

#include "support/suite.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace assay::test {

PackageIndex::PackageIndex()
    : m_previousUrl(qgetenv("PIP_INDEX_URL"))
{
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(sourceDir() + u"/build/runtime/bin/python"_s,
        {u"-I"_s, u"-B"_s, sourceDir() + u"/tests/support/package_index.py"_s});
    m_facts = readReport();
    qputenv("PIP_INDEX_URL", m_facts[u"url"].toString().toUtf8());
}

PackageIndex::~PackageIndex()
{
    qputenv("PIP_INDEX_URL", m_previousUrl);
    m_process.closeWriteChannel();
    m_process.waitForFinished(patienceMs);
}

QByteArray PackageIndex::hashOf(const QString& name) const
{
    return m_facts[u"hashes"][name].toString().toLatin1();
}

QString PackageIndex::asked()
{
    m_process.write("\n");
    return readReport().value(u"asked").toVariant().toStringList().join(u'\n');
}

int PackageIndex::connectionsToOther()
{
    m_process.write("\n");
    return readReport().value(u"others").toInt(-1);
}

QJsonObject PackageIndex::readReport()
{
    while (!m_process.canReadLine()) {
        if (!m_process.waitForReadyRead(patienceMs))
            qFatal("The package index does not answer.");
    }
    return QJsonDocument::fromJson(m_process.readLine()).object();
}

} // namespace assay::test
