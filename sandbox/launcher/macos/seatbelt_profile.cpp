#include "launcher/macos/seatbelt_profile.h"

namespace assay::launcher {
namespace {

// Forking stays denied: without a PID namespace, a detached child could outlive the app.
// The default rule leaves out a few operations, such as reading other processes' environments.
constexpr const char* baseProfile = R"((version 1)
(deny default)
(deny process-info* nvram* iokit-get-properties)
(allow signal (target self) (target same-sandbox))
(allow process-info* (target self) (target same-sandbox))
(allow file-read* file-map-executable
  (subpath "/usr/lib") (subpath "/System/Library") (subpath "/System/Cryptexes")
  (subpath "/System/Volumes/Preboot/Cryptexes") (subpath "/Library/Apple/usr/lib"))
(allow file-read* file-map-executable process-exec
  (subpath "/opt/homebrew/Cellar") (subpath "/opt/homebrew/opt")
  (subpath "/usr/local/Cellar") (subpath "/usr/local/opt"))
(allow file-read*
  (literal "/") (subpath "/usr/share") (subpath "/Library/Fonts")
  (subpath "/private/var/db/timezone") (literal "/private/etc/localtime")
  (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read-metadata
  (literal "/etc") (literal "/tmp") (literal "/var") (literal "/dev")
  (path-ancestors "/private/etc/localtime") (path-ancestors "/private/var/db/timezone")
  (path-ancestors "/opt/homebrew/opt") (path-ancestors "/usr/local/opt"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero"))
(allow sysctl-read
  (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name-prefix "kern.sysv.sem") (sysctl-name "kern.version") (sysctl-name "kern.hostname")
  (sysctl-name "kern.argmax") (sysctl-name "kern.maxfilesperproc") (sysctl-name "kern.usrstack64")
  (sysctl-name "kern.secure_kernel") (sysctl-name "sysctl.proc_cputype"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow ipc-posix-sem)
(allow ipc-posix-shm (ipc-posix-name-prefix "/__KMP_REGISTERED_LIB_"))
)";

// Without a workspace, files arrive as descriptors, and Seatbelt may judge fstat by their paths.
constexpr const char* descriptorRule = "(allow file-read-metadata (vnode-type REGULAR-FILE))\n";

// These two commands change a file through a read-only descriptor. The last matching rule wins.
constexpr const char* finalRules = R"((deny system-fcntl (fcntl-command 80 110))
(deny mach-lookup (xpc-service-name-prefix ""))
)";

} // namespace

Strings seatbeltCommand(const Policy& policy, const std::string& scratchDir, int proxyPort)
{
    Strings command{"/usr/bin/sandbox-exec"};
    std::string profile = baseProfile;
    const auto grant = [&](const std::string& operations, const std::string& path) {
        const std::string name = "PATH_" + std::to_string(command.size());
        command.push_back("-D" + name + '=' + path);
        profile += "(allow " + operations + " (subpath (param \"" + name + "\")))\n";
        profile += "(allow file-read-metadata (path-ancestors (param \"" + name + "\")))\n";
    };
    for (const std::string& path : policy.readOnly)
        grant("file-read* file-map-executable process-exec", path);
    grant("file-read* file-write*", scratchDir);
    if (policy.workspace.empty())
        profile += descriptorRule;
    for (const std::string& path : policy.writable())
        grant("file-read* file-write*", path);
    if (proxyPort != 0) {
        profile += "(allow network-outbound (remote tcp \"localhost:" + std::to_string(proxyPort)
            + "\"))\n(allow file-read* (subpath \"/private/etc/ssl\"))\n";
    }

    command.insert(command.end(), {"-p", profile + finalRules, "--"});
    command.insert(command.end(), policy.command.begin(), policy.command.end());
    return command;
}

} // namespace assay::launcher
