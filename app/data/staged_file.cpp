#include "data/staged_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QUuid>

#include <cerrno>
#include <cstdio>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct StagingWords {
    Q_DECLARE_TR_FUNCTIONS(StagingWords)

public:
    static QString unwritable(const QString& path, const QString& cause)
    {
        return tr("%1 could not be written: %2.").arg(path, cause);
    }
};

} // namespace

Result<std::shared_ptr<StagedFile>> StagedFile::create(const QString& target)
{
    const QFileInfo old(target);
    if (old.exists() && !old.isFile())
        return badInput(StagingWords::tr("%1 is a folder or a device, not a file.").arg(target));
    if (old.exists() && !old.isWritable())
        return badInput(StagingWords::unwritable(target, qt_error_string(EACCES)));

    auto staged = std::make_shared<StagedFile>();
    staged->m_target = old.exists() ? old.canonicalFilePath() : old.absoluteFilePath();
    const QString name = u".assay-%1.part"_s.arg(QUuid::createUuid().toString(QUuid::Id128));
    QFile& file = staged->m_file;
    file.setFileName(QFileInfo(staged->m_target).dir().filePath(name));
    const QIODevice::OpenMode mode = QIODevice::ReadWrite | QIODevice::NewOnly;
    if (!(old.exists() ? file.open(mode, old.permissions()) : file.open(mode)))
        return badInput(StagingWords::unwritable(target, file.errorString()));
    return staged;
}

StagedFile::~StagedFile()
{
    if (m_file.isOpen())
        m_file.remove();
}

Result<> StagedFile::write(const QByteArray& content)
{
    if (m_file.write(content) != content.size() || !m_file.flush())
        return failure(StagingWords::unwritable(m_target, m_file.errorString()));
    if (::fsync(descriptor()) != 0)
        return failure(StagingWords::unwritable(m_target, qt_error_string(errno)));
    return {};
}

Result<> StagedFile::commit()
{
    // QFile::rename() does not replace a file.
    if (std::rename(QFile::encodeName(m_file.fileName()).constData(),
            QFile::encodeName(m_target).constData())
        != 0)
        return failure(StagingWords::unwritable(m_target, qt_error_string(errno)));
    m_file.close();
    return {};
}

} // namespace assay
