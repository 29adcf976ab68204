#include "launcher/linux/syscall_filter.h"

#include "launcher/linux/seccomp_filter.h"
#include "launcher/linux/syscall_allowlist.h"
#include "launcher/syscall_rules.h"

#include <cctype>

namespace assay::launcher {
namespace {

using Test = SyscallRule::Condition::Test;
static_assert(int(Test::NotEqual) == SCMP_CMP_NE && int(Test::Equal) == SCMP_CMP_EQ
    && int(Test::Greater) == SCMP_CMP_GT && int(Test::MaskedEqual) == SCMP_CMP_MASKED_EQ);

Filter commonFilter(const SyscallAllowances& allowed)
{
    Filter filter(SCMP_ACT_ALLOW);
    for (const SyscallRule& rule : syscallRules(allowed)) {
        Filter::Conditions conditions;
        for (const auto& [argument, test, first, second] : rule.conditions)
            conditions.push_back({argument, scmp_compare(test), first, second});
        if (std::isdigit(rule.name.front()))
            filter.deny(rule.error, std::stoi(rule.name), conditions);
        else
            filter.deny(rule.error, rule.name.c_str(), conditions);
    }
    return filter;
}

} // namespace

Descriptor compileSyscallFilter(const Policy& policy)
{
    return commonFilter({.childProcesses = policy.limits.processes != 1,
                            .unixSockets = policy.allowsUnixSockets(),
                            .internetSockets = !policy.proxySocket.empty()})
        .compile();
}

void loadFiltersWithoutNamespaces()
{
    Filter filter = commonFilter({});
    // Where both refuse a call, the later filter's error is the one returned.
    loadSyscallAllowlist();
    filter.load();
}

} // namespace assay::launcher
