#include "execution/doctor.h"

#include "core/paths.h"
#include "execution/kernel.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr const char* canaryVariable = "ASSAY_DOCTOR_CANARY";

// Each attempt is made twice: where it must work, and where it must not.
constexpr auto attemptsCode = R"(
import glob, json, os, pathlib, socket
tables, outside, variable, port = json.loads(bytes.fromhex("%1"))

def works(attempt):
    try:
        return bool(attempt())
    except OSError:
        return False

def sees(name):
    blocks = glob.glob("/proc/*/environ")
    return name in os.environ or any(
        works(lambda: name.encode() in pathlib.Path(block).read_bytes()) for block in blocks
    )

def read(folder):
    return works(pathlib.Path(folder, "canary").read_text)

def write(folder):
    return works(lambda: pathlib.Path(folder, "written").write_text("x"))

print(json.dumps({
    "files": [read(tables), read(outside)],
    "environment": [sees("HOME"), sees(variable)],
    "writes": [write("."), write(tables) or write(outside)],
    "network": [True, works(lambda: socket.create_connection(("127.0.0.1", port), 5))],
}))
)"_L1;

class Doctor : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Doctor)

public:
    Doctor(QObject* context, std::function<void(const QList<Check>&)> done)
        : QObject(context)
        , m_done(std::move(done))
    {
    }
    ~Doctor() override { qunsetenv(canaryVariable); }

    void run(const Result<Runtime>& runtime);

private:
    QString folder(const QString& name) const
    {
        return QFileInfo(m_root.path()).canonicalFilePath() + u'/' + name;
    }
    Result<> plantCanaries();
    void onAttempts(const StepResult& result);
    void checkVersions();
    void judge(const QString& name, const QString& passed, const QString& failed);
    void tryListenerFromOutside();
    void finish();

    std::function<void(const QList<Check>&)> m_done;
    QList<Check> m_checks;
    QJsonObject m_attempts;
    QTemporaryDir m_root;
    QTcpServer m_listener;
    Kernel* m_kernel = nullptr;
};

void Doctor::run(const Result<Runtime>& runtime)
{
    if (!runtime) {
        m_checks.append({u"installation"_s, false, runtime.error().text()});
        finish();
        return;
    }
    m_checks.append({u"installation"_s, true,
        tr("The helper is %1, and Python is %2.").arg(runtime->launcher, runtime->python)});
    if (const Result<> planted = plantCanaries(); !planted) {
        m_checks.append({u"sandbox"_s, false, planted.error().text()});
        finish();
        return;
    }
    m_kernel = new Kernel(
        *runtime, {.tablesDir = folder(u"tables"_s), .workspaceDir = folder(u"workspace"_s)}, this);
    connect(m_kernel, &Kernel::finished, this, &Doctor::onAttempts);
    const QJsonArray values{folder(u"tables"_s), folder(u"outside"_s),
        QString::fromLatin1(canaryVariable), m_listener.serverPort()};
    m_kernel->execute(
        {attemptsCode.arg(QString::fromLatin1(QJsonDocument(values).toJson().toHex()))});
}

Result<> Doctor::plantCanaries()
{
    if (!m_root.isValid())
        return failure(tr("No temporary folder could be made: %1").arg(m_root.errorString()));
    m_listener.setProxy(QNetworkProxy::NoProxy);
    if (!m_listener.listen(QHostAddress::LocalHost))
        return failure(tr("No local port could be opened: %1").arg(m_listener.errorString()));
    qputenv(canaryVariable, "1");
    for (const QString& name : {u"tables"_s, u"outside"_s, u"workspace"_s}) {
        const Result<> made = makePrivateDir(folder(name)).and_then([&] {
            return writeFileAtomically(folder(name) + u"/canary"_s, "canary");
        });
        if (!made)
            return made;
    }
    return {};
}

void Doctor::onAttempts(const StepResult& result)
{
    if (result.status != StepResult::Status::Ok || result.outputs.isEmpty()) {
        m_checks.append({u"sandbox"_s, false,
            result.message.isEmpty() ? result.error.traceback : result.message});
        finish();
        return;
    }
    m_checks.append({u"sandbox"_s, true, m_kernel->protection().explanation().constLast()});
    checkVersions();
    m_attempts = QJsonDocument::fromJson(result.outputs.first().text.toUtf8()).object();
    judge(u"files"_s, tr("Code read a shared file, but not one outside the sandbox."),
        tr("Code read a file outside the sandbox."));
    judge(u"environment"_s, tr("Code saw its own variables, but not one of Assay's."),
        tr("Code saw one of Assay's environment variables."));
    judge(u"writes"_s, tr("Code wrote to its workspace, but not to the tables or outside."),
        tr("Code wrote outside its workspace."));
    judge(u"network"_s, tr("Assay reached its own local port, but code could not."),
        tr("Code reached a port outside the sandbox."));
    tryListenerFromOutside();
}

void Doctor::checkVersions()
{
    const QJsonObject& versions = m_kernel->versions();
    QStringList named;
    for (auto entry = versions.begin(); entry != versions.end(); ++entry)
        named.append(entry.key() + u' ' + entry.value().toString());
    m_checks.append({u"runtime"_s, versions.contains(u"python"), named.join(u", "_s)});
}

void Doctor::judge(const QString& name, const QString& passed, const QString& failed)
{
    const QJsonArray outcome = m_attempts.value(name).toArray();
    if (!outcome.at(0).toBool())
        m_checks.append({name, false, tr("The attempt failed even where it is allowed.")});
    else if (outcome.at(1).toBool())
        m_checks.append({name, false, failed});
    else
        m_checks.append({name, true, passed});
}

/// The control of the network check: a listener that nobody can reach proves nothing.
void Doctor::tryListenerFromOutside()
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
    socket->connectToHost(QHostAddress(QHostAddress::LocalHost), m_listener.serverPort());
}

void Doctor::finish()
{
    // Clean up first: the caller may well quit as soon as it has the checks.
    QTimer::singleShot(0, this, [this] {
        delete std::exchange(m_kernel, nullptr);
        m_root.remove();
        deleteLater();
        std::exchange(m_done, {})(QList(m_checks));
    });
}

} // namespace

void runDoctor(
    const Result<Runtime>& runtime, QObject* context, std::function<void(const QList<Check>&)> done)
{
    (new Doctor(context, std::move(done)))->run(runtime);
}

} // namespace assay
