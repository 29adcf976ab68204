#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

namespace assay::test {

/// Real Podman, with a storage of its own that holds one image. To be quick to import, the image is
/// a skeleton, and Podman's configuration mounts this system's /usr and the runtime into it.
/// ASSAY_TEST_IMAGE may name the archive of a real image to use instead.
class ContainerImage {
public:
    ContainerImage() = default;
    ContainerImage(const ContainerImage&) = delete;
    ContainerImage& operator=(const ContainerImage&) = delete;
    ~ContainerImage();

    /// False when Podman is missing. Sets CONTAINERS_CONF for this process.
    bool start();
    /// For Backend{"container", settings}.
    QJsonObject settings(const QString& image = QStringLiteral("assay-runtime")) const;
    /// Adds an image that claims to be of these requirements.
    void import(const QString& image, const QByteArray& requirements) const;
    /// The names of all containers, whether they run or not.
    QStringList containers() const;
    /// What Podman printed.
    QString podman(const QStringList& arguments) const;

private:
    QStringList options() const;

    // Podman refuses a long path for its state.
    QTemporaryDir m_dir{QStringLiteral("/tmp/assay-podman-XXXXXX")};
    bool m_started = false;
};

} // namespace assay::test

/// Skips the test, or fails it in CI on Linux, where every program is installed.
#ifdef Q_OS_LINUX
#define ASSAY_SKIP_WITHOUT(program)                                                                \
    do {                                                                                           \
        QVERIFY2(qEnvironmentVariableIsEmpty("CI"), program " is not installed.");                 \
        QSKIP(program " is not installed.");                                                       \
    } while (false)
#else
#define ASSAY_SKIP_WITHOUT(program) QSKIP("The tests with " program " need Linux.")
#endif
