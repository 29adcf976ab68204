#include "cli/command.h"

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
    ScratchFolder::removeAbandoned(m_services.paths.cache);
    if (dir.isEmpty()) {
        auto folder = ScratchFolder::make(m_services.paths.cache);
        if (!folder)
            return errorOf(folder);
        m_scratch = *std::move(folder);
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
