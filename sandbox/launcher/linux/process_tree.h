#pragma once

#include "launcher/jail.h"

#include <unordered_map>

namespace assay::launcher {

/// The number after "name:" at the start of a line of a /proc file, or -1.
std::int64_t procField(std::string_view text, std::string_view name, int base = 10);
std::string procPath(pid_t pid, std::string_view file);

/// The processes of one PID namespace, seen from outside through the host's /proc.
class ProcessTree {
public:
    explicit ProcessTree(pid_t init);
    /// For a process that has no namespace and cannot fork.
    static ProcessTree ofOneProcess(pid_t pid);

    /// Looks for processes that came or went.
    void refresh();
    /// All but bubblewrap's own init.
    const std::vector<pid_t>& members() const { return m_members; }

    Usage measure() const;
    /// Slower than measure(), but counts pages once however many processes share them, and leaves
    /// out mapped files that happen to lie on a tmpfs.
    std::int64_t exactMemoryBytes() const;
    /// Of open files that were deleted from `folders`.
    std::int64_t unlinkedBytes(const Strings& folders) const;

private:
    struct Seen {
        ino_t entry = 0; ///< Changes when the id is reused.
        bool isMember = false;
    };

    pid_t m_init;
    ino_t m_namespace;
    std::unordered_map<pid_t, Seen> m_seen;
    std::vector<pid_t> m_members;
};

} // namespace assay::launcher
