#include "support/container_image.h"

#include "core/paths.h"
#include "support/suite.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QProcess>
#include <QStandardPaths>
#include <QStorageInfo>

#include <csignal>

using namespace Qt::StringLiterals;

namespace assay::test {
namespace {

QString outputOfTool(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(patienceMs) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    return QString::fromUtf8(process.readAllStandardOutput());
}

// $1 is the image's root. Whatever is a link on this system is one there too.
constexpr auto skeletonScript = R"(set -e
cd "$1"
mkdir -p usr etc tmp opt/assay/runtime
for name in bin sbin lib lib64; do
    if [ -L "/$name" ]; then cp -P "/$name" .; fi
done
cp -PR /etc/alternatives /etc/ld.so.cache etc
chmod -R a+rX .
chmod 1777 tmp
tar --owner=0 --group=0 -cf "$1.tar" .)";

} // namespace

ContainerImage::~ContainerImage()
{
    if (!m_started)
        return;
    podman({u"rm"_s, u"--all"_s, u"--force"_s});
    // Only Podman can delete what belongs to the ids that it gave a rootless user.
    podman({u"rmi"_s, u"--all"_s, u"--force"_s});
    // Rootless Podman leaves a process that keeps its namespace.
    if (QFile pause(m_dir.filePath(u"tmp/pause.pid"_s)); pause.open(QIODevice::ReadOnly)) {
        if (const pid_t pid = pause.readAll().toInt(); pid > 0)
            kill(pid, SIGKILL);
    }
    qunsetenv("CONTAINERS_CONF");
}

bool ContainerImage::start()
{
    if (QSysInfo::kernelType() != u"linux" || QStandardPaths::findExecutable(u"podman"_s).isEmpty())
        return false;
    const QString archive = qEnvironmentVariable("ASSAY_TEST_IMAGE");
    const QString runtime
        = QFileInfo(QCoreApplication::applicationDirPath() + u"/../runtime"_s).canonicalFilePath();
    QString configuration = u"[containers]\n"_s;
    if (archive.isEmpty())
        configuration += u"volumes = ['/usr:/usr:ro', '%1:/opt/assay/runtime:ro']\n"_s.arg(runtime);
    const QString file = m_dir.filePath(u"containers.conf"_s);
    QFile requirements(sourceDir() + u"/sandbox/python/requirements.txt"_s);
    if (!writeFileAtomically(file, configuration.toUtf8())
        || !requirements.open(QIODevice::ReadOnly))
        qFatal("Podman could not be configured.");
    qputenv("CONTAINERS_CONF", QFile::encodeName(file));
    m_started = true;
    if (archive.isEmpty())
        import(u"assay-runtime"_s, requirements.readAll());
    else
        podman({u"load"_s, u"--input"_s, archive});
    return true;
}

QJsonObject ContainerImage::settings(const QString& image) const
{
    return {{u"version"_s, 1}, {u"engine"_s, u"podman"_s}, {u"image"_s, image},
        {u"options"_s, QJsonArray::fromStringList(options())}};
}

void ContainerImage::import(const QString& image, const QByteArray& requirements) const
{
    const QString root = m_dir.filePath(image);
    if (!makePrivateDir(root + u"/opt/assay"_s)
        || !writeFileAtomically(root + u"/opt/assay/requirements.txt"_s, requirements))
        qFatal("An image could not be made.");
    outputOfTool(u"sh"_s, {u"-c"_s, QString::fromUtf8(skeletonScript), u"sh"_s, root});
    podman({u"import"_s, root + u".tar"_s, image});
}

QStringList ContainerImage::containers() const
{
    return podman({u"ps"_s, u"--all"_s, u"--format={{.Names}}"_s}).split(u'\n', Qt::SkipEmptyParts);
}

QString ContainerImage::podman(const QStringList& arguments) const
{
    return outputOfTool(u"podman"_s, options() + arguments);
}

QStringList ContainerImage::options() const
{
    // Users have overlay. vfs works on any file system, but copies the image for each container.
    const QByteArrayList carriers{"ext4", "xfs", "btrfs"};
    const bool hasOverlay = carriers.contains(QStorageInfo(m_dir.path()).fileSystemType());
    return {u"--root="_s + m_dir.filePath(u"root"_s), u"--runroot="_s + m_dir.filePath(u"run"_s),
        u"--tmpdir="_s + m_dir.filePath(u"tmp"_s),
        hasOverlay ? u"--storage-driver=overlay"_s : u"--storage-driver=vfs"_s, u"--runtime=runc"_s,
        u"--cgroup-manager=cgroupfs"_s, u"--events-backend=none"_s};
}

} // namespace assay::test
