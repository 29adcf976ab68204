#pragma once

#include <QString>

#include <optional>
#include <utility>

namespace assay {

/// Owns a file descriptor. Closing it leaves errno alone.
class Descriptor {
public:
    explicit Descriptor(int number = -1)
        : m_number(number)
    {
    }
    Descriptor(Descriptor&& other) noexcept
        : m_number(other.release())
    {
    }
    Descriptor& operator=(Descriptor&& other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();

    explicit operator bool() const { return m_number >= 0; }
    int operator*() const { return m_number; }
    int release() { return std::exchange(m_number, -1); }

private:
    int m_number;
};

/// Both follow no link, not even `root` itself. After a failure errno has the cause, which for a
/// link is ELOOP.
Descriptor openFolderAt(int folder, const QByteArray& name);
Descriptor openFolderBeneath(const QString& root, const QString& path);

/// Marks a folder in which sandboxed code may plant links. Until the process ends,
/// openSourceFile() follows none beneath it, whichever project or command asks.
void guardFolder(const QString& canonicalPath);

struct GuardedPath {
    QString root; ///< Canonical, and reached through no link that code could make.
    QString path; ///< Relative to it.
};

/// Nothing for a path that never enters a guarded folder, even through the user's own links.
std::optional<GuardedPath> findGuard(const QString& path);

} // namespace assay
