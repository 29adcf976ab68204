#include "ui/desktop.h"

#include "core/language.h"
#include "core/log.h"
#include "core/signals.h"
#include "ui/file_open_watcher.h"
#include "ui/help/diagnostics.h"
#include "ui/main_window.h"
#include "ui/report/chart_drawer.h"
#include "ui/single_instance.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme_controller.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>

#include <cstdio>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Everything that lives as long as the window.
struct Desktop {
    LogFile log{logDir(Paths::fromEnvironment())};
    Services services;
    ThemeController theme{services.settings};
    MainWindow window{services};

    explicit Desktop(const QStringList& files)
    {
        if (!files.isEmpty())
            services.data.warmUp();
        window.workbench().openLastProject();
        window.show();
        // Once it is on screen: all of this can wait, and the window cannot.
        QTimer::singleShot(0, &window, [this, files] {
            services.keys.load();
            window.workbench().openPaths(files);
        });
        QTimer::singleShot(100, &window, [this] {
            window.setWindowIcon(theme::appIcon());
            services.data.warmUp();
        });
    }

    void bringForward(const QStringList& files)
    {
        window.workbench().openPaths(files);
        window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
        window.raise();
        window.activateWindow();
    }
};

int refuseToOpen(const QString& why)
{
    std::fprintf(stderr, "assay: %s\n", qUtf8Printable(why));
    return 1;
}

} // namespace

int runOffscreen(int argc, char** argv, const std::function<int(const ChartDrawer&)>& work)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt would warn of a missing XDG_RUNTIME_DIR, and ask the desktop for its theme.
    QLoggingCategory::setFilterRules(u"default.warning=false"_s);
    QApplication::setDesktopSettingsAware(false);
    const QApplication application(argc, argv);
    installUserLanguage();
    ThemeController::chooseFonts();
    return work(drawChartOnWhite);
}

int runDesktop(int argc, char** argv)
{
#ifdef Q_OS_LINUX
    // Qt would abort, with advice about reinstalling.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        const QCoreApplication withoutWindows(argc, argv);
        installUserLanguage();
        return refuseToOpen(QCoreApplication::translate("Desktop",
            "There is no display to open the window on. “assay --help” lists the commands that "
            "need none."));
    }
#endif
    QApplication application(argc, argv);
    installUserLanguage();
    QApplication::setDesktopFileName(u"assay"_s);
    QApplication::setApplicationDisplayName(u"Assay"_s);
    QStringList files;
    for (const QString& argument : QApplication::arguments().mid(1)) {
        if (argument != u"--")
            files.append(QFileInfo(argument).absoluteFilePath());
    }

    std::optional<Desktop> desktop;
    const FileOpenWatcher finder([&](const QString& file) {
        if (desktop)
            desktop->bringForward({file});
        else
            files.append(file);
    });
    SingleInstance instance(Paths::fromEnvironment().config);
    QObject::connect(&instance, &SingleInstance::claimed, &instance, [&] {
        desktop.emplace(files);
        onEndSignal(&desktop->window, [&] {
            desktop->window.close();
            QApplication::exit();
        });
    });
    QObject::connect(&instance, &SingleInstance::filesReceived, &instance,
        [&](const QStringList& more) { desktop->bringForward(more); });
    QObject::connect(&instance, &SingleInstance::handedOver, &application, &QApplication::quit);
    QObject::connect(&instance, &SingleInstance::unreachable, &application, [] {
        QApplication::exit(refuseToOpen(QCoreApplication::translate(
            "Desktop", "Assay is already running, but does not answer.")));
    });
    instance.claimOrHandOver(files);
    return QApplication::exec();
}

} // namespace assay
