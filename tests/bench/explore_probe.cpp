#include "probe.h"
#include "stall_meter.h"
#include "ui/data/data_grid.h"
#include "ui/data/paged_table_model.h"
#include "ui/data/sheet_view.h"
#include "ui/data/table_explorer.h"
#include "ui/main_window.h"
#include "ui/theme/theme_controller.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFile>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QWheelEvent>

using namespace Qt::StringLiterals;

namespace assay::bench {
namespace {

constexpr int timedPages = 50;
constexpr int gridInputs = 60;

void runUntil(const std::function<bool()>& done)
{
    while (!done())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// From {"sort": [[column, descending]], "above": [column, value], "search": text}.
RowView viewFrom(const QJsonValue& json)
{
    RowView view{.search = json[u"search"].toString()};
    for (const QJsonValue key : json[u"sort"].toArray())
        view.sort.append({key[0].toInt(), key[1].toBool()});
    if (const QJsonValue above = json[u"above"]; above.isArray())
        view.filters.append({above[0].toInt(), FilterTest::Greater, {above[1].toString()}});
    return view;
}

/// From asking the model for a row until it has it.
double timeRow(PagedTableModel& model, qint64 row)
{
    const double start = nowMs();
    model.moveWindow(row);
    runUntil(
        [&] { return model.index(int(row - model.windowStart()), 0).data(ValueRole).isValid(); });
    return nowMs() - start;
}

QJsonArray timeRandomPages(PagedTableModel& model)
{
    QRandomGenerator random(1);
    QJsonArray times;
    for (int page = 0; page < timedPages; ++page)
        times.append(timeRow(model, random.bounded(model.viewRows())));
    return times;
}

class GridSession {
public:
    explicit GridSession(const QString& project)
    {
        m_window.resize(1920, 1080);
        m_window.show();
        require(m_window.workbench().openProject(project), u"The project did not open."_s);
        m_window.findChild<QAbstractButton*>(u"fillWindow"_s)->click();
        m_explorer = m_window.findChild<TableExplorer*>();
        QObject::connect(&m_explorer->model(), &PagedTableModel::failed, &m_window,
            [](const Error& error) { require(false, error.text()); });
        awaitRows();
        idleFor(200);
    }

    void awaitProfile() const
    {
        runUntil([this] { return !m_explorer->model().table().profile.isEmpty(); });
        idleFor(50);
    }

    void scrollAbout() const
    {
        QRandomGenerator random(1);
        SheetView& sheet = m_explorer->grid().view();
        auto* rows = m_explorer->findChild<QScrollBar*>(u"rows"_s);
        for (int jump = 0; jump < gridInputs; ++jump) {
            rows->setValue(random.bounded(rows->maximum() + 1));
            QScrollBar* columns = sheet.horizontalScrollBar();
            columns->setValue(random.bounded(columns->maximum() + 1));
            awaitRows();
        }
        for (int turn = 0; turn < gridInputs; ++turn) {
            const QPointF at = sheet.viewport()->rect().center();
            QWheelEvent wheel(at, sheet.viewport()->mapToGlobal(at), {}, {0, -600}, Qt::NoButton,
                Qt::NoModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(sheet.viewport(), &wheel);
            idleFor(5);
        }
    }

    void apply(const RowView& view) const
    {
        m_explorer->setView(view);
        runUntil([this] { return !m_explorer->model().isBusy(); });
        awaitRows();
    }

    void selectColumns() const
    {
        for (int section = 0; section < qMin(5, m_explorer->model().columnCount()); ++section) {
            m_explorer->grid().selectColumn(section);
            emit m_explorer->grid().columnClicked();
            idleFor(100);
        }
        m_explorer->grid().view().selectAll();
        idleFor(300);
    }

private:
    void awaitRows() const
    {
        const SheetView& sheet = m_explorer->grid().view();
        runUntil([&] { return sheet.indexAt({1, 1}).data(ValueRole).isValid(); });
        idleFor(2);
    }

    Services m_services;
    ThemeController m_theme{m_services.settings};
    MainWindow m_window{m_services};
    TableExplorer* m_explorer = nullptr;
};

QJsonObject stallOf(const std::function<void()>& work)
{
    StallMeter meter;
    work();
    return meter.longest();
}

double peakMb()
{
    QFile status(u"/proc/self/status"_s);
    require(status.open(QIODevice::ReadOnly), status.errorString());
    const QString text = QString::fromUtf8(status.readAll());
    return text.section(u"VmHWM:"_s, 1).section(u"kB"_s, 0, 0).toDouble() / 1024;
}

} // namespace

QJsonObject timeViews(const QJsonObject& job)
{
    Services services;
    const QString path = job[u"path"].toString();
    PagedTableModel model(services.data);
    QObject::connect(&model, &PagedTableModel::failed, &model,
        [](const Error& error) { require(false, error.text()); });
    model.setTable(Table::fromJson(job[u"table"].toObject()), path);
    timeRow(model, 0);
    QJsonObject figures{{u"pages"_s, timeRandomPages(model)}};

    bool profiled = false;
    double start = nowMs();
    services.data.request({{u"type"_s, u"explore.profile"_s}}, {path}, {}, &model, {},
        [&](const Result<QJsonObject>& reply) { profiled = !must(reply).isEmpty(); });
    runUntil([&] { return profiled; });
    figures[u"profile"] = nowMs() - start;

    QJsonArray views;
    for (const QJsonValue json : job[u"views"].toArray()) {
        start = nowMs();
        model.setView(viewFrom(json));
        runUntil([&] { return model.shownView() == model.view(); });
        timeRow(model, 0);
        QJsonObject view{{u"first"_s, nowMs() - start}};
        runUntil([&] { return !model.isBusy(); });
        view[u"order"] = nowMs() - start;
        view[u"count"] = model.viewRows();
        view[u"pages"] = timeRandomPages(model);
        views.append(view);
    }
    figures[u"views"] = views;
    return figures;
}

QJsonObject timeGrid(const QJsonObject& job)
{
    const GridSession session(job[u"project"].toString());
    QJsonObject stalls;
    stalls[u"scrolling"] = stallOf([&] {
        session.scrollAbout();
        session.awaitProfile();
    });
    stalls[u"sorting"] = stallOf([&] {
        session.apply(viewFrom(job[u"view"]));
        session.scrollAbout();
    });
    stalls[u"selecting"] = stallOf([&] { session.selectColumns(); });
    return {{u"stalls"_s, stalls}, {u"peak_mb"_s, peakMb()}};
}

} // namespace assay::bench
