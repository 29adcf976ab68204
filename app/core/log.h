#pragma once

#include <QLoggingCategory>

namespace assay {

/// What Assay did, in codes and counts. Diagnostics quote these lines, so they must never hold a
/// name, a path, a message, code or a value from the user's data.
Q_DECLARE_LOGGING_CATEGORY(activityLog)

/// While it lives, Qt's messages and the activity go to assay.log in a folder. A full file becomes
/// assay.1.log, and that assay.2.log.
class LogFile {
public:
    static constexpr qint64 maxBytes = 512 << 10;

    explicit LogFile(const QString& dir);
    ~LogFile();
    Q_DISABLE_COPY_MOVE(LogFile)

    /// The last lines of activityLog in that folder, without Qt's own messages.
    static QStringList recentActivity(const QString& dir, qsizetype count);
};

} // namespace assay
