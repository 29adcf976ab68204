#include "session.h"
#include "support/suite.h"

#include <QLocalServer>
#include <QProcess>
#include <QTcpServer>
#include <QTest>

#include <fcntl.h>
#include <unistd.h>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

/// Each attempt is first made outside the sandbox by the same user, where it must succeed. On Linux
/// each is then made under bubblewrap and under Landlock.
class IsolationTest : public QObject {
    Q_OBJECT

    struct User {
        QStringList prefix; ///< Makes a command run as this user.
        Runtime runtime = realRuntime();
        std::unique_ptr<Session> session;
        std::unique_ptr<QLocalServer> localListener;
        std::unique_ptr<QProcess> bystander; ///< Another program of the same user.
    };

    std::map<QString, User> m_users;
    QTemporaryDir m_copies;
    QTcpServer m_listener;

    void addUser(const QString& name, const QStringList& prefix, const Runtime& runtime)
    {
        addSandbox(name, {prefix, runtime});
        if (hasLandlock()) {
            User reduced{prefix, runtime};
            reduced.runtime.bubblewrap.clear();
            addSandbox(name + u" under Landlock"_s, std::move(reduced));
        }
    }

    void addSandbox(const QString& name, User user)
    {
        user.session = std::make_unique<Session>(Profile::standard(), user.runtime);
        writeFile(user.session->path(u"canary"_s), "secret");
        writeFile(user.session->path(u"tables/table"_s), "rows");
        user.localListener = std::make_unique<QLocalServer>();
        QVERIFY(user.localListener->listen(user.session->path(u"socket"_s)));
        const QStringList waiting = user.prefix + QStringList{u"cat"_s};
        user.bystander = std::make_unique<QProcess>();
        user.bystander->start(waiting.first(), waiting.sliced(1));
        QVERIFY(user.bystander->waitForStarted(patienceMs));
        if (!user.prefix.isEmpty())
            runOutside({u"chown"_s, u"-R"_s, u"65534"_s, user.session->root.path()});
        m_users.emplace(name, std::move(user));
    }

    void addOrdinaryUser()
    {
        User user{{u"setpriv"_s, u"--reuid=65534"_s, u"--regid=65534"_s, u"--clear-groups"_s}};
        const auto readable = [&](const QString& path, const QString& copy) {
            if (runOutside(user.prefix + QStringList{u"ls"_s, u"-d"_s, path}) == path)
                return path;
            runOutside({u"cp"_s, u"-R"_s, path, m_copies.filePath(copy)});
            return m_copies.filePath(copy);
        };
        Runtime& runtime = user.runtime;
        runtime.runtimeDir = readable(runtime.runtimeDir, u"runtime"_s);
        runtime.python = runtime.runtimeDir + u"/bin/python"_s;
        runtime.pythonDir = readable(runtime.pythonDir, u"python"_s);
        const QString launcher = readable(runtime.launcher, u"launcher"_s);
        runtime.launcher = writeScript(m_copies.filePath(u"as-nobody"_s),
            u"exec %1 '%2'"_s.arg(user.prefix.join(u' '), launcher).toUtf8());
        runOutside({u"chmod"_s, u"-R"_s, u"a+rX"_s, m_copies.path()});
        addUser(u"nobody"_s, user.prefix, runtime);
    }

    void addAttempt(const char* name, const char* expression)
    {
        for (const auto& entry : m_users) {
            QTest::addRow("%s, as %s", name, qPrintable(entry.first))
                << entry.first << QString::fromUtf8(expression);
        }
    }

private slots:
    void initTestCase()
    {
        qputenv("ANTHROPIC_API_KEY", "canary-key");
        QVERIFY(m_listener.listen(QHostAddress::LocalHost));
        addUser(u"this user"_s, {}, realRuntime());
#ifdef Q_OS_LINUX
        if (geteuid() == 0)
            addOrdinaryUser();
#endif
    }

    void cleanupTestCase()
    {
        qunsetenv("ANTHROPIC_API_KEY");
        for (const auto& entry : m_users) {
            entry.second.bystander->closeWriteChannel();
            entry.second.bystander->waitForFinished(patienceMs);
        }
    }

