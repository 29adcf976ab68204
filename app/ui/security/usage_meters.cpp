#include "ui/security/usage_meters.h"

#include "core/text.h"
#include "ui/chat/row_parts.h"
#include "ui/security/sandbox_status.h"
#include "ui/theme/painting.h"
#include "ui/widgets/label.h"

#include <QPainter>
#include <QThread>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace assay {

class UsageMeters::Bar : public QWidget {
public:
    Bar() { setFixedHeight(theme::spaceXs); }

    void setShare(double share)
    {
        m_share = std::clamp(share, 0.0, 1.0);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr double nearlyFull = 0.85;
        QPainter painter(this);
        const qreal radius = height() / 2.0;
        theme::paintRounded(painter, rect(), radius, theme::color(Color::Line));
        theme::paintRounded(painter, QRectF(0, 0, width() * m_share, height()), radius,
            theme::color(m_share > nearlyFull ? Color::Warning : Color::Accent));
    }

private:
    double m_share = 0;
};

void UsageMeters::Meter::set(const QString& text, double share) const
{
    value->setText(text);
    bar->setShare(share);
}

UsageMeters::UsageMeters(const SandboxStatus& status, QWidget* parent)
    : QWidget(parent)
    , m_status(status)
{
    bareLayout<QHBoxLayout>(theme::spaceL, this);
    m_memory = addMeter(tr("Memory"), "memoryUse");
    m_cpu = addMeter(tr("CPU"), "cpuUse");
    m_disk = addMeter(tr("Disk"), "diskUse");
    m_timer.setInterval(500ms);
    connect(&m_timer, &QTimer::timeout, this, &UsageMeters::measure);
    connect(&status, &SandboxStatus::usageMeasured, this, &UsageMeters::display);
    connect(&status, &SandboxStatus::changed, this, [this] {
        // The next reading may be of another sandbox.
        m_previous.reset();
        if (!m_status.protection().isActive())
            clear();
    });
    clear();
}

UsageMeters::Meter UsageMeters::addMeter(const QString& title, const char* objectName)
{
    const Meter meter{new Label({}, TextRole::Small), new Bar};
    meter.value->setObjectName(objectName);
    meter.value->setAccessibleDescription(title);
    meter.value->setOverflow(Label::Overflow::Elide);
    // The columns keep their widths as the numbers change.
    meter.value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = bareLayout<QVBoxLayout>(theme::spaceXs);
    column->addWidget(new Label(title, TextRole::Caption, Color::Muted));
    column->addWidget(meter.value);
    column->addWidget(meter.bar);
    static_cast<QBoxLayout*>(layout())->addLayout(column, 1);
    return meter;
}

void UsageMeters::showEvent(QShowEvent* /*event*/)
{
    m_timer.start();
    measure();
}

void UsageMeters::hideEvent(QHideEvent* /*event*/)
{
    m_timer.stop();
    m_previous.reset();
}

void UsageMeters::measure()
{
    if (Conversation* conversation = m_status.conversation())
        conversation->kernel().measureUsage();
}

void UsageMeters::display(const SandboxUsage& usage)
{
    const Limits limits = m_status.protection().limits;
    const auto showBytes = [](const Meter& meter, qint64 used, qint64 limit) {
        meter.set(tr("%1 of %2").arg(formatBytes(used), formatBytes(limit)),
            double(used) / double(std::max<qint64>(limit, 1)));
    };
    showBytes(m_memory, usage.memoryBytes, limits.memoryBytes);
    showBytes(m_disk, usage.diskBytes, limits.diskBytes);

    // Processor time comes in ticks of 10 ms, so a short interval says little.
    constexpr double shortestSeconds = 0.25;
    if (m_previous) {
        const double elapsed = usage.ageSeconds - m_previous->ageSeconds;
        if (elapsed >= 0 && elapsed < shortestSeconds)
            return;
        const double cores = std::max(0.0, (usage.cpuSeconds - m_previous->cpuSeconds) / elapsed);
        const double share = std::min(1.0, cores / QThread::idealThreadCount());
        m_cpu.set(tr("%1% of %n core(s)", "", QThread::idealThreadCount()).arg(qRound(100 * share)),
            share);
    }
    m_previous = usage;
}

void UsageMeters::clear()
{
    for (const Meter& meter : {m_memory, m_cpu, m_disk})
        meter.set(u"–"_s, 0);
}

} // namespace assay
