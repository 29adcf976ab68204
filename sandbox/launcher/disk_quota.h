#pragma once

#include "launcher/posix.h"

namespace assay::launcher {

/// Holds some folders to a size and a number of files. Folders that are already too full may stay
/// so but not grow, which lets a step delete files.
class DiskQuota {
public:
    static constexpr int maxDepth = 100;

    enum class State { Within, Over, FarOver };

    DiskQuota(Strings folders, std::int64_t bytes, std::int64_t files);

    /// The arguments are what is used outside the folders.
    State measure(std::int64_t moreBytes, std::int64_t moreFiles);
    /// Lets the folders stay as they were last measured.
    void acceptPresentUse();
    std::int64_t usedBytes() const { return m_used.bytes; }
    /// Whether the last measurement left out folders, because they lie too deep.
    bool isIncomplete() const { return m_used.tooDeep; }

private:
    struct Use {
        std::int64_t bytes = 0;
        std::int64_t files = 0;
        bool tooDeep = false;
    };

    void addFolder(int parent, const char* name, int depth);
    Use allowanceForPresentUse() const;

    Strings m_folders;
    std::int64_t m_bytes;
    std::int64_t m_files;
    Use m_used;
    Use m_allowed;
};

} // namespace assay::launcher
