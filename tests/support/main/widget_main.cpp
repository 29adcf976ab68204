#include "support/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    assay::test::isolateEnvironment();
    qputenv("QT_QPA_PLATFORM",
        qEnvironmentVariable("ASSAY_TEST_PLATFORM", QStringLiteral("offscreen")).toUtf8());
    const QApplication application(argc, argv);
    return assay::test::runSuites(QApplication::arguments());
}
