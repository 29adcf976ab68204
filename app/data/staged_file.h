#pragma once

#include "core/result.h"

#include <QFile>

#include <memory>

namespace assay {

/// A file that is written beside its target, which it replaces only once complete.
class StagedFile {
public:
    /// Follows a link, and refuses a target that is not a plain file or may not be written.
    static Result<std::shared_ptr<StagedFile>> create(const QString& target);
    /// Removes the file unless it was committed.
    ~StagedFile();

    int descriptor() const { return m_file.handle(); }
    /// For content that is at hand. It is on the disk when this returns.
    Result<> write(const QByteArray& content);
    Result<> commit();

private:
    QFile m_file;
    QString m_target;
};

} // namespace assay
