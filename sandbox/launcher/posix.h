#pragma once

#include <dirent.h>
#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace assay::launcher {

using Strings = std::vector<std::string>;

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int fd = -1)
        : m_fd(fd)
    {
    }
    Descriptor(Descriptor&& other) noexcept
        : m_fd(std::exchange(other.m_fd, -1))
    {
    }
    Descriptor& operator=(Descriptor&& other) noexcept
    {
        std::swap(m_fd, other.m_fd);
        return *this;
    }
    ~Descriptor() { close(); }

    int get() const { return m_fd; }
    void close();

private:
    int m_fd;
};

struct DirectoryCloser {
    void operator()(DIR* directory) const { closedir(directory); }
};
using Directory = std::unique_ptr<DIR, DirectoryCloser>;

/// Null for a link, and for whatever else cannot be listed.
Directory openFolder(int parent, const char* name);

/// Both ends close on exec.
struct Pipe {
    Descriptor reader;
    Descriptor writer;

    static Pipe open();
};

struct Command {
    Strings arguments; ///< The first is the program's absolute path.
    Strings environment;
    int input = 0;
    int output = 1;
    int errors = 2;
    std::vector<int> inherited; ///< Besides the standard three.
    std::string directory = "/";
    std::int64_t maxFileBytes = 0;
    bool isSandbox = true; ///< It dies with the launcher, and first when memory runs out.
    std::function<void()> confine; ///< Runs in the child, last before the program does.
};

/// Starts a command in a session of its own.
pid_t spawn(const Command& command);
/// Waits for a child and returns its status.
int reap(pid_t child);
/// Whether a child has exited. It stays unreaped, so its id is not reused.
bool hasExited(pid_t child);

/// Closes whatever this process inherited from `first` up.
void closeDescriptorsFrom(int first);
enum class ReadOutcome { Data, Nothing, End };
/// Appends what can be read at once, after waiting for it up to `milliseconds` (-1 is for ever).
ReadOutcome readSome(int fd, std::string& bytes, int milliseconds);
std::string readToEnd(int fd);
/// Empty when it cannot be read.
std::string readFile(const std::string& path);
bool writeAll(int fd, std::string_view bytes);
[[noreturn]] void throwErrno(const std::string& action);

} // namespace assay::launcher
