#include "cli/command.h"

#include "store/files.h"
#include "store/project_lock.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <cstdio>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

void writeTo(FILE* stream, QString text)
{
    if (::isatty(::fileno(stream)) != 0)
        text.removeIf([](QChar c) { return c.category() == QChar::Other_Control && !c.isSpace(); });
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, static_cast<size_t>(bytes.size()), stream);
    std::fflush(stream);
}

/// Removes the copies of data that killed commands left behind.
void removeAbandonedScratch(const QString& cacheDir)
{
    for (const QFileInfo& entry : QDir(cacheDir).entryInfoList({u"scratch-*"_s}, QDir::Dirs)) {
        // A project is locked before it exists, so one that is just being made is safe.
        if (Project::exists(entry.filePath()) && ProjectLock::take(entry.filePath()))
            removeTree(entry.filePath());
    }
}

} // namespace

void print(const QString& text)
{
    writeTo(stdout, text);
}

void printError(const QString& text)
{
    writeTo(stderr, text);
}

void printJson(const QJsonObject& json)
{
    print(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)) + u'\n');
}

Command::~Command()
{
    // Freeing a large table takes a while, and nobody need wait for that.
    if (m_scratch && m_project) {
        for (const Table& table : m_project->tables().tables())
            m_services.data.holdOpen(m_project->tables().tablePath(table));
    }
    m_project.reset();
    if (m_scratch && m_scratch->isValid())
        removeTree(m_scratch->path());
}

void Command::finish(ExitStatus status)
{
    const bool outputLost = std::ferror(stdout) != 0;
    if (outputLost)
        printError(
            u"assay: "_s + tr("The result could not be written to standard output.") + u'\n');
    QCoreApplication::exit(outputLost ? WorkFailed : status);
}

void Command::fail(const Error& error)
{
    printError(u"assay: "_s + error.text() + u'\n');
    finish(error.kind == Error::Kind::BadInput ? BadUsage : WorkFailed);
}

Result<OpenProject*> Command::openProject(const QString& dir)
{
    if (!m_services.runtime)
        return errorOf(m_services.runtime);
    removeAbandonedScratch(m_services.paths.cache);
    if (dir.isEmpty()) {
        // Not the system's temporary folder, which is often in memory and too small for a table.
        if (const auto made = makePrivateDir(m_services.paths.cache); !made)
            return errorOf(made);
        if (!m_scratch.emplace(m_services.paths.cache + u"/scratch-XXXXXX"_s).isValid())
            return failure(
                tr("No temporary folder could be made: %1.").arg(m_scratch->errorString()));
    }
    return OpenProject::open(m_services, dir.isEmpty() ? m_scratch->path() : dir)
        .map([this](auto project) {
            m_project = std::move(project);
            if (m_scratch)
                m_project->tables().setThrowAway();
            return m_project.get();
        });
}

} // namespace assay::cli
