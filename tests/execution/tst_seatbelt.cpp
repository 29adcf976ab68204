#include "launcher/macos/seatbelt_profile.h"
#include "session.h"
#include "support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

/// Reads the profile that macOS would be given. Only a Mac can show that it is enforced.
class SeatbeltTest : public QObject {
    Q_OBJECT

    struct Invocation {
        QStringList arguments;
        QString profile;
        QHash<QString, QString> parameters;
        QStringList rules;

        /// The parameters' values in the rules that allow `operation` on a whole folder.
        QStringList granted(const QString& operation) const
        {
            static const QRegularExpression grant(
                uR"re(^\(allow ([^(]+) \(subpath \(param "(\w+)"\)\)\)$)re"_s);
            QStringList paths;
            for (const QString& rule : rules) {
                if (const auto match = grant.match(rule); match.captured(1).contains(operation))
                    paths.append(parameters.value(match.captured(2)));
            }
            return paths;
        }
    };

    /// The top-level forms. Whatever is unbalanced or left over makes a last, malformed one.
    static QStringList formsOf(const QString& profile)
    {
        QStringList forms{QString()};
        int depth = 0;
        for (const QChar c : profile) {
            forms.last() += c;
            depth += int(c == u'(') - int(c == u')');
            if (c == u')' && depth == 0) {
                forms.last() = forms.last().simplified();
                forms.append(QString());
            }
        }
        if (forms.last().trimmed().isEmpty())
            forms.removeLast();
        return forms;
    }

    static Invocation invocationOf(const launcher::Policy& policy, int proxyPort = 0)
    {
        Invocation made;
        for (const std::string& word : launcher::seatbeltCommand(policy, "/scratch", proxyPort))
            made.arguments.append(QString::fromStdString(word));
        const qsizetype option = made.arguments.indexOf(u"-p"_s);
        for (const QString& word : made.arguments.sliced(1, option - 1))
            made.parameters.insert(word.section(u'=', 0, 0).sliced(2), word.section(u'=', 1));
        made.profile = made.arguments.at(option + 1);
        made.rules = formsOf(made.profile);
        return made;
    }

    const launcher::Policy m_kernel{.command = {"/runtime/python", "-p", "two words"},
        .readOnly = {"/runtime", "/tables"},
        .workspace = "/space"};

private slots:
    void runsTheCommandUnchanged()
    {
        const QStringList arguments = invocationOf(m_kernel).arguments;
        QCOMPARE(arguments.first(), u"/usr/bin/sandbox-exec"_s);
        QCOMPARE(arguments.last(4),
            QStringList({u"--"_s, u"/runtime/python"_s, u"-p"_s, u"two words"_s}));
    }

    void deniesFirstAndLast()
    {
        const QStringList rules = invocationOf(m_kernel).rules;
        QCOMPARE(rules.first(2), QStringList({u"(version 1)"_s, u"(deny default)"_s}));
        QVERIFY(rules.at(2).startsWith(u"(deny process-info* "));
        QCOMPARE(rules.last(2),
            QStringList({u"(deny system-fcntl (fcntl-command 80 110))"_s,
                u"(deny mach-lookup (xpc-service-name-prefix \"\"))"_s}));
    }

    void allowsOnlyKnownOperationsEachWithAFilter()
    {
        const QStringList known
            = u"signal process-info* process-exec file-read* "
              "file-read-metadata file-map-executable file-write* "
              "file-write-data sysctl-read mach-lookup ipc-posix-shm"_s.split(u' ');
        const QRegularExpression filtered(uR"(^\(allow ([^()]+) \(.+\)\)$)"_s);
        const Invocation kernel = invocationOf(m_kernel);
        for (const QString& rule : kernel.rules.sliced(1)) {
            if (rule.startsWith(u"(deny ") || rule == u"(allow ipc-posix-sem)")
                continue;
            for (const QString& operation : filtered.match(rule).captured(1).split(u' '))
                QVERIFY2(known.contains(operation), qPrintable(rule));
        }
        QCOMPARE(kernel.profile.count(u"global-name"), 1);
        for (const auto& absent : {"/Users"_L1, "/private/tmp"_L1, "/private/var/folders"_L1,
                 "(subpath \"/\")"_L1, "kern.proc"_L1, "regex"_L1})
            QVERIFY2(!kernel.profile.contains(absent), absent.data());
    }

