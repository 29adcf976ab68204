#include "core/log.h"

#include "core/paths.h"
#include "core/text.h"

#include <QDateTime>
#include <QFile>
#include <QMutex>

using namespace Qt::StringLiterals;

namespace assay {

Q_LOGGING_CATEGORY(activityLog, "assay", QtWarningMsg)

namespace {

constexpr int olderLogsKept = 2;
constexpr auto activityMark = "assay:"_L1;

struct LogSink {
    QRecursiveMutex mutex;
    QString dir;
    QtMessageHandler previous = nullptr;
};

LogSink& logSink()
{
    static LogSink sink;
    return sink;
}

QString logPath(const QString& dir, int age)
{
    return dir + (age == 0 ? u"/assay.log"_s : u"/assay.%1.log"_s.arg(age));
}

void rotateLogs(const QString& dir)
{
    QFile::remove(logPath(dir, olderLogsKept));
    for (int age = olderLogsKept; age > 0; --age)
        QFile::rename(logPath(dir, age - 1), logPath(dir, age));
}

void writeLogLine(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    LogSink& sink = logSink();
    const QMutexLocker lock(&sink.mutex);
    const bool isActivity = qstrcmp(context.category, activityLog().categoryName()) == 0;
    if (!isActivity && sink.previous)
        sink.previous(type, context, message);

    if (QFile(logPath(sink.dir, 0)).size() >= LogFile::maxBytes)
        rotateLogs(sink.dir);
    QFile file(logPath(sink.dir, 0));
    if (file.open(QIODevice::Append)) {
        file.write(u"%1 %2 %3\n"_s
                .arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs),
                    isActivity ? activityMark : "qt:"_L1, shortened(message.simplified(), 1000))
                .toUtf8());
    }
}

} // namespace

LogFile::LogFile(const QString& dir)
{
    makePrivateDir(dir);
    logSink().dir = dir;
    logSink().previous = qInstallMessageHandler(writeLogLine);
    QLoggingCategory::setFilterRules(u"assay.info=true"_s);
}

LogFile::~LogFile()
{
    QLoggingCategory::setFilterRules({});
    qInstallMessageHandler(logSink().previous);
}

QStringList LogFile::recentActivity(const QString& dir, qsizetype count)
{
    QStringList lines;
    for (const int age : {1, 0}) {
        QFile file(logPath(dir, age));
        if (file.open(QIODevice::ReadOnly))
            lines += QString::fromUtf8(file.readAll()).split(u'\n');
    }
    lines.removeIf([](const QString& line) { return line.section(u' ', 1, 1) != activityMark; });
    return lines.last(std::min(count, lines.size()));
}

} // namespace assay
