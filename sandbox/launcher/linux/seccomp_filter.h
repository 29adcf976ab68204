#pragma once

#include "launcher/jail.h"

#include <seccomp.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstring>

namespace assay::launcher {

/// The kernel ignores the upper half of an int argument, so the filter must too.
inline scmp_arg_cmp intEquals(unsigned argument, scmp_datum_t value)
{
    return {argument, SCMP_CMP_MASKED_EQ, 0xffffffff, value};
}

/// Builds a seccomp program. A call of another architecture, x32 included, kills the caller.
class Filter {
public:
    using Conditions = std::vector<scmp_arg_cmp>;

    explicit Filter(std::uint32_t otherwise)
        : m_context(seccomp_init(otherwise), seccomp_release)
    {
    }

    void deny(int error, int number, const Conditions& conditions = {})
    {
        add(SCMP_ACT_ERRNO(unsigned(error)), number, conditions);
    }

    void deny(int error, const char* name, const Conditions& conditions = {})
    {
        const int number = seccomp_syscall_resolve_name(name);
        if (number == __NR_SCMP_ERROR)
            throw StartError("other", std::string("libseccomp does not know ") + name);
        deny(error, number, conditions);
    }

    void denyAll(int error, std::initializer_list<const char*> names)
    {
        for (const char* name : names)
            deny(error, name);
    }

    /// A call that libseccomp does not know stays refused.
    void allow(std::initializer_list<const char*> names, const Conditions& conditions = {})
    {
        for (const char* name : names) {
            if (const int number = seccomp_syscall_resolve_name(name); number >= 0)
                add(SCMP_ACT_ALLOW, number, conditions);
        }
    }

    Descriptor compile()
    {
        Descriptor file(memfd_create("seccomp", MFD_CLOEXEC));
        check(seccomp_export_bpf(m_context.get(), file.get()));
        lseek(file.get(), 0, SEEK_SET);
        return file;
    }

    void load() { check(seccomp_load(m_context.get())); }

private:
    void add(std::uint32_t action, int number, const Conditions& conditions)
    {
        check(seccomp_rule_add_array(
            m_context.get(), action, number, unsigned(conditions.size()), conditions.data()));
    }

    static void check(int result)
    {
        if (result < 0)
            throw StartError("other", std::string("seccomp: ") + std::strerror(-result));
    }

    std::unique_ptr<void, void (*)(void*)> m_context;
};

} // namespace assay::launcher
