#include "execution/sandbox_process.h"

#include "execution/child_process.h"
#include "execution/frame_channel.h"
#include "execution/runtime_policy.h"
#include "execution/sandbox_messages.h"
#include "execution/server_messages.h"

#include <QFile>
#include <QJsonArray>
#include <QTimer>

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <thread>
#include <vector>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int launcherControlFd = 3;

/// Both ends close on exec, and lie above the numbers that the launcher's ends are moved to.
std::array<int, 2> openSocketPair()
{
    std::array<int, 2> ends{-1, -1};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        return ends;
    for (int& fd : ends)
        close(std::exchange(fd, fcntl(fd, F_DUPFD_CLOEXEC, launcherControlFd + 1)));
    return ends;
}

/// Returns an errno value. QProcess is no use here: its destructor waits for the child.
int spawnLauncher(const Launch& launch, int frames, int control)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, frames, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, frames, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, control, launcherControlFd);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const ExecList arguments(QStringList{launch.program} + launch.arguments);
    const ExecList environment(launch.environment);
    pid_t pid = 0;
    const int error = posix_spawn(
        &pid, *arguments.data(), &actions, nullptr, arguments.data(), environment.data());
    posix_spawn_file_actions_destroy(&actions);
    if (error == 0) {
        std::thread([pid] {
            while (waitpid(pid, nullptr, 0) < 0 && errno == EINTR) {}
        }).detach();
    }
    return error;
}

QJsonObject policyFrame(const Runtime& runtime, const SandboxSpec& spec)
{
    QJsonObject policy{{u"type"_s, u"policy"_s}, {u"workspace"_s, spec.workspaceDir},
        {u"proc"_s, spec.mountProc}, {u"limits"_s, spec.limits.toJson()},
        {u"shared"_s, QJsonArray::fromStringList(spec.sharedDirs)}, {u"proxy"_s, spec.proxySocket},
        {u"environment"_s, QJsonArray::fromStringList(spec.environment)},
        {u"files"_s,
            QJsonObject{{u"dir"_s, spec.files.dir}, {u"writable"_s, spec.files.writable},
                {u"users_own"_s, spec.files.isUsersOwn}}}};
    const QJsonObject own = runtimePolicy(runtime, {spec.entry}, spec.readOnlyDirs);
    for (const QString& field : own.keys())
        policy.insert(field, own[field]);
    return policy;
}

SandboxEnd readServerError(const QJsonObject& frame)
{
    const Error error = ServerMessages::describe(
        frame[u"server"].toString(), frame[u"code"].toString(), frame[u"detail"].toString());
    if (!frame[u"has_run"].toBool())
        return {.reason = SandboxEnd::Reason::StartFailed, .error = error};
    // A step's result has no place for a remedy.
    return {
        .reason = SandboxEnd::Reason::Crashed, .error = {error.text()}, .wasDisconnected = true};
}

SandboxEnd readExit(const QJsonObject& frame, bool sentBadFrame)
{
    using Reason = SandboxEnd::Reason;
    SandboxEnd end{.limit = limitNamed(frame[u"limit"].toString()),
        .exitCode = frame[u"code"].toInt(),
        .signal = frame[u"signal"].toInt(),
        .peakBytes = frame[u"peak_bytes"].toInteger(),
        .log = frame[u"log"].toString()};
    if (sentBadFrame)
        end.reason = Reason::BadFrame;
    else if (frame[u"killed"].toBool())
        end.reason = end.limit == Limit::None ? Reason::Killed : Reason::LimitHit;
    else
        end.reason = end.signal == 0 ? Reason::Exited : Reason::Crashed;
    end.error = SandboxMessages::describe(end);
    return end;
}

} // namespace

SandboxProcess::SandboxProcess(Runtime runtime, QObject* parent)
    : QObject(parent)
    , m_runtime(std::move(runtime))
{
}

// The channels close with their parent, and the launcher then ends the sandbox.
SandboxProcess::~SandboxProcess() = default;

void SandboxProcess::start(const SandboxSpec& spec)
{
    if (std::exchange(m_running, true))
        return;
    m_sentBadFrame = false;
    if (const Result<> spawned = spawn(spec); !spawned) {
        QTimer::singleShot(0, this, [this, error = spawned.error()] {
            finish({.reason = SandboxEnd::Reason::StartFailed, .error = error});
        });
    }
}

