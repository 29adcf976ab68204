#include "launcher/linux/bubblewrap_arguments.h"

#include "launcher/linux/system_paths.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>

namespace assay::launcher {
namespace {

void add(Strings& arguments, std::initializer_list<std::string> more)
{
    arguments.insert(arguments.end(), more);
}

void addSystemPath(Strings& arguments, const char* path)
{
    std::array<char, PATH_MAX> target{};
    if (readlink(path, target.data(), target.size() - 1) > 0)
        add(arguments, {"--symlink", target.data(), path});
    else
        add(arguments, {"--ro-bind-try", path, path});
}

void addGrantedPaths(Strings& arguments, const Policy& policy)
{
    // Parents first, so that no mount hides another.
    Strings paths = policy.readOnly;
    const Strings writable = policy.writable();
    paths.insert(paths.end(), writable.begin(), writable.end());
    std::sort(paths.begin(), paths.end());
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    for (const std::string& path : paths) {
        const bool isWritable = std::find(writable.begin(), writable.end(), path) != writable.end();
        add(arguments, {isWritable ? "--bind" : "--ro-bind", path, path});
    }
}

} // namespace

BubblewrapFeatures BubblewrapFeatures::probe(const std::string& program)
{
    Pipe pipe = Pipe::open();
    const pid_t child = spawn({.arguments = {program, "--help"},
        .output = pipe.writer.get(),
        .errors = pipe.writer.get()});
    pipe.writer.close();
    const std::string help = readToEnd(pipe.reader.get());
    reap(child);

    // A set-uid bubblewrap lists these options but refuses them.
    struct stat info{};
    const bool setUid = stat(program.c_str(), &info) == 0 && (info.st_mode & S_ISUID) != 0;
    const auto offers
        = [&](const char* option) { return !setUid && help.find(option) != std::string::npos; };
    return {offers("--size "), offers("--disable-userns ")};
}

Strings bubblewrapArguments(const Policy& policy, const BubblewrapFeatures& features)
{
    Strings arguments{"--unshare-all", "--unshare-user", "--uid", "1000", "--gid", "1000",
        "--cap-drop", "ALL", "--hostname", "sandbox", "--new-session", "--die-with-parent"};
    if (features.disableUserns)
        add(arguments, {"--disable-userns"});
    for (const char* path : systemPaths)
        addSystemPath(arguments, path);
    if (!policy.proxySocket.empty()) {
        for (const char* path : certificatePaths)
            add(arguments, {"--ro-bind-try", path, path});
    }
    if (policy.mountProc) {
        add(arguments, {"--proc", "/proc"});
        addSystemPath(arguments, "/sys/devices/system/cpu");
    }
    add(arguments, {"--dev", "/dev"});
    for (const char* path : {"/tmp", "/dev/shm"}) {
        if (features.tmpfsSize && policy.limits.memoryBytes > 0)
            add(arguments, {"--size", std::to_string(policy.limits.tmpfsSize())});
        add(arguments, {"--tmpfs", path});
    }
    addGrantedPaths(arguments, policy);
    add(arguments,
        {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir",
            policy.workspace.empty() ? "/tmp" : policy.workspace});
    return arguments;
}

} // namespace assay::launcher
