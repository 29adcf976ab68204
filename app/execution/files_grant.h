#pragma once

#include <QString>

namespace assay {

/// The project's persistent workspace, as a sandbox gets it. Code finds it in PROJECT_FILES.
struct FilesGrant {
    QString dir; ///< Canonical. Empty when code does not get it.
    bool writable = false;
    bool isUsersOwn = false; ///< It may hold a socket, so code cannot open Unix sockets.

    bool operator==(const FilesGrant&) const = default;
};

} // namespace assay
