#include "execution/container.h"
#include "session.h"
#include "support/container_image.h"
#include "support/suite.h"
#include "tool_bench.h"

#include <QDir>
#include <QJsonDocument>
#include <QSignalSpy>
#include <QTest>

#include <csignal>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

/// What only a container has. The behaviour that all back ends share is in tst_backends.cpp.
class ContainerTest : public QObject {
    Q_OBJECT

    ContainerImage m_image;
    bool m_hasPodman = false;
    QTemporaryDir m_programs;
    QByteArray m_path = qgetenv("PATH");

    static KernelOptions in(
        const QJsonObject& settings, const Profile& profile = Profile::standard())
    {
        return {.profile = profile, .backend = {u"container"_s, settings}};
    }

    static QString refusalOf(const QJsonObject& settings)
    {
        return Session(in(settings)).run(u"1"_s).message;
    }

    /// Puts a script in the place of an engine.
    void standIn(const QString& engine, const QByteArray& script)
    {
        writeScript(m_programs.filePath(engine), "PATH='" + m_path + "'\n" + script);
        qputenv("PATH", QFile::encodeName(m_programs.path()));
    }

private slots:
    void initTestCase() { m_hasPodman = m_image.start(); }

    void cleanup()
    {
        qputenv("PATH", m_path);
        for (const QString& engine : {u"podman"_s, u"docker"_s})
            QFile::remove(m_programs.filePath(engine));
    }

