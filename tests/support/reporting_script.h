#pragma once

#include <QJsonObject>
#include <QProcess>

namespace assay::test {

/// A server script of tests/support, which prints a line of JSON at its start and for each line
/// that it reads.
class ReportingScript {
public:
    explicit ReportingScript(QStringView fileName);
    ~ReportingScript();

    /// From its first line.
    QJsonValue fact(QStringView key) const { return m_facts[key]; }
    QJsonObject report();

private:
    QJsonObject readLine();

    QProcess m_process;
    QJsonObject m_facts;
};

} // namespace assay::test
