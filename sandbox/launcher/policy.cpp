#include "launcher/policy.h"

#include <nlohmann/json.hpp>

#include <array>
#include <climits>
#include <cstdlib>
#include <stdexcept>

namespace assay::launcher {
namespace {

std::string grantablePath(const std::string& path)
{
    std::array<char, PATH_MAX> resolved{};
    if (!path.starts_with('/'))
        throw std::invalid_argument("not an absolute path: " + path);
    if (!realpath(path.c_str(), resolved.data()))
        throwErrno(path);
    if (std::string_view(resolved.data()) == "/")
        throw std::invalid_argument("the root folder cannot be shared");
    return resolved.data();
}

} // namespace

nlohmann::json Limits::toJson() const
{
    return {{"seconds", seconds}, {"memory_bytes", memoryBytes}, {"processes", processes},
        {"disk_bytes", diskBytes}, {"idle_cpu_seconds", idleCpuSeconds}};
}

Policy Policy::fromJson(const nlohmann::json& json)
{
    Policy policy;
    json.at("command").get_to(policy.command);
    if (policy.command.empty() || !policy.command.front().starts_with('/'))
        throw std::invalid_argument("the command needs an absolute path");
    for (const std::string& path : json.at("read_only").get<Strings>())
        policy.readOnly.push_back(grantablePath(path));
    if (const auto path = json.at("workspace").get<std::string>(); !path.empty())
        policy.workspace = grantablePath(path);
    json.at("bubblewrap").get_to(policy.bubblewrap);
    json.at("proc").get_to(policy.mountProc);

    const nlohmann::json& limits = json.at("limits");
    limits.at("seconds").get_to(policy.limits.seconds);
    limits.at("memory_bytes").get_to(policy.limits.memoryBytes);
    limits.at("processes").get_to(policy.limits.processes);
    limits.at("disk_bytes").get_to(policy.limits.diskBytes);
    limits.at("idle_cpu_seconds").get_to(policy.limits.idleCpuSeconds);
    return policy;
}

Strings Policy::environment(const std::string& scratchDir) const
{
    const std::string& program = command.front();
    return {
        "PATH=" + program.substr(0, program.rfind('/')) + ":/usr/bin:/bin",
        "HOME=" + scratchDir,
        "TMPDIR=" + scratchDir,
        "USER=assay",
#ifdef __APPLE__
        "LANG=en_US.UTF-8",
#else
        "LANG=C.UTF-8",
#endif
    };
}

} // namespace assay::launcher