    void readsVersion1()
    {
        const QJsonObject saved = QJsonDocument::fromJson(
            R"({"version": 1, "engine": "docker", "image": "lab/assay:2",
                "options": ["--runtime=runsc"]})")
                                      .object();
        const ContainerSettings settings = ContainerSettings::fromJson(saved);
        QCOMPARE(
            settings, (ContainerSettings{u"docker"_s, u"lab/assay:2"_s, {u"--runtime=runsc"_s}}));
        QCOMPARE(settings.toJson(), saved);
        QVERIFY(settings.validate());
    }

    void settingsCannotWidenAContainer()
    {
        for (const QString& option : {u"--privileged"_s, u"--network=host"_s, u"--volume=/:/host"_s,
                 u"run"_s, u"--runtime"_s})
            QVERIFY(refusalOf(ContainerSettings{.options = {option}}.toJson()).contains(option));
        for (const QString& image : {u"--privileged"_s, u"a b"_s, u""_s, u"a\n"_s})
            QVERIFY(!ContainerSettings{.image = image}.validate());
    }

    void aMissingOrStoppedEngineIsNamed()
    {
        standIn(u"docker"_s, "echo 'Cannot connect to the Docker daemon.' >&2; exit 125");
        QVERIFY(refusalOf({}).startsWith(u"The container engine is not running. Start Docker"));
        QVERIFY(refusalOf(m_image.settings()).startsWith(u"Podman is not installed."));
        QFile::remove(m_programs.filePath(u"docker"_s));
        QVERIFY(refusalOf({}).startsWith(u"Neither Podman nor Docker is installed. Install"));
    }

    void aStartThatHangsCanBeStopped()
    {
        const QString begun = m_programs.filePath(u"begun"_s);
        standIn(u"podman"_s,
            "[ $1 = run ] || exit 0\ntouch " + begun.toUtf8() + "\nexec cat >/dev/null");
        const QTemporaryDir folder;
        KernelOptions options = in({});
        options.tablesDir = m_programs.path();
        options.workspaceDir = folder.path();
        ToolRun run(Runtime::locate().value(), options, nullptr);
        QSignalSpy finished(&run, &ToolRun::finished);
        run.start({u"command"_s, {{u"command"_s, u"true"_s}}});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(begun), patienceMs);
        run.interrupt();
        QVERIFY(finished.wait(patienceMs));
        QCOMPARE(
            finished.first().first().value<StepResult>().status, StepResult::Status::Cancelled);
    }

    void aLongErrorKeepsItsCause()
    {
        standIn(u"podman"_s,
            "echo warning >&2; echo 'Error: mounting " + QByteArray(900, 'x')
                + ": permission denied' >&2; exit 126");
        const QString said = refusalOf({});
        QVERIFY2(said.startsWith(u"The container did not start (Error: mounting x")
                && said.contains(u"x: permission denied)"),
            qPrintable(said));
    }

    void aMissingOrForeignImageIsNamed()
    {
        if (!m_hasPodman)
            ASSAY_SKIP_WITHOUT("Podman");
        QCOMPARE(refusalOf(m_image.settings(u"absent"_s)),
            u"The container image absent does not exist. Build the image in Settings, under "
            "Container.");
        m_image.import(u"older"_s, "pandas==1.0\n");
        QVERIFY(refusalOf(m_image.settings(u"older"_s)).contains(u"does not hold the runtime"));
        QCOMPARE(m_image.containers(), QStringList());
    }

    void isConfinedAndCappedAndSaysSo()
    {
        if (!m_hasPodman)
            ASSAY_SKIP_WITHOUT("Podman");
        Profile profile = Profile::custom();
        profile.domains = QStringList{u"data.invalid"_s};
        KernelOptions options = in(m_image.settings(), profile);
        options.proxySocket = m_programs.filePath(u"proxy"_s);
        Session session(options);
        QCOMPARE(textOf(session.run(uR"(
import os, signal
status = dict(line.split(':', 1) for line in open('/proc/self/status'))
print(os.getuid() != 0, int(status['CapBnd'], 16), status['NoNewPrivs'].strip(),
      int(status['Seccomp_filters']) >= 2, bool(os.statvfs('/').f_flag & os.ST_RDONLY),
      'HTTPS_PROXY' in os.environ)
for name in ('mem', 'environ', 'fd/2'):
    try: open('/proc/1/' + name).close()
    except PermissionError: print('refused', end=' ')
for sign in (signal.SIGSTOP, signal.SIGKILL, signal.SIGINT): os.kill(1, sign))"_s)),
            u"True 0 1 True True False\nrefused refused refused");
        QVERIFY(session.run(u"held = b'x' * (50 << 20)"_s).peakMb >= 45);

        const Protection protection = session.kernel.protection();
        QCOMPARE(protection.enforcer(), u"Enforced by a Podman container and seccomp.");
        QVERIFY(!protection.hasProxy());
        QVERIFY(protection.explanation().join(u' ').contains(u"A container has no network"));
        // Without control groups of its own, a rootless engine ignores the caps.
        const QString cap = textOf(session.run(
            u"os.popen('cd /sys/fs/cgroup; cat memory.max memory/memory.limit_in_bytes').read()"_s));
        QCOMPARE(protection.mechanisms.contains(u"memory_cap"),
            cap.contains(QString::number(768 << 20)));
    }

    void whatTheEngineDropsIsNotClaimed_data()
    {
        QTest::addColumn<QByteArray>("dropped");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("caps") << QByteArray("--memory*|--pids-limit=*") << QString();
        QTest::newRow("read-only root") << QByteArray("--read-only") << u"/ is writable"_s;
        QTest::newRow("capabilities") << QByteArray("--cap-drop=*") << u"privileges"_s;
    }

    void whatTheEngineDropsIsNotClaimed()
    {
        if (!m_hasPodman)
            ASSAY_SKIP_WITHOUT("Podman");
        QFETCH(QByteArray, dropped);
        QFETCH(QString, refusal);
        standIn(u"podman"_s,
            "for word; do shift; case $word in " + dropped + ") ;;\n"
                + "--cpu-quota=*) echo 'controller `cpu` is not available' >&2; exit 126 ;;\n"
                + "*) set -- \"$@\" \"$word\" ;; esac; done\nexec podman \"$@\"");
        ToolBench bench;
        bench.options.backend = in(m_image.settings()).backend;
        const auto run = bench.start({u"command"_s, {{u"command"_s, u"echo 42"_s}}});
        const QString said = textOf(resultOf(*run));
        QVERIFY2(refusal.isEmpty() ? said == u"42" : said.contains(refusal), qPrintable(said));
        for (const char16_t* cap : {u"memory_cap", u"cpu_cap"})
            QVERIFY(!run->protection().mechanisms.contains(QStringView(cap)));
    }

    void aWritableVolumeOfTheEnginesIsRefused()
    {
        if (!m_hasPodman)
            ASSAY_SKIP_WITHOUT("Podman");
        const QTemporaryDir volume;
        const auto answerWith = [&](const QByteArray& mode) {
            standIn(u"podman"_s,
                "for word; do shift; set -- \"$@\" \"$word\"; [ \"$word\" != run ] || set -- "
                "\"$@\" "
                "'--volume="
                    + QFile::encodeName(volume.path()) + ":/extra:" + mode
                    + "'; done\nexec podman \"$@\"");
            ToolBench bench;
            bench.options.backend = in(m_image.settings()).backend;
            return textOf(bench.command(u"ls -d /extra"_s));
        };
        QCOMPARE(answerWith("ro"), u"/extra");
        QVERIFY(answerWith("rw").contains(u"(/extra is writable)"));
    }

    void oddFolderNamesStayNames()
    {
        if (!m_hasPodman)
            ASSAY_SKIP_WITHOUT("Podman");
        ToolBench bench;
        bench.options.backend = in(m_image.settings()).backend;
        bench.options.files = {bench.path(u"a,readonly=false: \"é\" \\040"_s)};
        writeFile(bench.options.files.dir + u"/note"_s, "kept");
        const QString said = textOf(bench.command(u"cd \"$PROJECT_FILES\"; cat note; rm note"_s));
        QVERIFY2(said.startsWith(u"kept") && said.contains(u"Read-only"), qPrintable(said));
    }

    void isRemovedWhenTheLauncherIsKilled()
    {
        if (!m_hasPodman)
            ASSAY_SKIP_WITHOUT("Podman");
        QTRY_COMPARE_WITH_TIMEOUT(m_image.containers(), QStringList(), patienceMs);
        ToolBench bench;
        bench.options.backend = in(m_image.settings()).backend;
        const auto run = bench.start({u"command"_s, {{u"command"_s, u"echo; sleep 600"_s}}, true});
        QVERIFY(QSignalSpy(run.get(), &ToolRun::output).wait(patienceMs));
        const QStringList names = m_image.containers();
        QCOMPARE(names.size(), 1);
        // A container is named after the launcher that made it.
        const pid_t launcher = names.first().section(u'-', 1, 1).toInt();
        QVERIFY(launcher > 1);
        QCOMPARE(kill(launcher, SIGKILL), 0);
        QTRY_COMPARE_WITH_TIMEOUT(m_image.containers(), QStringList(), patienceMs);
    }
};

ASSAY_SUITE(ContainerTest)
#include "tst_container.moc"