    void writesOnlyWhereNothingRuns()
    {
        const Invocation kernel = invocationOf(m_kernel);
        const QStringList shared{u"/runtime"_s, u"/tables"_s};
        const QStringList writable{u"/scratch"_s, u"/space"_s};
        QCOMPARE(kernel.granted(u"file-read*"_s), shared + writable);
        QCOMPARE(kernel.granted(u"process-exec"_s), shared);
        QCOMPARE(kernel.granted(u"file-write*"_s), writable);
        QCOMPARE(kernel.rules.filter(u"file-write"_s).size(), writable.size() + 1);
        QVERIFY(kernel.profile.contains(
            u"file-write-data (literal \"/dev/null\") (literal \"/dev/zero\"))"));
    }

    void everyFolderCanBeReached()
    {
        const Invocation kernel = invocationOf(m_kernel);
        QCOMPARE(kernel.parameters.size(), 4);
        for (const QString& name : kernel.parameters.keys()) {
            QVERIFY(kernel.rules.contains(
                u"(allow file-read-metadata (path-ancestors (param \"%1\")))"_s.arg(name)));
        }
    }

    void onlyTheDataServiceMayStatOtherFiles()
    {
        const Invocation service = invocationOf({.command = {"/python"}});
        QCOMPARE(service.granted(u"file-write*"_s), QStringList{u"/scratch"_s});
        QVERIFY(service.rules.contains(u"(allow file-read-metadata (vnode-type REGULAR-FILE))"));
        QVERIFY(!invocationOf(m_kernel).profile.contains(u"vnode-type"));
    }

    void theOnlyNetworkIsTheProxysPort()
    {
        QCOMPARE(invocationOf(m_kernel).rules.filter(u"network"_s), QStringList());
        QCOMPARE(invocationOf(m_kernel, 4711).rules.filter(u"network"_s),
            QStringList{u"(allow network-outbound (remote tcp \"localhost:4711\"))"_s});
    }

    void pathsNeverEnterTheProfile()
    {
        for (const char* odd : {"/a b\")) (allow default) ;", "/a=b\\", "/売上\n$HOME"}) {
            launcher::Policy policy = m_kernel;
            policy.readOnly.back() = policy.workspace = odd;
            const Invocation made = invocationOf(policy);
            QCOMPARE(made.profile, invocationOf(m_kernel).profile);
            QCOMPARE(made.granted(u"file-write*"_s).last(), QString::fromUtf8(odd));
        }
    }

    void aBundleSharesOnlyItsPython()
    {
        const QTemporaryDir dir;
        const QString contents
            = QDir(dir.path()).canonicalPath() + u"/My Apps/Assay.app/Contents"_s;
        const QString runtimeDir = contents + u"/Resources/runtime"_s;
        const QString pythonDir = contents + u"/Resources/python"_s;
        writeScript(contents + u"/MacOS/assay-sandbox"_s, {});
        writeFile(pythonDir + u"/run.py"_s, {});
        QVERIFY(Runtime::locateFrom(contents + u"/MacOS"_s).error().text().contains(runtimeDir));

        writeScript(runtimeDir + u"/bin/python"_s, {});
        const Result<Runtime> runtime = Runtime::locateFrom(contents + u"/MacOS/"_s);
        QVERIFY(runtime);
        QCOMPARE(runtime->launcher, contents + u"/MacOS/assay-sandbox"_s);
        QCOMPARE(runtime->python, runtimeDir + u"/bin/python"_s);

        launcher::Policy policy{.command = {runtime->python.toStdString()}};
        for (const QString& path : runtime->readablePaths())
            policy.readOnly.push_back(path.toStdString());
        QCOMPARE(
            invocationOf(policy).granted(u"process-exec"_s), QStringList({runtimeDir, pythonDir}));
    }

    void aBundleRunsAStep()
    {
        const QTemporaryDir dir;
        const QString contents = dir.filePath(u"Assay.app/Contents"_s);
        const Runtime real = realRuntime();
        QVERIFY(QDir().mkpath(contents + u"/MacOS"_s) && QDir().mkpath(contents + u"/Resources"_s));
        QVERIFY(QFile::link(real.launcher, contents + u"/MacOS/assay-sandbox"_s));
        QVERIFY(QFile::link(real.runtimeDir, contents + u"/Resources/runtime"_s));
        QVERIFY(QFile::link(real.pythonDir, contents + u"/Resources/python"_s));
        const Result<Runtime> runtime = Runtime::locateFrom(contents + u"/MacOS"_s);
        QVERIFY(runtime);
        QCOMPARE(textOf(Session(Profile::standard(), *runtime).run(u"6 * 7"_s)), u"42"_s);
    }
};

ASSAY_SUITE(SeatbeltTest)
#include "tst_seatbelt.moc"