Result<> SandboxProcess::spawn(const SandboxSpec& spec)
{
    for (const QString& folder : spec.sharedDirs) {
        if (const Result<> valid = Profile::validateFolder(folder); !valid)
            return valid;
    }
    const Result<Launch> launch = spec.backend.launch(
        m_runtime, {.program = m_runtime.launcher, .policy = policyFrame(m_runtime, spec)});
    if (!launch)
        return errorOf(launch);
    const auto [frames, childFrames] = openSocketPair();
    const auto [control, childControl] = openSocketPair();
    const bool opened = std::min({frames, childFrames, control, childControl}) >= 0;
    const int error = opened ? spawnLauncher(*launch, childFrames, childControl) : EMFILE;
    close(childFrames);
    close(childControl);
    if (error != 0) {
        close(frames);
        close(control);
        return tl::unexpected(SandboxMessages::startFailure(
            u"other"_s, launch->program + u": "_s + qt_error_string(error)));
    }

    m_frames = new FrameChannel(frames, this);
    connect(m_frames, &FrameChannel::received, this, &SandboxProcess::frameReceived);
    connect(m_frames, &FrameChannel::malformed, this, [this] {
        m_sentBadFrame = true;
        kill();
    });
    // Frames wait until started() has been emitted.
    m_frames->setPaused(true);

    m_control = new FrameChannel(control, this);
    connect(m_control, &FrameChannel::received, this, &SandboxProcess::onControlFrame);
    for (const auto signal : {&FrameChannel::peerClosed, &FrameChannel::malformed}) {
        connect(m_control, signal, this, [this] {
            finish({.reason = SandboxEnd::Reason::Crashed,
                .error = {tr("The sandbox helper ended unexpectedly.")}});
        });
    }
    m_control->send(launch->policy);
    return {};
}

bool SandboxProcess::send(const QJsonObject& frame, const QList<int>& descriptors)
{
    // After a failed spawn the frame is as good as sent: ended() is on its way.
    return m_frames ? m_frames->send(frame, descriptors) : m_running;
}

void SandboxProcess::markReady()
{
    command(u"ready"_s);
}

void SandboxProcess::beginStep()
{
    command(u"begin"_s);
}

void SandboxProcess::endStep()
{
    command(u"end"_s);
}

void SandboxProcess::interrupt()
{
    command(u"interrupt"_s);
}

void SandboxProcess::kill()
{
    command(u"kill"_s);
}

void SandboxProcess::measureUsage()
{
    command(u"measure"_s);
}

void SandboxProcess::command(const QString& type)
{
    if (m_control)
        m_control->send({{u"type"_s, type}});
}

void SandboxProcess::onControlFrame(const QJsonObject& frame)
{
    const QString type = frame[u"type"].toString();
    if (type == u"started") {
        m_frames->setPaused(false);
        emit started(Protection::fromJson(frame));
    } else if (type == u"limit") {
        emit limitHit(limitNamed(frame[u"limit"].toString()));
    } else if (type == u"ended") {
        emit stepEnded(frame[u"peak_bytes"].toInteger());
    } else if (type == u"usage") {
        emit usageMeasured({frame[u"memory_bytes"].toInteger(), frame[u"disk_bytes"].toInteger(),
            frame[u"cpu_seconds"].toDouble(), frame[u"age_seconds"].toDouble()});
    } else if (type == u"exit") {
        m_frames->drain();
        finish(readExit(frame, m_sentBadFrame));
    } else if (type == u"server_error") {
        m_frames->drain();
        finish(readServerError(frame));
    } else if (type == u"failed") {
        finish({.reason = SandboxEnd::Reason::StartFailed,
            .error = SandboxMessages::startFailure(
                frame[u"code"].toString(), frame[u"detail"].toString())});
    }
}

void SandboxProcess::finish(SandboxEnd end)
{
    for (FrameChannel* channel : {std::exchange(m_frames, {}), std::exchange(m_control, {})}) {
        if (channel) {
            channel->close();
            channel->deleteLater();
        }
    }
    m_running = false;
    emit ended(end);
}

} // namespace assay
