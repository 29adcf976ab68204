#include "store/scratch_project.h"

#include "core/paths.h"
#include "store/files.h"
#include "store/project_lock.h"

using namespace Qt::StringLiterals;

namespace assay {

Result<std::unique_ptr<ScratchFolder>> ScratchFolder::make(const QString& cacheDir)
{
    if (const auto made = makePrivateDir(cacheDir); !made)
        return errorOf(made);
    auto folder = std::make_unique<ScratchFolder>(cacheDir);
    if (!folder->m_dir.isValid())
        return failure(
            tr("No temporary folder could be made: %1.").arg(folder->m_dir.errorString()));
    return folder;
}

void ScratchFolder::removeAbandoned(const QString& cacheDir)
{
    for (const QFileInfo& entry : QDir(cacheDir).entryInfoList({u"scratch-*"_s}, QDir::Dirs)) {
        // A project is locked before it exists, so one that is just being made is safe.
        if (Project::exists(entry.filePath()) && ProjectLock::take(entry.filePath()))
            removeTree(entry.filePath());
    }
}

ScratchFolder::ScratchFolder(const QString& cacheDir)
    : m_dir(cacheDir + u"/scratch-XXXXXX"_s)
{
}

ScratchFolder::~ScratchFolder()
{
    if (m_dir.isValid())
        removeTree(m_dir.path());
}

Result<std::unique_ptr<ScratchProject>> ScratchProject::open(const QString& cacheDir)
{
    ScratchFolder::removeAbandoned(cacheDir);
    auto scratch = std::make_unique<ScratchProject>();
    return ScratchFolder::make(cacheDir)
        .and_then([&](auto folder) {
            scratch->m_folder = std::move(folder);
            return Project::open(scratch->m_folder->path());
        })
        .map([&](auto project) {
            scratch->m_project = std::move(project);
            return std::move(scratch);
        });
}

} // namespace assay
