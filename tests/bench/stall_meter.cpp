#include "stall_meter.h"

#include "probe.h"

#include <ctime>

using namespace Qt::StringLiterals;

namespace assay::bench {
namespace {

double threadCpuMs()
{
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (static_cast<double>(used.tv_sec) * 1e3) + (static_cast<double>(used.tv_nsec) / 1e6);
}

} // namespace

StallMeter::StallMeter()
    : m_lastWall(nowMs())
    , m_lastCpu(threadCpuMs())
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(&m_timer, [this] { tick(); });
    m_timer.start(1);
}

QJsonObject StallMeter::longest()
{
    tick();
    return {{u"wall"_s, m_longestWall}, {u"cpu"_s, m_longestCpu}};
}

void StallMeter::awaitTick()
{
    await(&m_timer, &QTimer::timeout);
}

void StallMeter::tick()
{
    const double wall = nowMs();
    const double cpu = threadCpuMs();
    m_longestWall = std::max(m_longestWall, wall - std::exchange(m_lastWall, wall));
    m_longestCpu = std::max(m_longestCpu, cpu - std::exchange(m_lastCpu, cpu));
}

} // namespace assay::bench
