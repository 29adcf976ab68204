#pragma once

#include "launcher/posix.h"

#include <chrono>

namespace assay::launcher {

/// How much a sandbox has added to a folder that others write to as well. The folder may be a large
/// network mount, so a thread walks it, and no call waits for more than a moment.
class FolderGrowth {
public:
    struct Amount {
        std::int64_t bytes = 0;
        std::int64_t files = 0;
    };

    explicit FolderGrowth(std::string folder);

    /// The sandbox may be writing from now on. What changed while it rested is someone else's.
    void noteActivity();
    /// As of the last walk. Asks for another.
    Amount latest();
    /// Waits for a new walk, if the last one was quick.
    void catchUp();

private:
    class Walker;
    std::shared_ptr<Walker> m_walker;
};

} // namespace assay::launcher
