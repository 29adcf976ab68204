#include "support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    assay::test::isolateEnvironment();
    const QCoreApplication application(argc, argv);
    return assay::test::runSuites(QCoreApplication::arguments());
}
