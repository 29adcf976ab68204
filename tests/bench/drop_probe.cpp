#include "probe.h"
#include "stall_meter.h"
#include "ui/main_window.h"
#include "ui/theme/theme_controller.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace assay::bench {
namespace {

/// As long as it takes to find a file and drag it over.
constexpr int msBeforeDrop = 1500;

void dropOn(MainWindow& window, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint middle = window.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &release);
}

bool showsCells(const MainWindow& window)
{
    return std::ranges::any_of(window.findChildren<QTableView*>(), [](const QTableView* view) {
        return view->isVisible() && view->model()
            && !view->model()->index(0, 0).data().toString().isEmpty();
    });
}

} // namespace

QJsonObject timeDrop(const QJsonObject& job)
{
    Services services;
    const ThemeController theme(services.settings);
    MainWindow window(services);
    window.show();
    services.data.warmUp();
    idleFor(msBeforeDrop);

    StallMeter meter;
    const double start = nowMs();
    dropOn(window, job[u"file"].toString());
    require(window.workbench().project() != nullptr, u"The drop made no project."_s);
    const TableLibrary& tables = window.workbench().project()->tables();
    QObject::connect(&tables, &TableLibrary::failed, &window,
        [](const Error& error) { require(false, error.text()); });
    while (!showsCells(window))
        meter.awaitTick();
    window.repaint();
    const double firstRows = nowMs() - start;
    if (tables.tables().isEmpty())
        await(&tables, &TableLibrary::imported);
    const double whole = nowMs() - start;
    idleFor(400);
    return {{u"first_rows"_s, firstRows}, {u"whole"_s, whole}, {u"stall"_s, meter.longest()}};
}

} // namespace assay::bench
