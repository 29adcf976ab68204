#include "probe.h"
#include "stall_meter.h"
#include "ui/chat/row.h"
#include "ui/main_window.h"
#include "ui/theme/theme_controller.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QFile>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QWheelEvent>

using namespace Qt::StringLiterals;

namespace assay::bench {
namespace {

/// Long enough for what the end of some work sets off: the last layout, a chart's decoding.
constexpr int aftermathMs = 400;
constexpr int notchesPerWheelEvent = 5;
constexpr int jumpCount = 200;

class Session {
public:
    Session()
    {
        m_window.show();
        m_services.keys.load();
        m_services.data.warmUp();
        idleFor(aftermathMs);
    }

    /// Returns the time until rows of the conversation, if it has any, have been painted.
    double open(const QString& project)
    {
        const double start = nowMs();
        require(m_window.workbench().openProject(project), u"The project did not open."_s);
        const QWidget& view = *transcript().viewport();
        const auto showsRows = [&] {
            return std::ranges::any_of(view.findChildren<Row*>(),
                [](const Row* row) { return !row->visibleRegion().isEmpty(); });
        };
        while (!conversation().transcript().items().isEmpty() && !showsRows())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        m_window.repaint();
        const double elapsed = nowMs() - start;

        // As while the user reads or types.
        conversation().kernel().warmUp();
        await(&conversation().kernel(), &KernelSession::protectionChanged);
        idleFor(aftermathMs);
        return elapsed;
    }

    /// The longest stall from the press of Send until the turn has ended and been shown.
    QJsonObject ask(const QString& question)
    {
        part<QWidget>("message").setProperty("plainText", question);
        idleFor(50);
        const QList<Item>& items = conversation().transcript().items();
        const qsizetype firstRow = items.size();

        StallMeter meter;
        part<QAbstractButton>("send").click();
        require(conversation().isBusy(), u"The question was not sent."_s);
        await(&conversation(), &Conversation::finished);
        idleFor(aftermathMs);
        const QJsonObject stall = meter.longest();

        require(items.size() > firstRow && items.last().kind == Item::Kind::TurnEnd
                && items.last().end.outcome == TurnEnd::Outcome::Done,
            u"The turn did not end well."_s);
        requireStepsWorked(conversation().transcript(), firstRow);
        return stall;
    }

    QAbstractScrollArea& transcript() { return part<QAbstractScrollArea>("transcript"); }

private:
    Conversation& conversation() { return *m_window.workbench().conversation(); }

    template <typename Widget> Widget& part(const char* name)
    {
        auto* found = m_window.findChild<Widget*>(QLatin1StringView(name));
        require(found != nullptr, u"The window has no part named "_s + QLatin1StringView(name));
        return *found;
    }

    Services m_services;
    ThemeController m_theme{m_services.settings};
    MainWindow m_window{m_services};
};

/// Gives one input after another, each as soon as the last has been painted, while `input` is true.
QJsonObject longestStallDuring(const std::function<bool()>& input)
{
    StallMeter meter;
    for (bool more = true; more;) {
        more = input();
        QApplication::sendPostedEvents();
        meter.awaitTick();
        // The application's own loop would do this; a nested one does not.
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    idleFor(aftermathMs);
    return meter.longest();
}

QJsonObject wheelToTop(QAbstractScrollArea& view)
{
    return longestStallDuring([&] {
        const QPointF at = view.viewport()->rect().center();
        QWheelEvent wheel(at, view.viewport()->mapToGlobal(at), {},
            {0, notchesPerWheelEvent * QWheelEvent::DefaultDeltasPerStep}, Qt::NoButton,
            Qt::NoModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view.viewport(), &wheel);
        return view.verticalScrollBar()->value() > 0;
    });
}

QJsonObject pageToEnd(QAbstractScrollArea& view)
{
    return longestStallDuring([&] {
        QKeyEvent key(QEvent::KeyPress, Qt::Key_PageDown, Qt::NoModifier);
        QApplication::sendEvent(&view, &key);
        return view.verticalScrollBar()->value() < view.verticalScrollBar()->maximum();
    });
}

QJsonObject jumpAbout(QScrollBar& bar)
{
    QRandomGenerator random(1);
    int left = jumpCount;
    return longestStallDuring([&] {
        bar.setSliderPosition(--left > 0 ? random.bounded(bar.maximum()) : bar.maximum());
        return left > 0;
    });
}

double peakResidentMb()
{
    QFile status(u"/proc/self/status"_s);
    require(status.open(QIODevice::ReadOnly), status.errorString());
    const QString text = QString::fromUtf8(status.readAll());
    return text.section(u"VmHWM:"_s, 1).section(u"kB"_s, 0, 0).toDouble() / 1024;
}

} // namespace

QJsonObject timeTurn(const QJsonObject& job)
{
    Session session;
    session.open(job[u"project"].toString());
    return session.ask(job[u"question"].toString());
}

QJsonObject timeBrowsing(const QJsonObject& job)
{
    Session session;
    QJsonObject figures{{u"open"_s, session.open(job[u"project"].toString())}};
    figures[u"jump"] = jumpAbout(*session.transcript().verticalScrollBar());
    figures[u"wheel"] = wheelToTop(session.transcript());
    figures[u"page"] = pageToEnd(session.transcript());
    figures[u"ask"] = session.ask(job[u"question"].toString());
    figures[u"peak_mb"] = peakResidentMb();
    return figures;
}

} // namespace assay::bench
