#include "execution/kernel_output.h"
#include "session.h"
#include "support/suite.h"
#include "tool_bench.h"

#include <QJsonArray>
#include <QSignalSpy>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class ToolsTest : public QObject {
    Q_OBJECT

    using Status = StepResult::Status;
    using Change = FileChange::Kind;

    static ToolRequest shell(const QString& text, bool inBackground = false)
    {
        return {u"command"_s, {{u"command"_s, text}}, inBackground};
    }

private slots:
    void commandReportsStreamsExitCodeAndFiles()
    {
        const ToolBench bench;
        writeFile(bench.path(u"temporary/old"_s), "x");
        const StepResult result = bench.command(
            u"cat; rm old; python -c 'import duckdb; print(6 * 7)' | tee \"$PROJECT_FILES/a b\"; "
            "sleep 600 & echo no >&2; exit 3"_s);
        QCOMPARE(textOf(result), u"42\nno"_s);
        QCOMPARE(result.outputs.last().kind, Output::Kind::Stderr);
        QCOMPARE(result.status, Status::Error);
        QCOMPARE(result.exitCode, 3);
        const QList<FileChange> files{
            {Change::Made, true, u"a b"_s, 3}, {Change::Removed, false, u"old"_s, 0}};
        QCOMPARE(result.files, files);
        QCOMPARE(result.fileCount, 2);
    }

    void callsRunSideBySide()
    {
        const ToolBench bench;
        const auto waiting = bench.start(shell(u"until [ -e go ]; do sleep 0.05; done; cat go"_s));
        QSignalSpy finished(waiting.get(), &ToolRun::finished);
        QCOMPARE(bench.call(u"write"_s, R"({"path": "go", "content": "on"})").status, Status::Ok);
        QTRY_COMPARE_WITH_TIMEOUT(finished.size(), 1, patienceMs);
        QCOMPARE(textOf(finished[0][0].value<StepResult>()), u"on"_s);
        QVERIFY(waiting->protection().isActive());
    }

    void stoppingEndsEveryDescendant()
    {
        const ToolBench bench;
        const auto run = bench.start(shell(u"trap '' INT; setsid flock held sh -c "
                                           "'echo holding; sleep 600' & sleep 600"_s));
        QVERIFY(QSignalSpy(run.get(), &ToolRun::output).wait(patienceMs));
        const QString probe = u"flock -n held true"_s;
        QCOMPARE(bench.command(probe).exitCode, 1);
        run->interrupt();
        const StepResult result = resultOf(*run);
        QCOMPARE(result.status, Status::Cancelled);
        QVERIFY(!result.exitCode);
        QCOMPARE(bench.command(u"flock -w 20 held true"_s).exitCode, 0);
    }

    void stoppingAtOnceRunsNothing()
    {
        const ToolBench bench;
        const auto run = bench.start(shell(u"touch ran"_s));
        run->interrupt();
        QCOMPARE(resultOf(*run).status, Status::Cancelled);
        QCOMPARE(bench.contents(u"temporary/ran"_s), "(missing)");
    }

    void backgroundHasMoreTimeAndKeepsTheTail()
    {
        ToolBench bench;
        bench.options.profile.outputBytes = 1 << 20;
        const QString flood = u"seq 1000000"_s;
        QCOMPARE(bench.command(flood).limit, Limit::Output);
        const auto run = bench.start(shell(flood, true));
        const StepResult result = resultOf(*run);
        QCOMPARE(result.status, Status::Ok);
        const QString text = textOf(result);
        QVERIFY(text.startsWith(u"1\n2\n") && text.endsWith(u"999999\n1000000"));
        QVERIFY(text.contains(u"characters left out"));
        QCOMPARE(run->protection().limits.seconds, 600);

        bench.options.profile.seconds = 0.3;
        QCOMPARE(bench.command(u"sleep 600"_s).status, Status::Timeout);
        bench.options.profile.seconds = 10'000;
        QCOMPARE(ToolRun::backgroundSeconds(bench.options.profile), 86'400);
    }

    void memoryLimitCountsAChild()
    {
        ToolBench bench;
        bench.options.profile.memoryBytes = 64 << 20;
        const QString take = u"python -c 'import time; a = b\"x\" * (%1 << 20); time.sleep(%2)'"_s;
        QCOMPARE(bench.command(take.arg(8).arg(0)).status, Status::Ok);
        const StepResult result = bench.command(take.arg(128).arg(600));
        QCOMPARE(result.status, Status::Memory);
        QVERIFY2(result.message.endsWith(u"profile (64 MB)."), qPrintable(result.message));
    }

    void fileToolsWorkWithoutChildProcesses_data()
    {
        QTest::addColumn<bool>("isReduced");
        QTest::newRow("restricted") << false;
        if (hasLandlock())
            QTest::newRow("landlock") << true;
    }

    void fileToolsWorkWithoutChildProcesses()
    {
        QFETCH(bool, isReduced);
        ToolBench bench;
        if (isReduced)
            bench.runtime = landlockRuntime();
        else
            bench.options.profile = *Profile::named(u"restricted"_s);
        bench.call(u"write"_s, R"({"path": "a/b.sql", "content": "one\n"})");
        const StepResult edited
            = bench.call(u"edit"_s, R"({"path": "a/b.sql", "old_text": "one", "new_text": "two"})");
        QVERIFY2(
            edited.facts[u"diff"].toString().endsWith(u"-one\n+two\n"), qPrintable(textOf(edited)));
        QCOMPARE(textOf(bench.call(u"grep"_s, R"({"pattern": "tw"})")), u"a/b.sql:1:two"_s);
        QCOMPARE(bench.call(u"info"_s, "{}").facts[u"temporary"].toObject()[u"bytes"], 4);

        const StepResult refused = bench.command(u"true"_s);
        QCOMPARE(refused.status, Status::Error);
        QCOMPARE(refused.error.name, u"ToolError"_s);
        QCOMPARE(refused.error.message.contains(u"Restricted"), !isReduced);
        QCOMPARE(refused.message.contains(u"Restricted"), !isReduced);
    }

    void persistentWorkspaceIsWrittenOnlyWhenGranted()
    {
        ToolBench bench;
        const QByteArray write = R"({"workspace": "persistent", "path": "n", "content": "1"})";
        bench.options.files.writable = false;
        QCOMPARE(bench.call(u"write"_s, write).message,
            u"The persistent workspace is read-only to code."_s);
        QCOMPARE(bench.command(u"touch \"$PROJECT_FILES/n\""_s).exitCode, 1);
        QCOMPARE(bench.contents(u"persistent/n"_s), "(missing)");
        bench.options.files.writable = true;
        QCOMPARE(bench.call(u"write"_s, write).status, Status::Ok);
        QCOMPARE(bench.contents(u"persistent/n"_s), "1");
        bench.options.files = {};
        QVERIFY(bench.call(u"write"_s, write).message.contains(u"no access"));
    }

    void commitWithASecretIsRefused()
    {
        ToolBench bench;
        // The user's own folder forbids Unix sockets, which the check must do without.
        bench.options.files.isUsersOwn = true;
        writeFile(bench.path(u"temporary/q.sql"_s), "select 1\n");
        const StepResult clean = bench.command(u"git init -q; git add .; git commit -qm one"_s);
        QVERIFY2(clean.status == Status::Ok, qPrintable(textOf(clean)));
        writeFile(bench.path(u"temporary/q.sql"_s), "select 1\n-- 😀😀\n-- CANARY-SECRET\n\n\n");
        const StepResult refused = bench.call(u"git"_s, R"({"arguments": ["commit", "-am", "2"]})");
        QCOMPARE(
            refused.message, u"The commit was refused, because line 3 of “q.sql” holds a token."_s);
        QVERIFY(!(textOf(refused) + refused.error.message).contains(u"CANARY"));

        ToolRun unchecked(bench.runtime, bench.options, nullptr);
        unchecked.start(shell(u"git commit -am 2"_s));
        QVERIFY(resultOf(unchecked).message.contains(u"could not be checked"));
        QCOMPARE(textOf(bench.command(u"git log --format='%s %an'"_s)), u"one Assay"_s);
    }

    void nodeRunsWithinStandardLimits()
    {
        const ToolBench bench;
        if (bench.call(u"info"_s, "{}").facts[u"node"].isNull())
            QSKIP("Node.js is not installed.");
        const QString code = u"import fs from 'node:fs'; let kept;\n"
                             "for (let i = 0; i < 100; i++) kept = new Array(1e6).fill(i);\n"
                             "await fs.promises.writeFile('n', ''); console.log(kept[0])"_s;
        const StepResult result = resultOf(*bench.start({u"node"_s, {{u"code"_s, code}}}));
        QCOMPARE(textOf(result), u"99"_s);
        QCOMPARE(result.fileCount, 1);
    }

    void sandboxThatCannotStartSaysWhy()
    {
        ToolBench bench;
        bench.options.workspaceDir += u"-gone"_s;
        const auto run = bench.start({u"info"_s});
        QVERIFY(resultOf(*run).message.contains(u"temporary-gone"));
        QVERIFY(!run->protection().isActive());
    }

    void kernelReportsAndSkipsPersistentWrites()
    {
        const ToolBench bench;
        Kernel kernel(bench.runtime, bench.options);
        QSignalSpy finished(&kernel, &Kernel::finished);
        const QString code = u"import os\nprint(1, file=open(os.environ['PROJECT_FILES'] + '/log', "
                             "'a'))\nopen('t', 'w').close()"_s;
        kernel.execute({.code = code});
        kernel.execute({.code = code, .skipped = {1}});
        QTRY_COMPARE_WITH_TIMEOUT(finished.size(), 2, patienceMs);
        const auto first = finished[0][0].value<StepResult>();
        QCOMPARE(first.persistentStatements, QList<int>{1});
        QCOMPARE(first.fileCount, 2);
        QCOMPARE(finished[1][0].value<StepResult>().statements, 3);
        QCOMPARE(bench.contents(u"persistent/log"_s), "1\n");
    }

    void reportedPathsMustBePlain()
    {
        QJsonArray files;
        for (const char* path : {"a/..b/c.txt", "", "/a", "../a", "a/../b", "a/..", "./a", "a//b",
                 "a/", "a\nb", "a\u202egnp.exe"})
            files.append(QJsonObject{{u"kind"_s, u"made"_s}, {u"path"_s, QString::fromUtf8(path)}});
        StepResult result;
        readDone({{u"files"_s, files}, {u"statements"_s, 2},
                     {u"persistent_statements"_s, QJsonArray{-1, 0, 0, 2, 3}}},
            result);
        QCOMPARE(result.files.size(), 1);
        QCOMPARE(result.files[0].path, u"a/..b/c.txt"_s);
        QCOMPARE(result.persistentStatements, (QList<int>{0, 2}));
    }
};

ASSAY_SUITE(ToolsTest)
#include "tst_tools.moc"
