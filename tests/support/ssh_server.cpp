#include "support/ssh_server.h"

#include "core/paths.h"
#include "support/suite.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTest>

#include <pwd.h>
#include <unistd.h>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

#include <csignal>

using namespace Qt::StringLiterals;

namespace assay::test {
namespace {

constexpr auto sshdConfig = R"(ListenAddress 127.0.0.1
HostKey %1/host_key
AuthorizedKeysFile %1/user_key.pub
PidFile none
StrictModes no
UsePAM no
PermitUserRC no
PasswordAuthentication no
KbdInteractiveAuthentication no
AcceptEnv ASSAY_TEST_*
MaxStartups 100
SetEnv HOME=%1/home ASSAY_HOME=%1/home/assay ASSAY_KEYCHAIN=off ANTHROPIC_BASE_URL=unset:
)"_L1;

constexpr auto clientConfig = R"(UserKnownHostsFile %1/known_hosts
GlobalKnownHostsFile /dev/null
IdentityAgent none
)"_L1;

QByteArray sshFileContent(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeSshFile(const QString& path, const QString& text)
{
    if (!writeFileAtomically(path, text.toUtf8()))
        qFatal("Cannot write %s", qPrintable(path));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
}

/// The processes that serve its connections, and not what they run.
QList<pid_t> sshdsBelow(qint64 parent)
{
    QList<pid_t> found;
    const QByteArray children = sshFileContent(u"/proc/%1/task/%1/children"_s.arg(parent));
    for (const QByteArray& child : children.simplified().split(' ')) {
        const pid_t pid = child.toInt();
        if (pid > 0 && sshFileContent(u"/proc/%1/comm"_s.arg(pid)).startsWith("sshd"))
            found << sshdsBelow(pid) << pid;
    }
    return found;
}

} // namespace

SshServer::~SshServer()
{
    stop();
    // The far end tidies its cache as it goes.
    std::ignore = QTest::qWaitFor([this] { return QDir(m_root.path()).removeRecursively(); });
}

bool SshServer::start()
{
    const QString program
        = QStandardPaths::findExecutable(u"sshd"_s, {u"/usr/sbin"_s, u"/usr/bin"_s});
    if (program.isEmpty() || QSysInfo::kernelType() != u"linux")
        return false;
    if (m_hostKey.isEmpty())
        prepare();
    // Another program may take a free port before sshd does.
    for (int attempt = 0; attempt < 5; ++attempt, m_port = 0) {
        if (listen(program))
            return true;
    }
    qFatal("sshd did not start: %s", sshFileContent(path(u"log"_s)).constData());
}

void SshServer::prepare()
{
    // As root, sshd insists on this empty folder, which its service would have made.
    if (geteuid() == 0)
        QDir().mkpath(u"/run/sshd"_s);
    QDir().mkpath(path(u"home"_s));
    m_hostKey = makeKey(u"host_key"_s);
    makeKey(u"user_key"_s);
    writeSshFile(path(u"sshd_config"_s), sshdConfig.arg(m_root.path()));
    writeSshFile(path(u"config"_s), clientConfig.arg(m_root.path()));
    // The build folder's path may hold characters that a server's settings refuse.
    QFile::link(QCoreApplication::applicationDirPath() + u"/assay"_s, path(u"assay"_s));
}

bool SshServer::listen(const QString& program)
{
    if (QTcpServer free; m_port == 0 && free.listen(QHostAddress::LocalHost))
        m_port = free.serverPort();
    QFile::remove(path(u"log"_s));
#ifdef Q_OS_LINUX
    // A test that crashes leaves no listener behind.
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    m_process.start(program,
        {u"-D"_s, u"-f"_s, path(u"sshd_config"_s), u"-E"_s, path(u"log"_s), u"-p"_s,
            QString::number(m_port)});
    const auto listens = [this] { return sshFileContent(path(u"log"_s)).contains("listening on"); };
    return QTest::qWaitFor(
               [&] { return listens() || m_process.state() == QProcess::NotRunning; }, patienceMs)
        && listens();
}

void SshServer::stop()
{
    dropConnections();
    m_process.kill();
    m_process.waitForFinished();
}

void SshServer::dropConnections()
{
    if (m_process.state() == QProcess::NotRunning)
        return;
    for (const pid_t pid : sshdsBelow(m_process.processId()))
        kill(pid, SIGKILL);
}

QJsonObject SshServer::settings() const
{
    return {{u"host"_s, u"127.0.0.1"_s}, {u"port"_s, m_port},
        {u"user"_s, QString::fromLocal8Bit(getpwuid(geteuid())->pw_name)},
        {u"identity"_s, path(u"user_key"_s)}, {u"config"_s, path(u"config"_s)},
        {u"assay"_s, path(u"assay"_s)}, {u"host_key"_s, m_hostKey}};
}

QString SshServer::path(const QString& name) const
{
    return m_root.filePath(name);
}

QString SshServer::cacheDir() const
{
    return Paths::under(path(u"home/assay"_s)).cache + u"/served"_s;
}

int SshServer::logins() const
{
    return int(sshFileContent(path(u"log"_s)).count("Accepted publickey"));
}

QString SshServer::makeKey(const QString& name) const
{
    QFile::remove(path(name));
    QProcess::execute(
        u"ssh-keygen"_s, {u"-q"_s, u"-t"_s, u"ed25519"_s, u"-N"_s, QString(), u"-f"_s, path(name)});
    return QString::fromLatin1(sshFileContent(path(name + u".pub"_s))).section(u' ', 0, 1);
}

} // namespace assay::test
