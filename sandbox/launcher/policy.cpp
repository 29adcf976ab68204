#include "launcher/policy.h"

#include "launcher/jail.h"

#include <nlohmann/json.hpp>

#include <sys/un.h>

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

bool liesIn(const std::string& path, const std::string& folder)
{
    return path == folder || path.starts_with(folder + '/');
}

void grantFiles(Policy& policy, const nlohmann::json& json)
{
    if (json.value("dir", "").empty())
        return;
    policy.files = {grantablePath(json.at("dir")), json.at("writable"), json.at("users_own")};
    if (!policy.files.writable) {
        policy.readOnly.push_back(policy.files.dir);
        return;
    }
    for (const std::string& path : policy.readOnly) {
        if (liesIn(path, policy.files.dir) || liesIn(policy.files.dir, path))
            throw StartError("files_overlap", path);
    }
}

} // namespace

nlohmann::json Limits::toJson() const
{
    return {{"seconds", seconds}, {"memory_bytes", memoryBytes}, {"processes", processes},
        {"disk_bytes", diskBytes}, {"idle_cpu_seconds", idleCpuSeconds},
        {"cpu_seconds", cpuSeconds}, {"files", files}};
}

Policy Policy::fromJson(const nlohmann::json& json)
{
    Policy policy;
    json.at("command").get_to(policy.command);
    if (policy.command.empty() || !policy.command.front().starts_with('/'))
        throw std::invalid_argument("the command needs an absolute path");
    for (const std::string& path : json.at("read_only").get<Strings>())
        policy.readOnly.push_back(grantablePath(path));
    grantFiles(policy, json.value("files", nlohmann::json::object()));
    for (const std::string& path : json.at("shared").get<Strings>()) {
        const std::string folder = grantablePath(path);
        if (!policy.files.writable || !liesIn(folder, policy.files.dir))
            policy.readOnly.push_back(folder);
        policy.sharesFolders = true;
    }
    if (const auto path = json.at("workspace").get<std::string>(); !path.empty())
        policy.workspace = grantablePath(path);
    for (const std::string& path : policy.readOnly) {
        if (!policy.workspace.empty() && path.starts_with(policy.workspace + '/'))
            throw std::invalid_argument("a read-only folder lies inside the workspace: " + path);
    }
    json.at("proxy").get_to(policy.proxySocket);
    if (policy.proxySocket.size() >= sizeof(sockaddr_un::sun_path))
        throw std::invalid_argument("the proxy's path is too long: " + policy.proxySocket);
    json.at("environment").get_to(policy.moreEnvironment);
    const nlohmann::json& systemd = json.at("systemd");
    systemd.at("busctl").get_to(policy.systemd.busctl);
    systemd.at("session_dir").get_to(policy.systemd.sessionDir);
    systemd.at("cgroup_root").get_to(policy.systemd.cgroupRoot);
    json.at("bubblewrap").get_to(policy.bubblewrap);
    json.at("proc").get_to(policy.mountProc);
    if (const auto asked = json.find("container"); asked != json.end()) {
        policy.container = Container{asked->at("engine"), asked->at("program"),
            asked->at("options"), asked->at("run_options"), asked->at("environment"),
            asked->at("image"), grantablePath(asked->at("sources")), asked->at("sources_copy")};
        for (const std::string& path : asked->at("replaced").get<Strings>())
            std::erase(policy.readOnly, grantablePath(path));
    }

    const nlohmann::json& limits = json.at("limits");
    limits.at("seconds").get_to(policy.limits.seconds);
    limits.at("memory_bytes").get_to(policy.limits.memoryBytes);
    limits.at("processes").get_to(policy.limits.processes);
    limits.at("disk_bytes").get_to(policy.limits.diskBytes);
    limits.at("idle_cpu_seconds").get_to(policy.limits.idleCpuSeconds);
    limits.at("cpu_seconds").get_to(policy.limits.cpuSeconds);
    if (const auto files = limits.at("files").get<std::int64_t>(); files > 0)
        policy.limits.files = files;
    return policy;
}

Strings Policy::writable() const
{
    Strings folders;
    if (!workspace.empty())
        folders.push_back(workspace);
    if (files.writable)
        folders.push_back(files.dir);
    return folders;
}

Strings Policy::environment(const std::string& scratchDir, int proxyPort) const
{
    const std::string& program = command.front();
    Strings entries{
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
    if (!files.dir.empty())
        entries.push_back("PROJECT_FILES=" + files.dir);
    if (proxyPort != 0) {
        for (const char* name : {"HTTPS_PROXY", "HTTP_PROXY", "https_proxy", "http_proxy"})
            entries.push_back(name + ("=http://127.0.0.1:" + std::to_string(proxyPort)));
    }
    entries.insert(entries.end(), moreEnvironment.begin(), moreEnvironment.end());
    return entries;
}

} // namespace assay::launcher
