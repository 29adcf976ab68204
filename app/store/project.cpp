#include "store/project.h"

#include "core/paths.h"
#include "store/files.h"
#include "store/project_lock.h"
#include "store/schema.h"
#include "store/sent_log.h"

#include <QDir>
#include <QJsonDocument>
#include <QSqlQuery>

#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr QLatin1String projectNameKey("project.name");

/// Whether the folder holds no more than a file manager, or a kill while making a project, leaves.
bool isVacant(const QString& dir)
{
    const QStringList entries = QDir(dir).entryList(
        QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    return std::ranges::all_of(entries, [](const QString& entry) {
        return entry == ProjectLock::fileName || entry == u".DS_Store"
            || entry.startsWith(projectDatabaseName + u".partial"_s);
    });
}

Result<> checkWritable(const QString& path)
{
    if (::faccessat(AT_FDCWD, QFile::encodeName(path).constData(), R_OK | W_OK, AT_EACCESS) == 0
        || errno == ENOENT)
        return {};
    const QString cause = qt_error_string(errno);
    return failure(Project::tr("%1 is read-only or closed to you: %2.").arg(path, cause),
        Project::tr("Allow writing to it, or copy the project to a folder of your own."));
}

Result<> prepareProjectDir(const QString& dir)
{
    if (const QFileInfo entry(dir); entry.exists() && !entry.isDir())
        return badInput(Project::tr("%1 is a file, not a project's folder.").arg(dir));
    if (!Project::exists(dir) && !isVacant(dir)) {
        return badInput(Project::tr("%1 is not an Assay project, and is not empty.").arg(dir),
            Project::tr("Choose a project, or a new or empty folder."));
    }
    auto usable = makePrivateDir(dir).and_then([&] { return checkWritable(dir); }).and_then([&] {
        return checkWritable(dir + u'/' + projectDatabaseName);
    });
    if (usable && !Project::exists(dir))
        QFile::setPermissions(dir, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return usable;
}

} // namespace

struct Project::Parts {
    Parts(const QString& projectDir, ProjectLock heldLock, std::unique_ptr<Database> opened)
        : dir(projectDir)
        , lock(std::move(heldLock))
        , database(std::move(opened))
        , blobs(dir + u"/blobs"_s)
        , events(*database)
        , conversations(*database, events, blobs, dir)
        , tables(*database, dir)
        , audit(*database)
        , sent(dir)
    {
    }

    Result<> loadValues()
    {
        return database->run(u"SELECT key, json FROM properties"_s, {}, [this](const auto& row) {
            values.insert(row.value(0).toString(),
                QJsonDocument::fromJson(row.value(1).toByteArray()).object().value(u"value"));
            return true;
        });
    }

    QString dir;
    ProjectLock lock;
    std::unique_ptr<Database> database;
    BlobStore blobs;
    EventLog events;
    ConversationStore conversations;
    TableStore tables;
    AuditLog audit;
    SentLog sent;
    QHash<QString, QJsonValue> values;
};

Project::Project(std::unique_ptr<Parts> parts)
    : m_parts(std::move(parts))
{
}

Project::~Project()
{
    // Its links would keep removed tables on the disk.
    removeTree(m_parts->dir + u"/run"_s);
}

bool Project::exists(const QString& dir)
{
    return !dir.isEmpty() && QFileInfo(dir + u'/' + projectDatabaseName).isFile();
}

Result<std::unique_ptr<Project>> Project::open(const QString& dir)
{
    if (dir.isEmpty())
        return badInput(tr("No folder was given for the project."));
    const QString path = QDir::cleanPath(QDir(dir).absolutePath());
    auto lock = prepareProjectDir(path).and_then([&] { return ProjectLock::take(path); });
    if (!lock)
        return errorOf(lock);
    auto database = openProjectDatabase(path + u'/' + projectDatabaseName);
    if (!database)
        return errorOf(database);
    auto parts = std::make_unique<Parts>(path, std::move(*lock), std::move(*database));
    const auto loaded = parts->loadValues().and_then([&] { return parts->tables.load(); });
    if (!loaded)
        return errorOf(loaded);
    removeTree(path + u"/run"_s);
    return std::unique_ptr<Project>(new Project(std::move(parts)));
}

QString Project::dir() const
{
    return m_parts->dir;
}

QString Project::name() const
{
    return value(projectNameKey).toString(QFileInfo(dir()).fileName());
}

Result<> Project::rename(const QString& name)
{
    const QString tidy = name.simplified();
    if (tidy.isEmpty())
        return badInput(tr("A project needs a name."));
    return setValue(projectNameKey, tidy).map([&] { emit renamed(tidy); });
}

ConversationStore& Project::conversations()
{
    return m_parts->conversations;
}

EventLog& Project::events()
{
    return m_parts->events;
}

BlobStore& Project::blobs()
{
    return m_parts->blobs;
}

TableStore& Project::tables()
{
    return m_parts->tables;
}

AuditLog& Project::audit()
{
    return m_parts->audit;
}

SentLog& Project::sent()
{
    return m_parts->sent;
}

QJsonValue Project::value(const QString& key) const
{
    return m_parts->values.value(key);
}

Result<> Project::setValue(const QString& key, const QJsonValue& value)
{
    const bool unset = value.isNull() || value.isUndefined();
    auto saved = unset ? m_parts->database->run(u"DELETE FROM properties WHERE key = ?"_s, {key})
                       : m_parts->database->run(u"REPLACE INTO properties VALUES (?, ?)"_s,
                             {key, jsonColumn({{u"value"_s, value}})});
    if (saved) {
        m_parts->values.insert(key, unset ? QJsonValue() : value);
        emit valueChanged(key);
    }
    return saved;
}

Result<QString> Project::runDir(const QString& name)
{
    const QString root = dir() + u"/run/"_s;
    QString path = QDir::cleanPath(root + name);
    if (!path.startsWith(root))
        return badInput(tr("“%1” cannot name a scratch folder.").arg(name));
    return makePrivateDir(path).map([&] { return path; });
}

} // namespace assay
