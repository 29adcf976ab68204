#pragma once

#include <array>

namespace assay::launcher {

/// What every sandbox may read: programs, libraries, fonts and time zones.
inline constexpr std::array systemPaths{"/usr/bin", "/usr/sbin", "/usr/lib", "/usr/lib64",
    "/usr/libexec", "/usr/share", "/usr/local/bin", "/usr/local/lib", "/usr/local/share/fonts",
    "/bin", "/sbin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives", "/etc/fonts",
    "/etc/localtime", "/var/cache/fontconfig"};

/// Public certificates, for a sandbox with a proxy. Private keys lie beside these folders.
inline constexpr std::array certificatePaths{"/etc/ssl/certs", "/etc/ssl/cert.pem",
    "/etc/pki/tls/certs", "/etc/pki/tls/cert.pem", "/etc/pki/ca-trust/extracted",
    "/etc/ca-certificates/extracted", "/usr/local/share/ca-certificates"};

} // namespace assay::launcher
