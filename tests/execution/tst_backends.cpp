#include "session.h"
#include "support/container_image.h"
#include "support/ssh_server.h"
#include "support/suite.h"
#include "tool_bench.h"

#include <QDir>
#include <QImage>
#include <QLocalServer>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

/// A kernel and the tools on one back end, with the same folders.
struct Workplace : ToolBench {
    explicit Workplace(const Backend& backend)
    {
        options.backend = backend;
        options.profile.seconds = patienceMs / 1000.0;
        session.emplace(options);
        options = session->kernel.options();
    }

    QString step(const QString& code) { return textOf(session->run(code)); }
    /// A sandbox that does not start is no reason to skip.
    bool lacks(const QString& program) const
    {
        return call(u"info"_s, "{}").facts.value(program).isNull();
    }
    QString inWorkspace(const QString& name) const { return options.workspaceDir + u'/' + name; }

    std::optional<Session> session;
};

namespace {

/// Counts the programs of this machine that have this argument.
int programsWith(const QString& argument)
{
    int count = 0;
    for (const QString& pid : QDir(u"/proc"_s).entryList({u"[0-9]*"_s}, QDir::Dirs)) {
        QFile words(u"/proc/%1/cmdline"_s.arg(pid));
        count += words.open(QIODevice::ReadOnly)
            && words.readAll().split('\0').contains(argument.toUtf8());
    }
    return count;
}

} // namespace

/// What every back end must do and deny. Run one alone as `test_execution backends CASE:podman`.
class BackendsTest : public QObject {
    Q_OBJECT

    using Status = StepResult::Status;

    std::optional<ContainerImage> m_image;
    std::optional<SshServer> m_sshd;
    std::map<QString, Backend> m_backends;
    std::map<QString, Workplace> m_places;

    static QString row()
    {
        QFETCH_GLOBAL(QString, name);
        return name;
    }

    /// Shared by the cases, because a kernel takes seconds to start.
    Workplace& place() { return m_places.try_emplace(row(), m_backends.at(row())).first->second; }

    /// Writes the table `name` in one move, with these amounts.
    void putTable(const QString& name, const QString& amounts)
    {
        const QString code = u"import os, pyarrow as pa\n"
                             "table = pa.table({'amount': %2})\n"
                             "with pa.ipc.new_file('new', table.schema) as out: out.write(table)\n"
                             "os.rename('new', '%1.arrow')"_s.arg(name, amounts);
        QCOMPARE(runOutside({place().runtime.python, u"-c"_s, code}, place().options.tablesDir),
            QString());
    }

