#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QFile>

#include <memory>

namespace assay {

/// The sole right to write a project. The system releases it when its process ends in any way.
class ProjectLock {
    Q_DECLARE_TR_FUNCTIONS(ProjectLock)

public:
    static constexpr QLatin1String fileName{"project.lock"};

    /// Never waits for another holder.
    static Result<ProjectLock> take(const QString& projectDir);

private:
    std::unique_ptr<QFile> m_file;
};

} // namespace assay
