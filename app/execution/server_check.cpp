#include "execution/server_check.h"

#include "core/deferred.h"
#include "execution/runtime_task.h"
#include "execution/sandbox_process.h"
#include "execution/server_messages.h"

#include <QJsonDocument>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr auto probePatience = std::chrono::minutes(2);

void runServerTask(const QString& task, const Server& server, const Runtime& runtime,
    QObject* context, const Callback<QJsonObject>& done)
{
    if (const Result<> valid = server.validate(); !valid)
        return deferred(context, done)(errorOf(valid));
    const QByteArray details = QJsonDocument(server.describe(runtime)).toJson();
    runRuntimeTask(runtime.python, runtime.pythonDir, {task, QString::fromUtf8(details)}, context,
        [name = server.name, done](const Result<QJsonObject>& answer) {
            if (!answer || !answer->contains(u"code") || answer->contains(u"host_key"))
                return done(answer);
            done(tl::unexpected(ServerMessages::describe(
                name, answer->value(u"code").toString(), answer->value(u"detail").toString())));
        });
}

void probeServer(const Server& server, const Runtime& runtime, QObject* context,
    const Callback<ServerCheck>& done)
{
    auto* process = new SandboxProcess(runtime, context);
    const auto found = std::make_shared<ServerCheck>();
    const auto finish = [process, done](const Result<ServerCheck>& outcome) {
        QObject::disconnect(process, nullptr, process, nullptr);
        process->deleteLater();
        done(outcome);
    };
    QObject::connect(process, &SandboxProcess::started, process,
        [found](const Protection& protection) { found->protection = protection; });
    QObject::connect(
        process, &SandboxProcess::frameReceived, process, [found, finish] { finish(*found); });
    QObject::connect(
        process, &SandboxProcess::ended, process, [server, finish](const SandboxEnd& end) {
            const QString detail = end.error.message + u' ' + end.log.trimmed().section(u'\n', -1);
            finish(tl::unexpected(end.reason == SandboxEnd::Reason::StartFailed
                    ? end.error
                    : ServerMessages::describe(server.name, u"no_sandbox"_s, detail)));
        });
    QTimer::singleShot(probePatience, process, &SandboxProcess::kill);
    process->start({.entry = u"probe"_s, .backend = server.backend()});
}

} // namespace

void checkServer(
    const Server& server, const Runtime& runtime, QObject* context, Callback<ServerCheck> done)
{
    runServerTask(u"reach"_s, server, runtime, context,
        [server, runtime, context, done = std::move(done)](const Result<QJsonObject>& answer) {
            if (!answer)
                return done(errorOf(answer));
            if (answer->isEmpty())
                return probeServer(server, runtime, context, done);
            done(ServerCheck{.offeredKey = answer->value(u"host_key").toString(),
                .fingerprint = answer->value(u"fingerprint").toString()});
        });
}

void forgetServer(const Server& server, const Runtime& runtime, QObject* context, Callback<> done)
{
    runServerTask(u"forget"_s, server, runtime, QCoreApplication::instance(),
        [done = deferred(context, std::move(done))](
            const Result<QJsonObject>& answer) { done(answer.map([](const QJsonObject&) {})); });
}

} // namespace assay
