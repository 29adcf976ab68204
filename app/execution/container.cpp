#include "execution/container.h"

#include "core/paths.h"
#include "execution/sandbox_messages.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int containerSettingsVersion = 1;

/// They say where an engine keeps things and what it runs them with, and grant nothing.
QStringList allowedEngineOptions()
{
    return {u"--runtime"_s, u"--cgroup-manager"_s, u"--root"_s, u"--runroot"_s, u"--tmpdir"_s,
        u"--storage-driver"_s, u"--events-backend"_s, u"--connection"_s, u"--context"_s};
}

/// An app that the Finder starts has none of the last three on its PATH.
QStringList engineFolders()
{
    QStringList folders = qEnvironmentVariable("PATH").split(u':');
    folders.removeIf([](const QString& folder) { return !folder.startsWith(u'/'); });
#ifdef Q_OS_MACOS
    folders += {u"/opt/homebrew/bin"_s, u"/opt/podman/bin"_s, u"/usr/local/bin"_s};
#endif
    return folders;
}

/// A Mac's engine mounts only from the user's folders, and Docker cannot enter an AppImage.
QString sourcesCopyDir(const Runtime& runtime)
{
    if (QSysInfo::kernelType() != u"darwin" && qEnvironmentVariableIsEmpty("APPIMAGE"))
        return {};
    return Paths::fromEnvironment().cache + u"/container-sources/"_s
        + QString::number(QFileInfo(runtime.launcher).lastModified().toSecsSinceEpoch());
}

} // namespace

ContainerSettings ContainerSettings::fromJson(const QJsonObject& json)
{
    ContainerSettings settings;
    if (json[u"version"] != containerSettingsVersion)
        return settings;
    settings.engine = json[u"engine"].toString();
    settings.image = json[u"image"].toString(settings.image);
    settings.options = json[u"options"].toVariant().toStringList();
    return settings;
}

QJsonObject ContainerSettings::toJson() const
{
    return {{u"version"_s, containerSettingsVersion}, {u"engine"_s, engine}, {u"image"_s, image},
        {u"options"_s, QJsonArray::fromStringList(options)}};
}

Result<> ContainerSettings::validate() const
{
    static const QRegularExpression imageName(uR"(\A[A-Za-z0-9][A-Za-z0-9._:/@-]{0,254}\z)"_s);
    if (!imageName.match(image).hasMatch()) {
        return badInput(tr("“%1” is not the name of an image.").arg(image),
            tr("Use letters, digits and the signs . _ - / : and @."));
    }
    for (const QString& option : options) {
        if (!allowedEngineOptions().contains(option.section(u'=', 0, 0))
            || option.section(u'=', 1).isEmpty()) {
            return badInput(tr("“%1” is not an engine option that Assay accepts.").arg(option),
                tr("Write each as --name=value, with one of these names: %1.")
                    .arg(allowedEngineOptions().join(u", ")));
        }
    }
    return {};
}

Result<ContainerEngine> ContainerEngine::find(const ContainerSettings& settings)
{
    if (const Result<> valid = settings.validate(); !valid)
        return errorOf(valid);
    for (const QString& id : {u"podman"_s, u"docker"_s}) {
        ContainerEngine engine{id, QStandardPaths::findExecutable(id, engineFolders())};
        if (engine.program.isEmpty() || (!settings.engine.isEmpty() && settings.engine != id))
            continue;
        for (const QString& option : settings.options) {
            const bool isForRun = id == u"docker" && option.startsWith(u"--runtime=");
            (isForRun ? engine.runOptions : engine.options).append(option);
        }
        return engine;
    }
    return tl::unexpected(SandboxMessages::startFailure(u"no_engine"_s, nameOf(settings.engine)));
}

QString ContainerEngine::nameOf(const QString& id)
{
    return id.left(1).toUpper() + id.mid(1);
}

QStringList ContainerEngine::environment()
{
    static const QRegularExpression needed(u"^(HOME|USER|LOGNAME|TMPDIR|DBUS_SESSION_BUS_ADDRESS|"
                                           "(XDG|DOCKER|CONTAINERS?|PODMAN)_[A-Z_]+)="_s);
    return QProcess::systemEnvironment().filter(needed) << u"PATH="_s + engineFolders().join(u':');
}

Result<Launch> launchInContainer(const Backend& backend, const Runtime& runtime, Launch launch)
{
    const ContainerSettings settings = ContainerSettings::fromJson(backend.settings);
    const Result<ContainerEngine> engine = ContainerEngine::find(settings);
    if (!engine)
        return errorOf(engine);
    const QString copy = sourcesCopyDir(runtime);
    // Without the font cache, every kernel would begin by scanning fonts.
    if (copy.isEmpty() && QFileInfo::exists(runtime.cacheDir())) {
        QJsonArray folders = launch.policy.value(u"read_only").toArray();
        folders.append(runtime.cacheDir());
        launch.policy.insert(u"read_only", folders);
    }
    launch.policy.insert(u"container",
        QJsonObject{{u"engine"_s, engine->id}, {u"program"_s, engine->program},
            {u"options"_s, QJsonArray::fromStringList(engine->options)},
            {u"run_options"_s, QJsonArray::fromStringList(engine->runOptions)},
            {u"environment"_s, QJsonArray::fromStringList(ContainerEngine::environment())},
            {u"image"_s, settings.image}, {u"sources"_s, runtime.pythonDir},
            {u"sources_copy"_s, copy},
            {u"replaced"_s, QJsonArray::fromStringList(runtime.readablePaths())}});
    return launch;
}

} // namespace assay
