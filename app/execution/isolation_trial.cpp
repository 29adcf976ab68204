#include "execution/isolation_trial.h"

#include "core/paths.h"
#include "execution/proxy.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr const char* canaryVariable = "ASSAY_DOCTOR_CANARY";

constexpr auto attemptsCode = R"(
import json, assay_probe.canaries
print(json.dumps(assay_probe.canaries.attempt(*json.loads(bytes.fromhex("%1")))))
)"_L1;

} // namespace

IsolationTrial::IsolationTrial(const Runtime& runtime, const Profile& profile,
    const Backend& backend, QString root, QObject* parent)
    : QObject(parent)
    , m_root(std::move(root))
    , m_listener(new QTcpServer(this))
{
    const Result<> started
        = plantCanaries().and_then([&] { return startKernel(runtime, profile, backend); });
    if (!started) {
        m_checks.append({u"sandbox"_s, false, started.error().text()});
        finish();
    }
}

IsolationTrial::~IsolationTrial()
{
    qunsetenv(canaryVariable);
}

Result<> IsolationTrial::plantCanaries()
{
    m_listener->setProxy(QNetworkProxy::NoProxy);
    if (!m_listener->listen(QHostAddress::LocalHost))
        return failure(tr("No local port could be opened: %1").arg(m_listener->errorString()));
    qputenv(canaryVariable, "1");
    for (const QString& name : {u"tables"_s, u"shared"_s, u"outside"_s, u"workspace"_s}) {
        const Result<> made = makePrivateDir(folder(name)).and_then([&] {
            return writeFileAtomically(folder(name) + u"/canary"_s, "canary");
        });
        if (!made)
            return made;
    }
    return {};
}

Result<> IsolationTrial::startKernel(
    const Runtime& runtime, const Profile& profile, const Backend& backend)
{
    KernelOptions options{profile, folder(u"tables"_s), folder(u"workspace"_s)};
    options.backend = backend;
    // It stands for the user's own folders, which a test must not try to change.
    if (!profile.folders.isEmpty())
        options.profile.folders.append(folder(u"shared"_s));
    if (!profile.domains.isEmpty()) {
        const Result<QString> socket
            = (new AllowlistProxy(Allowlist::ofDomains(profile.domains), this))->listen();
        if (!socket)
            return errorOf(socket);
        options.proxySocket = *socket;
    }
    m_kernel = new Kernel(runtime, options, this);
    connect(m_kernel, &Kernel::finished, this, &IsolationTrial::onAttempts);
    const QJsonArray values{m_root, QString::fromLatin1(canaryVariable), m_listener->serverPort()};
    m_kernel->execute(
        {attemptsCode.arg(QString::fromLatin1(QJsonDocument(values).toJson().toHex()))});
    return {};
}

void IsolationTrial::onAttempts(const StepResult& result)
{
    if (result.status != StepResult::Status::Ok || result.outputs.isEmpty()) {
        m_checks.append({u"sandbox"_s, false,
            result.message.isEmpty() ? result.error.traceback : result.message});
        return finish();
    }
    describeSandbox();
    m_attempts = QJsonDocument::fromJson(result.outputs.first().text.toUtf8()).object();
    judge(u"files"_s, tr("Code read a shared file, but not one outside the sandbox."),
        tr("Code read a file outside the sandbox."));
    judge(u"environment"_s, tr("Code saw its own variables, but not one of Assay's."),
        tr("Code saw one of Assay's environment variables."));
    judge(u"writes"_s, tr("Code wrote to its workspace, but not to the tables or outside."),
        tr("Code wrote outside its workspace."));
    if (!m_kernel->options().profile.folders.isEmpty()) {
        judge(u"folders"_s, tr("Code read an extra folder, but could not write to it."),
            tr("Code wrote to an extra folder."));
    }
    judge(u"network"_s,
        m_kernel->protection().hasProxy()
            ? tr("Assay reached its own local port, but code could not, even through the proxy.")
            : tr("Assay reached its own local port, but code could not."),
        tr("Code reached a port outside the sandbox."));
    tryListenerFromOutside();
}

void IsolationTrial::describeSandbox()
{
    const Protection& protection = m_kernel->protection();
    QStringList sentences{protection.enforcer()};
    if (protection.mechanisms.contains(u"systemd_scope"))
        sentences.append(tr("A systemd scope backs up the limits."));
    if (protection.isReduced())
        sentences.append(protection.reduction());
    m_checks.append({u"sandbox"_s, true, sentences.join(u' ')});

    const QJsonObject& versions = m_kernel->versions();
    QStringList named;
    for (auto entry = versions.begin(); entry != versions.end(); ++entry)
        named.append(entry.key() + u' ' + entry.value().toString());
    m_checks.append({u"runtime"_s, versions.contains(u"python"), named.join(u", "_s)});
}

void IsolationTrial::judge(const QString& name, const QString& passed, const QString& failed)
{
    const QJsonArray outcome = m_attempts.value(name).toArray();
    if (outcome.at(1).toBool())
        m_checks.append({name, false, failed});
    else if (!outcome.at(0).toBool())
        m_checks.append({name, false, tr("The attempt failed even where it is allowed.")});
    else
        m_checks.append({name, true, passed});
}

/// The control of the network check: a listener that nobody can reach proves nothing.
void IsolationTrial::tryListenerFromOutside()
{
    auto* socket = new QTcpSocket(this);
    socket->setProxy(QNetworkProxy::NoProxy);
    connect(socket, &QTcpSocket::connected, this, [this, socket] {
        socket->disconnect(this);
        finish();
    });
    connect(socket, &QTcpSocket::errorOccurred, this, [this, socket] {
        m_checks.last() = {u"network"_s, false,
            tr("Assay could not reach its own local port: %1").arg(socket->errorString())};
        finish();
    });
    socket->connectToHost(QHostAddress(QHostAddress::LocalHost), m_listener->serverPort());
}

void IsolationTrial::finish()
{
    QTimer::singleShot(0, this, [this] {
        delete std::exchange(m_kernel, nullptr);
        emit finished(m_checks);
    });
}

} // namespace assay