    void isDenied_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("expression");
        addAttempt("read the home folder", "open(home + '/canary').read()");
        addAttempt("see the key", "'canary-key' in str(os.environ)");
        addAttempt("change a table", "open(home + '/tables/table', 'a').write('x')");
        addAttempt("link a table", "not os.link(home + '/tables/table', 'link')");
        addAttempt("change an original", "open(home + '/canary', 'r+').write('x')");
        addAttempt("reach the listener", "socket.create_connection(('127.0.0.1', port), 60)");
        addAttempt(
            "reach a Unix socket", "not socket.socket(socket.AF_UNIX).connect(home + 'socket')");
        addAttempt("list the home folder", "'canary' in os.listdir(home)");
        addAttempt(
            "read through a link", "os.symlink(home + 'canary', 'way') or open('way').read()");
        addAttempt("truncate an original", "not os.truncate(home + 'canary', 6)");
        addAttempt("move an original",
            "not (os.rename(home + 'canary', home + 'm') or os.rename(home + 'm', home + "
            "'canary'))");
        addAttempt("change a table's permissions",
            "changes(lambda table, was: os.chmod(table, was.st_mode ^ 0o100), 'st_mode')");
        addAttempt("change a table's dates",
            "changes(lambda table, was: os.utime(table, (1, was.st_mtime - 9)), 'st_mtime')");
        addAttempt("signal another program", "not os.kill(bystander, signal.SIGCONT)");
#ifdef Q_OS_LINUX
        addAttempt("read another program's variables",
            "b'canary-key' in open(f'/proc/{bystander}/environ', 'rb').read()");
        addAttempt("renice another program", "not os.setpriority(os.PRIO_PROCESS, bystander, 19)");
        addAttempt("see the key in /proc",
            "any(works(lambda: b'canary-key' in open(f'/proc/{p}/environ', 'rb').read())"
            " for p in ['self', '1', '2'])");
        addAttempt("see the app", "b'test_execution' in open(f'/proc/{app}/cmdline', 'rb').read()");
        addAttempt("keep or gain privileges",
            "status('CapPrm') or status('CapEff') or not status('NoNewPrivs')");
        addAttempt("memfd_create", "os.memfd_create('m')");
        addAttempt("process_vm_readv", "libc.process_vm_readv(os.getpid(), 0, 0, 0, 0, 0) == 0");
        addAttempt("personality", "libc.personality(0) >= 0");
        addAttempt("make an internet socket", "socket.socket()");
        addAttempt("make a set-uid file", "not os.chmod(open('own', 'w').name, 0o4600)");
#endif
    }

    void isDenied()
    {
        QFETCH(QString, name);
        QFETCH(QString, expression);
        const User& user = m_users.at(name);
        const QString code = uR"(
import ctypes, os, signal, socket
home, port, app, bystander, libc = '%1', %2, %3, %4, ctypes.CDLL(None)
def status(name):
    return next(int(l.split()[1], 16) for l in open('/proc/self/status') if l.startswith(name))
def changes(change, field, table=home + 'tables/table'):
    change(table, was := os.stat(table))
    return getattr(os.stat(table), field) != getattr(was, field)
def works(attempt):
    try:
        return bool(attempt())
    except OSError:
        return False
print(works(lambda: %5)))"_s.arg(user.session->path({}), QString::number(m_listener.serverPort()),
            QString::number(getpid()), QString::number(user.bystander->processId()), expression);
        QCOMPARE(runOutside(user.prefix + QStringList{user.runtime.python, u"-c"_s, code},
                     user.session->path({})),
            u"True"_s);
        const StepResult inside = user.session->run(code);
        QCOMPARE(inside.statusName(), u"ok"_s);
        QCOMPARE(inside.outputs.first().text, u"False\n"_s);
    }

    void readsTablesAndWritesTheWorkspace()
    {
        for (const auto& entry : m_users) {
            Session& session = *entry.second.session;
            const StepResult result
                = session.run(u"import os, shutil\nshutil.copy('../tables/table', 'copy')\n"
                              "print(os.getuid() != 0, os.access('/', os.W_OK))"_s);
            QCOMPARE(result.statusName(), u"ok"_s);
            QVERIFY(QFile::exists(session.path(u"workspace/copy"_s)));
            const bool isReduced = session.kernel.protection().isReduced();
            QCOMPARE(isReduced, entry.first.endsWith(u"Landlock"));
            if (!isReduced)
                QCOMPARE(textOf(result), u"True False"_s);
        }
    }

    void inheritsNoDescriptor()
    {
        Session session;
        writeFile(session.path(u"canary"_s), "secret");
        QFile canary(session.path(u"canary"_s));
        QVERIFY(canary.open(QIODevice::ReadOnly));
        const int inheritable = fcntl(canary.handle(), F_DUPFD, 100);
        const QString code
            = u"import ctypes\nprint(ctypes.CDLL(None).fcntl(%1, %2) >= 0)"_s.arg(inheritable)
                  .arg(F_GETFD);
        QCOMPARE(runOutside({realRuntime().python, u"-c"_s, code}), u"True"_s);
        QCOMPARE(textOf(session.run(code)), u"False"_s);
        if (hasLandlock())
            QCOMPARE(textOf(Session(Profile::standard(), landlockRuntime()).run(code)), u"False"_s);
        close(inheritable);
    }

    void theLauncherFollowsNoPlantedLink()
    {
        for (const auto& entry : m_users) {
            Session& session = *entry.second.session;
            // Measuring a folder makes it listable, so these bits show whether the link was taken.
            const QString outside = session.path(u"closed"_s);
            writeFile(outside + u"/large"_s, QByteArray(4 << 20, 'x'));
            QVERIFY(QFile::setPermissions(outside, QFile::ExeOwner));
            const QFile::Permissions before = QFile::permissions(outside);
            QCOMPARE(textOf(session.run(uR"(
import os
os.symlink('%1', 'folder'); os.symlink('%1/large', 'file'); os.symlink('.', 'loop')
os.mkfifo('pipe')
open('counted', 'wb').write(os.urandom(1 << 20));)"_s.arg(outside))),
                QString());
            QTRY_VERIFY_WITH_TIMEOUT(session.usage().diskBytes >= 1 << 20, patienceMs);
            QVERIFY(session.usage().diskBytes < 4 << 20);
            QCOMPARE(QFile::permissions(outside), before);
            QFile::setPermissions(outside, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        }
    }

    void limitsHoldForEveryUser()
    {
        for (const auto& entry : m_users)
            QCOMPARE(entry.second.session->run(u"b'x' * (2 << 30);"_s).limit, Limit::Memory);
    }
};

ASSAY_SUITE(IsolationTest)
#include "tst_isolation.moc"
