#pragma once

#include "launcher/policy.h"

#include <stdexcept>

namespace assay::launcher {

/// What everything in a jail uses at one moment.
struct Usage {
    std::int64_t memoryBytes = 0;
    double cpuSeconds = 0;
    int processes = 0;
    int threads = 0;
};

struct Exit {
    int code = 0;
    int signal = 0;
};

/// A jail could not be built. The app turns `code` into a remedy.
struct StartError : std::runtime_error {
    StartError(const char* errorCode, const std::string& detail)
        : std::runtime_error(detail)
        , code(errorCode)
    {
    }

    const char* code;
};

/// A running command, confined by one system's means. Destroying it ends everything inside.
class Jail {
public:
    /// Runs the policy's command on this process's standard input and output, with `errors` as its
    /// standard error. Returns once it is confined, or throws.
    static std::unique_ptr<Jail> start(const Policy& policy, Pipe& errors);

    virtual ~Jail() = default;

    virtual std::string backend() const = 0;
    /// The code of the StartError that made a weaker back end stand in, if one did.
    virtual std::string reducedBecause() const { return {}; }
    virtual Strings mechanisms() const = 0;
    /// The limits that hold here, which may be tighter than the policy's.
    virtual Limits limits() const = 0;
    /// The folders on disk that the command can write to, and that count in full.
    virtual Strings writableDirs() const = 0;

    /// Quick, and so may overstate memory, unless that comes out above `exactAbove`.
    virtual Usage measure(std::int64_t exactAbove) = 0;
    /// Disk space held by open files that no longer have a name.
    virtual std::int64_t unlinkedBytes() = 0;
    /// Whether the system itself killed something inside for its memory.
    virtual bool ranOutOfMemory() const { return false; }

    /// Sends SIGINT to the command itself.
    virtual void interrupt() = 0;
    virtual bool hasEnded() const = 0;
    /// Kills whatever is left, and waits until it is gone.
    virtual Exit stop() = 0;
};

} // namespace assay::launcher
