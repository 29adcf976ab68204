#include "support/reporting_script.h"

#include "support/suite.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace assay::test {

ReportingScript::ReportingScript(QStringView fileName)
{
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(sourceDir() + u"/build/runtime/bin/python"_s,
        {u"-Es"_s, u"-B"_s, sourceDir() + u"/tests/support/"_s + fileName.toString()});
    m_facts = readLine();
}

ReportingScript::~ReportingScript()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished(patienceMs);
}

QJsonObject ReportingScript::report()
{
    m_process.write("\n");
    return readLine();
}

QJsonObject ReportingScript::readLine()
{
    while (!m_process.canReadLine()) {
        if (!m_process.waitForReadyRead(patienceMs))
            qFatal("%s does not answer.", qPrintable(m_process.arguments().last()));
    }
    return QJsonDocument::fromJson(m_process.readLine()).object();
}

} // namespace assay::test