    /// The attempt must work outside a sandbox, and fail in both a step and a command.
    void verifyDenied(const QStringList& attempts)
    {
        QString code = u"import os, socket\ndef works(attempt):\n"
                       "    try: return bool(attempt())\n"
                       "    except OSError: return False\n"_s;
        for (const QString& attempt : attempts)
            code += u"print(works(lambda: %1))\n"_s.arg(attempt);
        const auto all = [&](const QString& word) { return QStringList(attempts.size(), word); };
        Workplace& here = place();
        writeFile(here.inWorkspace(u"attempts.py"_s), code.toUtf8());
        QCOMPARE(here.step(code).split(u'\n'), all(u"False"_s));
        QCOMPARE(textOf(here.command(u"python attempts.py"_s)).split(u'\n'), all(u"False"_s));
        QCOMPARE(runOutside({here.runtime.python, u"-c"_s, code}, here.options.workspaceDir)
                     .split(u'\n'),
            all(u"True"_s));
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"local", "podman", "ssh"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    void initTestCase()
    {
        if (QSysInfo::kernelType() != u"linux")
            QSKIP("These cases start programs in the sandbox, which only Linux allows.");
        m_backends[u"local"_s] = {};
        if (m_image.emplace().start())
            m_backends[u"podman"_s] = {u"container"_s, m_image->settings()};
        if (m_sshd.emplace().start())
            m_backends[u"ssh"_s] = {u"ssh:test"_s, m_sshd->settings()};
        qputenv("ANTHROPIC_API_KEY", "canary-key");
        // The engine's client is given the first, and the test's sshd would accept the second.
        qputenv("CONTAINERS_CANARY", "canary-engine");
        qputenv("ASSAY_TEST_CANARY", "canary-ssh");
    }

    void init()
    {
        if (m_backends.contains(row()))
            return;
        if (row() == u"podman")
            ASSAY_SKIP_WITHOUT("Podman");
        ASSAY_SKIP_WITHOUT("sshd");
    }

    void cleanupTestCase()
    {
        for (const char* name : {"ANTHROPIC_API_KEY", "CONTAINERS_CANARY", "ASSAY_TEST_CANARY"})
            qunsetenv(name);
        m_places.clear();
        m_sshd.reset();
        m_image.reset();
    }

    void stepsKeepVariablesAndReportErrors()
    {
        Workplace& here = place();
        QCOMPARE(here.step(u"kept = 6\nprint('größe 数')"_s), u"größe 数");
        const StepResult raised = here.session->run(u"kept *= 7\n1 / 0"_s);
        QCOMPARE(raised.error.name, u"ZeroDivisionError");
        QCOMPARE(raised.error.line, 2);
        QCOMPARE(here.step(u"kept"_s), u"42");
    }

    void saysWhereItRuns()
    {
        QCOMPARE(place().step(u"import os\nos.getuid() != 0"_s), u"True");
        const Protection protection = place().session->kernel.protection();
        QCOMPARE(protection.backend, row() == u"podman" ? u"podman"_s : u"bubblewrap"_s);
        QCOMPARE(protection.server, row() == u"ssh" ? u"test"_s : QString());
        QCOMPARE(protection.limits.memoryBytes, 512 << 20);
        for (const char16_t* code : {u"private_files", u"no_network", u"private_processes",
                 u"no_privileges", u"syscall_filter", u"project_files_writable"})
            QVERIFY(protection.mechanisms.contains(QStringView(code)));
    }

    void megabytesPassUnchanged()
    {
        QString digits;
        for (int n = 0; n < 400'000; ++n)
            digits += QString::number(n);
        QVERIFY(place().step(u"print('%1')"_s.arg(digits)) == digits);
    }

    void tablesComeAndChangeWhileAKernelRuns()
    {
        Workplace& here = place();
        QCOMPARE(here.session->run(u"load('sales')"_s).error.name, u"LookupError");
        putTable(u"sales"_s, u"[1, 2, 4]"_s);
        const StepResult shown = here.session->run(u"load('sales')"_s);
        QCOMPARE(shown.outputs.value(0).table[u"row_count"].toInt(), 3);
        QCOMPARE(shown.tablesRead, QStringList{u"sales"_s});
        const QString total = u"int(sql('select sum(amount) from sales').iloc[0, 0])"_s;
        QCOMPARE(here.step(total), u"7");
        putTable(u"sales"_s, u"[10, 20]"_s);
        QCOMPARE(here.step(total), u"30");
    }

    void chartsComeBackAsImages()
    {
        const StepResult result = place().session->run(
            u"import matplotlib.pyplot as plt\nplt.bar(['a', '数'], [1, 2]);"_s);
        QVERIFY2(result.outputs.size() == 1 && result.warnings.isEmpty(),
            qPrintable(textOf(result) + result.warnings.value(0).message));
        QVERIFY(QImage::fromData(result.outputs[0].png).width() > 300);
        QVERIFY(result.outputs[0].svg.contains("<svg"));
    }

    void bothWorkspacesAreSharedWithThisComputer()
    {
        Workplace& here = place();
        writeFile(here.inWorkspace(u"in/a b"_s), "one");
        writeFile(here.path(u"persistent/given"_s), "two");
        const StepResult result = here.session->run(
            u"import os, shutil\nshutil.copy('in/a b', os.environ['PROJECT_FILES'])\n"
            "shutil.move(os.environ['PROJECT_FILES'] + '/given', 'taken');"_s);
        QCOMPARE(textOf(result), QString());
        QCOMPARE(result.fileCount, 3);
        QVERIFY(result.files.contains({FileChange::Kind::Made, true, u"a b"_s, 3}));
        QCOMPARE(here.contents(u"persistent/a b"_s), "one");
        QCOMPARE(here.contents(u"persistent/given"_s), "(missing)");
        QCOMPARE(here.contents(here.inWorkspace(u"taken"_s)), "two");
        QCOMPARE(QFileInfo(here.inWorkspace(u"taken"_s)).ownerId(),
            QFileInfo(here.root.path()).ownerId());

        QVERIFY(QFile::remove(here.inWorkspace(u"taken"_s)));
        QCOMPARE(here.step(u"os.path.exists('taken')"_s), u"False");
    }

    void commandsShareFilesWithTheKernel()
    {
        Workplace& here = place();
        QCOMPARE(here.step(u"print(3, 4, file=open('numbers', 'w'))"_s), QString());
        const StepResult result
            = here.command(u"tr ' ' + < numbers | tee sum; echo no >&2; exit 3"_s);
        QCOMPARE(textOf(result), u"3+4\nno");
        QCOMPARE(result.outputs.last().kind, Output::Kind::Stderr);
        QCOMPARE(result.exitCode, 3);
        QCOMPARE(result.files, (QList<FileChange>{{FileChange::Kind::Made, false, u"sum"_s, 4}}));
        QCOMPARE(here.step(u"eval(open('sum').read())"_s), u"7");
    }

    void nodeRuns()
    {
        const Workplace& here = place();
        if (here.lacks(u"node"_s))
            ASSAY_SKIP_WITHOUT("Node.js");
        const StepResult result = here.call(u"node"_s,
            "{\"code\": \"require('fs').writeFileSync('node', 'made'); console.log(6 * 7)\"}");
        QCOMPARE(textOf(result), u"42");
        QCOMPARE(here.contents(here.inWorkspace(u"node"_s)), "made");
    }

    void gitCommitsButNoSecret()
    {
        const Workplace here(m_backends.at(row()));
        if (here.lacks(u"git"_s))
            ASSAY_SKIP_WITHOUT("git");
        writeFile(here.inWorkspace(u"q.sql"_s), "select 1\n");
        QCOMPARE(textOf(here.command(u"git init -q; git add q.sql; git commit -qm one"_s)), u"");
        writeFile(here.inWorkspace(u"q.sql"_s), "select 1\n-- CANARY-SECRET\n");
        QCOMPARE(here.call(u"git"_s, "{\"arguments\": [\"commit\", \"-am\", \"two\"]}").message,
            u"The commit was refused, because line 2 of “q.sql” holds a token.");
        QCOMPARE(
            runOutside({u"git"_s, u"log"_s, u"--format=%s"_s}, here.options.workspaceDir), u"one");
    }

    void fileToolsWork()
    {
        const Workplace& here = place();
        const auto call = [&](const QString& tool, QJsonObject input) {
            input.insert(u"workspace"_s, u"persistent"_s);
            return textOf(resultOf(*here.start({tool, input})));
        };
        const QString path = u"sql/q.sql"_s;
        call(u"write"_s, {{u"path"_s, path}, {u"content"_s, u"one\n"_s}});
        call(u"edit"_s, {{u"path"_s, path}, {u"old_text"_s, u"one"_s}, {u"new_text"_s, u"six"_s}});
        QCOMPARE(here.contents(u"persistent/"_s + path), "six\n");
        QVERIFY(call(u"read"_s, {{u"path"_s, path}}).endsWith(u"six"));
        QVERIFY(call(u"list"_s, {{u"path"_s, u"sql"_s}}).contains(u"q.sql"));
        QVERIFY(call(u"glob"_s, {{u"pattern"_s, u"**/*.sql"_s}}).startsWith(path));
        QCOMPARE(call(u"grep"_s, {{u"pattern"_s, u"si."_s}}), u"sql/q.sql:1:six");
    }

    void interruptKeepsVariables()
    {
        const StepResult stopped
            = place().session->runAndInterrupt(u"kept = 5\nprint('go')\nwhile True: pass"_s);
        QCOMPARE(stopped.status, Status::Cancelled);
        QCOMPARE(place().step(u"kept"_s), u"5");
    }

    void filesOutsideAreOutOfReach()
    {
        const QString canary = place().path(u"outside/canary"_s);
        writeFile(canary, "secret");
        QStringList attempts{u"open('%1').read()"_s, u"open('%1', 'r+').write('s')"_s,
            u"'canary' in os.listdir(os.path.dirname('%1'))"_s,
            u"os.symlink('%1', way := f'way-{os.urandom(8).hex()}') or open(way).read()"_s};
        attempts.replaceInStrings(u"%1"_s, canary);
        if (row() == u"ssh") {
            writeFile(m_sshd->path(u"home/canary"_s), "secret");
            attempts.append(u"open('%1').read()"_s.arg(m_sshd->path(u"home/canary"_s)));
        }
        verifyDenied(attempts);
    }

    void listenersAreOutOfReach()
    {
        QTcpServer port;
        QVERIFY(port.listen(QHostAddress::LocalHost));
        QLocalServer socket;
        QVERIFY(socket.listen(place().path(u"outside/socket"_s)));
        verifyDenied({u"socket.create_connection(('127.0.0.1', %1), 60)"_s.arg(port.serverPort()),
            u"not socket.socket(socket.AF_UNIX).connect('%1')"_s.arg(socket.fullServerName())});
    }

    void theEnvironmentAndOtherProgramsAreHidden()
    {
        verifyDenied({u"'canary-' in str(os.environ)"_s,
            u"any(works(lambda: b'canary-' in open(f'/proc/{p}/environ', 'rb').read())"
            " for p in ('self', '1', '2'))"_s,
            u"b'test_execution' in open('/proc/%1/cmdline', 'rb').read()"_s.arg(
                QCoreApplication::applicationPid()),
            u"not all(f'{line}\\n' in open('/proc/self/status').read()"
            " for line in ('NoNewPrivs:\\t1', 'CapPrm:\\t' + 16 * '0'))"_s,
            u"os.memfd_create('unmeasured')"_s});
    }

    void tablesAndTheRuntimeAreReadOnly()
    {
        Workplace& here = place();
        putTable(u"fixed"_s, u"[1]"_s);
        const QByteArray before = here.contents(here.options.tablesDir + u"/fixed.arrow"_s);
        // A server keeps the tables at a path of its own.
        QCOMPARE(here.step(u"import errno, os, sys\nfolder = load.__self__._folder\n"
                           "def outcome(attempt, *arguments):\n"
                           "    try: attempt(*arguments)\n"
                           "    except OSError as error: return errno.errorcode[error.errno]\n"
                           "    return 'done'\n"
                           "table = folder / 'fixed.arrow'\n"
                           "print(outcome(open, table, 'rb'), outcome(open, table, 'ab'),\n"
                           "      outcome(os.remove, table), outcome(os.chmod, table, 0o777),\n"
                           "      outcome(os.link, table, 'linked'),\n"
                           "      [bool(os.statvfs(p).f_flag & os.ST_RDONLY)\n"
                           "       for p in ('/', sys.prefix, '.')])"_s)
                     .replace(u"EACCES"_s, u"EROFS"_s),
            u"done EROFS EROFS EROFS EXDEV [True, True, False]");
        QCOMPARE(here.contents(here.options.tablesDir + u"/fixed.arrow"_s), before);
    }

    void thePersistentWorkspaceIsReadOnlyUnlessGranted()
    {
        Workplace here(m_backends.at(row()));
        writeFile(here.path(u"persistent/note"_s), "kept");
        const QString change = u"cd \"$PROJECT_FILES\" && cat note && echo changed > note"_s;
        here.options.files.writable = false;
        const QString said = textOf(here.command(change));
        QVERIFY2(said.startsWith(u"kept") && said.contains(u"Read-only"), qPrintable(said));
        QCOMPARE(here.contents(u"persistent/note"_s), "kept");

        here.options.files.writable = true;
        QCOMPARE(here.command(change).status, Status::Ok);
        QCOMPARE(here.contents(u"persistent/note"_s), "changed\n");

        here.options.files = {};
        const QString look = u"echo \"[$PROJECT_FILES]\"; test -e '%1'"_s;
        const StepResult withheld = here.command(look.arg(here.path(u"persistent/note"_s)));
        QCOMPARE(textOf(withheld), u"[]");
        QCOMPARE(withheld.exitCode, 1);
    }

    void dotsAndLinksDoNotLeaveAWorkspace()
    {
        const Workplace here(m_backends.at(row()));
        const auto write = [&](const QString& path) {
            return resultOf(*here.start({u"write"_s, {{u"path"_s, path}, {u"content"_s, u"x"_s}}}));
        };
        // The link leads where the sandbox may write, so only the tool stands in the way.
        QCOMPARE(
            textOf(here.command(u"ln -s \"$PROJECT_FILES\" way; echo reached > way/control"_s)),
            u"");
        QCOMPARE(write(u"inside"_s).status, Status::Ok);
        QVERIFY(write(u"../escaped"_s).error.message.contains(u"holds `..`"));
        QVERIFY(write(u"way/escaped"_s).error.message.contains(u"symbolic link"));
        QVERIFY(here.call(u"read"_s, "{\"path\": \"way/control\"}")
                .error.message.contains(u"symbolic link"));
        QCOMPARE(QDir(here.path(u"persistent"_s)).entryList(QDir::Files), {u"control"_s});
        QVERIFY(!QFile::exists(here.inWorkspace(u"../escaped"_s)));

        // Nor does a link on this computer bring what it points at into the sandbox.
        writeFile(here.path(u"outside/canary"_s), "secret");
        QVERIFY(QFile::link(here.path(u"outside/canary"_s), here.inWorkspace(u"planted"_s)));
        QCOMPARE(here.contents(here.inWorkspace(u"planted"_s)), "secret");
        QCOMPARE(textOf(here.command(u"cat inside planted 2> /dev/null"_s)), u"x");
    }

    void restrictedStopsChildrenAndLongSteps()
    {
        KernelOptions options{*Profile::named(u"restricted"_s)};
        options.profile.seconds = 3;
        options.backend = m_backends.at(row());
        Session session(options);
        QCOMPARE(session.run(u"import os\nkept = 7\nos.fork()"_s).limit, Limit::Processes);
        QCOMPARE(session.run(u"import time\ntime.sleep(600)"_s).message,
            u"The step hit the time limit of the Restricted profile (3 s).");
        QCOMPARE(textOf(session.run(u"kept"_s)), u"7");
    }

    void commandsAreHeldToTheLimits()
    {
        Workplace here(m_backends.at(row()));
        Profile& profile = here.options.profile;
        profile.memoryBytes = 64 << 20;
        profile.processes = 8;
        profile.diskBytes = 16 << 20;
        const QString memory
            = u"python -c 'import time; a = b\"x\" * (%1 << 20); time.sleep(%2)'"_s;
        const QString programs = u"for n in $(seq %1); do sleep %2 & done; wait"_s;
        const QString files
            = u"for n in $(seq %1); do head -c 4M /dev/zero > %2$n || exit; done; sleep %3"_s;
        const QStringList modest{memory.arg(8).arg(0), programs.arg(2).arg(0),
            files.arg(1).arg(u"f").arg(0), files.arg(1).arg(u"/tmp/f").arg(0)};
        QCOMPARE(here.command(modest.join(u" && ")).status, Status::Ok);
        QCOMPARE(here.command(memory.arg(128).arg(600)).limit, Limit::Memory);
        QCOMPARE(here.command(files.arg(32).arg(u"/tmp/f").arg(600)).limit, Limit::Memory);
        QCOMPARE(here.command(programs.arg(12).arg(600)).limit, Limit::Processes);
        QCOMPARE(here.command(files.arg(5).arg(u"f").arg(600)).limit, Limit::Disk);
        profile.cpuSeconds = 0.3;
        QCOMPARE(here.command(u"while :; do :; done"_s).limit, Limit::Cpu);
    }

    void theMemoryLimitRestartsTheKernelAndKeepsItsFiles()
    {
        Workplace& here = place();
        const StepResult fits
            = here.session->run(u"held = b'x' * (100 << 20)\nprint(1, file=open('safe', 'w'))"_s);
        QCOMPARE(fits.status, Status::Ok);
        QVERIFY(fits.peakMb >= 90);
        const StepResult killed = here.session->run(u"more = b'x' * (2 << 30)"_s);
        QVERIFY2(killed.status == Status::Memory, qPrintable(textOf(killed)));
        QVERIFY(killed.variablesLost);
        QCOMPARE(here.step(u"print('held' in globals(), open('safe').read())"_s), u"False 1");
    }

    void nothingOutlivesItsSandbox()
    {
        // All three back ends run on this machine, where an odd duration marks the program.
        const QString mark = u"600.%1"_s.arg(QRandomGenerator::global()->generate());
        const QString linger = u"trap '' INT TERM HUP; setsid sleep %1 & echo on"_s.arg(mark);
        Workplace& here = place();
        QCOMPARE(here.step(u"import os"_s), QString());
        const auto run = here.start({u"command"_s, {{u"command"_s, linger + u"; wait"_s}}, true});
        QTRY_COMPARE_WITH_TIMEOUT(programsWith(mark), 1, patienceMs);
        run->interrupt();
        QCOMPARE(resultOf(*run).status, Status::Cancelled);
        QTRY_COMPARE_WITH_TIMEOUT(programsWith(mark), 0, patienceMs);

        here.step(u"os.system(\"%1\")"_s.arg(linger));
        QTRY_COMPARE_WITH_TIMEOUT(programsWith(mark), 1, patienceMs);
        if (row() == u"podman")
            QVERIFY(!m_image->containers().isEmpty());
        m_places.erase(row());
        QTRY_COMPARE_WITH_TIMEOUT(programsWith(mark), 0, patienceMs);
        if (row() == u"podman")
            QTRY_COMPARE_WITH_TIMEOUT(m_image->containers(), QStringList(), patienceMs);
    }
};

ASSAY_SUITE(BackendsTest)
#include "tst_backends.moc"
