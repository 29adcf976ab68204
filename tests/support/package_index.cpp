#include "support/package_index.h"

namespace assay::test {

PackageIndex::PackageIndex()
    : m_previousUrl(qgetenv("PIP_INDEX_URL"))
{
    qputenv("PIP_INDEX_URL", m_script.fact(u"url").toString().toUtf8());
}

PackageIndex::~PackageIndex()
{
    qputenv("PIP_INDEX_URL", m_previousUrl);
}

QByteArray PackageIndex::hashOf(const QString& name) const
{
    return m_script.fact(u"hashes").toObject().value(name).toString().toLatin1();
}

QString PackageIndex::asked()
{
    return m_script.report().value(u"asked").toVariant().toStringList().join(u'\n');
}

int PackageIndex::connectionsToOther()
{
    return m_script.report().value(u"others").toInt(-1);
}

} // namespace assay::test
