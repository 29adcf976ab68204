#include "cli/command_line.h"
#include "core/credential.h"
#include "core/language.h"
#include "core/version.h"
#include "ui/desktop.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    assay::takeKeyFromEnvironment();
    QCoreApplication::setApplicationName(QStringLiteral("assay"));
    QCoreApplication::setApplicationVersion(assay::version());

    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments.append(QString::fromLocal8Bit(argv[i]));
    if (!assay::cli::handles(arguments))
        return assay::runDesktop(argc, argv);
    if (assay::cli::draws(arguments)) {
        return assay::runOffscreen(argc, argv,
            [&](const assay::ChartDrawer& draw) { return assay::cli::run(arguments, draw); });
    }

    const QCoreApplication application(argc, argv);
    assay::installUserLanguage();
    return assay::cli::run(arguments);
}
