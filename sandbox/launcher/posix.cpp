#include "launcher/posix.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace assay::launcher {
namespace {

std::vector<char*> nullTerminated(const Strings& strings)
{
    std::vector<char*> pointers;
    for (const std::string& text : strings)
        pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

bool setLimit(int resource, rlim_t value)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = value < limit.rlim_max ? value : limit.rlim_max;
    return setrlimit(resource, &limit) == 0;
}

[[noreturn]] void becomeCommand(const Command& command)
{
#ifdef __linux__
    if (command.isSandbox) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        // When the machine runs out of memory between two polls, the sandbox goes first.
        writeAll(Descriptor(open("/proc/self/oom_score_adj", O_WRONLY)).get(), "1000");
    }
#endif
    setsid();
    signal(SIGPIPE, SIG_DFL);
    for (const int fd : command.inherited)
        fcntl(fd, F_SETFD, 0);
    const bool prepared = dup2(command.input, 0) >= 0 && dup2(command.output, 1) >= 0
        && dup2(command.errors, 2) >= 0 && chdir(command.directory.c_str()) == 0
        && setLimit(RLIMIT_CORE, 0)
        && (command.maxFileBytes == 0 || setLimit(RLIMIT_FSIZE, rlim_t(command.maxFileBytes)));
    if (prepared) {
        if (command.confine)
            command.confine();
        execve(command.arguments.front().c_str(), nullTerminated(command.arguments).data(),
            nullTerminated(command.environment).data());
    }
    perror(command.arguments.front().c_str());
    _exit(127);
}

} // namespace

void Descriptor::close()
{
    if (m_fd >= 0)
        ::close(std::exchange(m_fd, -1));
}

Directory openFolder(int parent, const char* name)
{
    const int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    Directory folder(fd < 0 ? nullptr : fdopendir(fd));
    if (fd >= 0 && !folder)
        close(fd);
    return folder;
}

Pipe Pipe::open()
{
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        throwErrno("pipe");
    for (const int fd : ends)
        fcntl(fd, F_SETFD, FD_CLOEXEC);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

pid_t spawn(const Command& command)
{
    const pid_t child = fork();
    if (child < 0)
        throwErrno("fork");
    if (child == 0)
        becomeCommand(command);
    return child;
}

int reap(pid_t child)
{
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {}
    return status;
}

bool hasExited(pid_t child)
{
    siginfo_t info{};
    return waitid(P_PID, id_t(child), &info, WEXITED | WNOHANG | WNOWAIT) == 0
        && info.si_pid == child;
}

void closeDescriptorsFrom(int first)
{
    const Directory listing(opendir("/dev/fd"));
    if (!listing)
        throwErrno("/dev/fd");
    while (const dirent* entry = readdir(listing.get())) {
        const int fd = int(std::strtol(entry->d_name, nullptr, 10));
        if (fd >= first && fd != dirfd(listing.get()))
            close(fd);
    }
}

ReadOutcome readSome(int fd, std::string& bytes, int milliseconds)
{
    pollfd watched{fd, POLLIN, 0};
    int ready = 0;
    while ((ready = poll(&watched, 1, milliseconds)) < 0 && errno == EINTR) {}
    if (ready <= 0)
        return ReadOutcome::Nothing;
    std::array<char, 65536> buffer;
    const ssize_t count = read(fd, buffer.data(), buffer.size());
    if (count <= 0)
        return ReadOutcome::End;
    bytes.append(buffer.data(), size_t(count));
    return ReadOutcome::Data;
}

std::string readToEnd(int fd)
{
    std::string content;
    std::array<char, 8192> buffer;
    for (;;) {
        const ssize_t count = read(fd, buffer.data(), buffer.size());
        if (count > 0)
            content.append(buffer.data(), size_t(count));
        else if (count == 0 || errno != EINTR)
            return content;
    }
}

std::string readFile(const std::string& path)
{
    return readToEnd(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)).get());
}

bool writeAll(int fd, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = write(fd, bytes.data(), bytes.size());
        if (count >= 0)
            bytes.remove_prefix(size_t(count));
        else if (errno != EINTR)
            return false;
    }
    return true;
}

void throwErrno(const std::string& action)
{
    throw std::system_error(errno, std::generic_category(), action);
}

} // namespace assay::launcher
