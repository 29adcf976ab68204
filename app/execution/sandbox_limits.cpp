#include "execution/sandbox_limits.h"

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr std::array limitNames{
    std::pair{Limit::Time, "time"_L1},
    std::pair{Limit::Memory, "memory"_L1},
    std::pair{Limit::Processes, "processes"_L1},
    std::pair{Limit::Disk, "disk"_L1},
    std::pair{Limit::Output, "output"_L1},
    std::pair{Limit::Cpu, "cpu"_L1},
};

} // namespace

QString limitName(Limit limit)
{
    for (const auto& [value, name] : limitNames) {
        if (value == limit)
            return name;
    }
    return {};
}

Limit limitNamed(const QString& name)
{
    for (const auto& [value, known] : limitNames) {
        if (known == name)
            return value;
    }
    return Limit::None;
}

QJsonObject Limits::toJson() const
{
    return {{u"seconds"_s, seconds}, {u"memory_bytes"_s, memoryBytes}, {u"processes"_s, processes},
        {u"disk_bytes"_s, diskBytes}, {u"idle_cpu_seconds"_s, idleCpuSeconds},
        {u"cpu_seconds"_s, cpuSeconds}, {u"files"_s, files}};
}

Limits Limits::fromJson(const QJsonObject& json)
{
    return {json[u"seconds"].toDouble(), json[u"memory_bytes"].toInteger(),
        json[u"processes"].toInt(), json[u"disk_bytes"].toInteger(),
        json[u"idle_cpu_seconds"].toDouble(), json[u"cpu_seconds"].toDouble(),
        json[u"files"].toInteger()};
}

} // namespace assay
