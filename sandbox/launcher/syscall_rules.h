#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace assay::launcher {

/// A Linux system call that fails with `error` when all its conditions hold.
struct SyscallRule {
    /// As libseccomp's scmp_arg_cmp, with its numbers for the tests.
    struct Condition {
        enum class Test : std::uint8_t { NotEqual = 1, Equal = 4, Greater = 6, MaskedEqual = 7 };

        unsigned argument = 0;
        Test test = Test::Equal;
        std::uint64_t first = 0;
        std::uint64_t second = 0;
    };

    int error = 0;
    std::string name; ///< Or its number.
    std::vector<Condition> conditions;
};

struct SyscallAllowances {
    bool childProcesses = false;
    bool unixSockets = false;
    bool internetSockets = false;
};

/// What every Linux sandbox refuses. It is plain data, because a Mac sends it into containers too.
std::vector<SyscallRule> syscallRules(const SyscallAllowances& allowed);

} // namespace assay::launcher
