#include "agent_suite.h"

#include "core/hashing.h"
#include "store/audit_chain.h"
#include "store/privacy.h"

#ifdef Q_OS_LINUX
#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace assay::test {

using namespace script;

/// Every planted value starts with "zq7" and names the place where it was put. Cases that have a
/// row "off" run there with no setting, and must then leak each value.
class PrivacyTest : public AgentSuite {
    Q_OBJECT

    enum Setting { Off, Hidden, SchemaOnly };

    static QByteArray people()
    {
        return "zq7preamble\n\nname,email,score\nAda,zq7first@example.org,1\n"
               "Bo,zq7second@example.org,2\nCy,zq7second@example.org,4\nTotal,zq7footer,7\n";
    }

    /// Python that sets `found` to the planted values in whatever it sees of the project. It
    /// reads bytes, so it would find a column that was only left out of the schema.
    static QString search()
    {
        return uR"(import os, re, pathlib
walked = os.walk(pathlib.Path.cwd().parents[2])
folders = [".", load.__self__._folder, *(folder for folder, _, _ in walked)]
files = [each for folder in folders for each in pathlib.Path(folder).iterdir()]
text = b" ".join(each.read_bytes() for each in files if each.is_file()).decode("latin-1")
found = " ".join(sorted(set(re.findall("zq" + "7[a-z]+", text))))
)"_s;
    }

    static void addSettings()
    {
        QTest::addColumn<int>("setting");
        QTest::newRow("off") << int(Off);
        QTest::newRow("hidden") << int(Hidden);
        QTest::newRow("schema only") << int(SchemaOnly);
    }

    Privacy& privacy() { return m_project->tables().privacy(); }

    void apply(int setting)
    {
        if (setting == Hidden)
            QCOMPARE(errorText(privacy().hide(u"people"_s, {u"email"_s})), QString());
        if (setting == SchemaOnly)
            QCOMPARE(errorText(privacy().setSchemaOnly(true)), QString());
        m_requestsBefore = m_server.bodies().size();
    }

    /// Every request since the setting was applied, as it went out.
    QString sent() { return QString::fromUtf8(m_server.bodies().mid(m_requestsBefore).join('\n')); }

    void expect(int setting, const QStringList& planted)
    {
        const QString all = sent();
        QVERIFY(!all.isEmpty());
        for (const QString& value : planted)
            QVERIFY2(all.contains(value) == (setting == Off), qPrintable(value + u" in "_s + all));
        QCOMPARE(all.contains(u"zq7"), setting == Off);
    }

    void settleTables()
    {
        TableLibrary& tables = m_project->tables();
        QVERIFY(eventually([&] { return tables.pending().isEmpty(); }));
        tables.profileTables();
        QVERIFY(eventually([&] { return !tables.isProfiling(); }));
    }

    void saveAsTable(
        const QString& name, const QString& path, const QJsonArray& columns, int era = 0)
    {
        m_project->tables().deriveTable(name,
            {{u"type"_s, u"explore.save"_s}, {u"view"_s, QJsonObject()}, {u"columns"_s, columns}},
            path, {}, era);
        settleTables();
    }

    QString pathOf(const QString& table)
    {
        return m_project->tables().tablePath(*m_project->tables().table(table));
    }

    QList<QJsonObject> audited(const QString& kind)
    {
        QList<QJsonObject> found;
        for (const AuditEntry& entry : must(AuditChain::read(m_project->project().dir())).entries) {
            if (entry.json()[u"kind"] == kind)
                found.append(entry.json()[u"data"].toObject());
        }
        return found;
    }

    qsizetype m_requestsBefore = 0;

private slots:
    void codeCannotPrintEncodeRaiseOrPlotThem_data()
    {
        addSettings();
#ifdef Q_OS_LINUX
        if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION)
            >= 3) {
            QTest::newRow("off, Landlock") << int(Off);
            QTest::newRow("hidden, Landlock") << int(Hidden);
        }
#endif
    }

    void codeCannotPrintEncodeRaiseOrPlotThem()
    {
        QFETCH(int, setting);
        Runtime runtime = must(Runtime::locate());
        const bool reduced = QByteArray(QTest::currentDataTag()).endsWith("Landlock");
        if (reduced)
            runtime.bubblewrap.clear();
        beginWith(runtime);
        putTable(u"people"_s, people());
        apply(setting);
        const QStringList steps{u"load('people')"_s, search() + u"print('found:', found)"_s,
            u"import base64\nprint(base64.b64encode(found[:6].encode()), found.encode().hex())"_s,
            u"import sys, warnings\nprint(found[::-1], file=sys.stderr)\nwarnings.warn(found.upper())"_s,
            u"raise type(found[:8] or 'E', (Exception,), {})(found.title())"_s,
            u"if found:\n    plt.figure(figsize=(3, 1)).text(0, 0, found)"_s,
            u"chart(pd.DataFrame({'x': ['chart' + found], 'y': [1]}), 'x', 'y', kind='bar')"_s,
            u"x = 1\nload('people', columns=['emial'])"_s};
        QList<QJsonObject> calls;
        for (const QString& code : steps)
            calls.append(runPython(code));
        QCOMPARE(ask(u"Go."_s, {reply(calls), answer(u"Done."_s)}), u"done"_s);

        expect(setting,
            {u"found: zq7first"_s, QString::fromLatin1(QByteArray("zq7fir").toBase64()),
                QString::fromLatin1(QByteArray("zq7first").toHex()), u"tsrif7qz"_s, u"ZQ7FIRST"_s,
                u"zq7first: Zq7First"_s, u"image/png"_s, u"chartzq7first"_s});
        QCOMPARE(sent().contains(u"Ada"), setting != SchemaOnly);
        // The search ran to its end, and the user sees all that the kernel has.
        QCOMPARE(outputOf(step(1)), setting == Hidden ? u"found:" : u"found: zq7first zq7second");
        VERIFY_HAS(outputOf(step(0)), u"Ada");
        if (setting == SchemaOnly) {
            VERIFY_HAS(told(), u"Status: error. Exception: other, at line 1.");
            VERIFY_HAS(told(), u"Status: error. Exception: LookupError, at line 2.");
            QCOMPARE(told().count(u"Status: ok."), 6);
        }
        QCOMPARE(audited(u"step"_s).size(), steps.size());
        QCOMPARE(audited(u"step"_s)[0][u"code_sha256"], sha256(steps[0].toUtf8()));
        QCOMPARE(audited(u"step"_s)[0][u"by"], u"claude"_s);
        QVERIFY(!reduced || audited(u"step"_s)[0][u"backend"] == u"landlock"_s);
        QCOMPARE(audited(u"privacy"_s).size(), setting == Off ? 0 : 1);
    }

    void nothingMadeBeforeBringsThemBack_data() { addSettings(); }
    void nothingMadeBeforeBringsThemBack()
    {
        QFETCH(int, setting);
        begin(Sandbox::Real);
        putTable(u"people"_s, people());
        ask(u"Who is zq7question?"_s,
            {python(u"kept = 'zq7literal'\nframe = load('people')\n"
                    "open('old.txt', 'w').write('zq7file')\nframe[['email']].add_prefix('c')"_s),
                answer(u"It is zq7answer."_s)});
        const QString result = m_chat->resultPath(step(0), 0);
        saveAsTable(u"from_result"_s, result, {0});
        QCOMPARE(run(u"print('zq7' + 'output') # zq7code"_s), u"zq7output");
        apply(setting);
        saveAsTable(u"from_result_later"_s, result, {0});
        const QString workspace = m_chat->kernel().workspaceDir();
        QCOMPARE(m_chat->variables().isEmpty(), setting == Hidden);

        // Opening it again makes a kernel replay whatever it may.
        reopen();
        const QString probe
            = search() + u"print(found, globals().get('kept'), globals().get('frame'))"_s;
        QCOMPARE(ask(u"Look."_s, {python(probe), answer(u"Seen."_s)}), u"done"_s);
        expect(setting,
            {u"zq7question"_s, u"zq7answer"_s, u"zq7literal"_s, u"zq7file"_s, u"zq7output"_s,
                u"zq7code"_s, u"zq7second"_s});
        QCOMPARE(outputOf(step(2)) == u"None None", setting == Hidden);
        QCOMPARE(m_chat->kernel().workspaceDir(), workspace);
        QCOMPARE(itemsOf(Item::Kind::Notice).size(), setting == Off ? 0 : 1);
        if (setting == Off)
            return;
        VERIFY_HAS(itemsOf(Item::Kind::Notice).first().text, u"cannot be recalled");
        QVERIFY(QFile::exists(QFileInfo(workspace).path() + u"/workspace/old.txt"_s));

        // Neither an old step that is run again nor a summary tells of the time before.
        QCOMPARE(complete(m_chat->rerunStep(step(1).id, u"print('zq7edited')"_s)), QString());
        const QJsonObject tooLong = httpError(413, u"request_too_large"_s, u"Too large"_s);
        QCOMPARE(ask(u"And?"_s, {tooLong, answer(u"Notes."_s), answer(u"Ok."_s)}), u"done"_s);
        VERIFY_HAS(sent(), u"assay_record");
        expect(setting, {});
    }

    void theTitleOfAnOldStepIsNotSent_data() { addSettings(); }
    void theTitleOfAnOldStepIsNotSent()
    {
        QFETCH(int, setting);
        begin(Sandbox::Real);
        putTable(u"people"_s, people());
        const QString code = u"import os\nos.urandom(8)"_s;
        QCOMPARE(complete(m_chat->runBuiltIn(u"About zq7title"_s, code)), QString());
        apply(setting);
        QCOMPARE(complete(m_chat->rerunStep(step(0).id, code)), QString());
        m_chat->kernel().retire();
        QCOMPARE(run(u"1"_s), u"1");
        VERIFY_HAS(itemsOf(Item::Kind::Notice).last().text, u"different result");
        nextBriefing();
        expect(setting, {u"zq7title"_s});
    }

    void replaysAndTheirLimitsAreAudited()
    {
        begin(Sandbox::Real);
        Profile custom = Profile::custom();
        custom.seconds = 2;
        m_services->settings.setCustomProfile(custom.toJson());
        QVERIFY(m_chat->setProfile(custom));
        run(u"import os\nframe = pd.DataFrame({'a': [1]})\nwhile os.path.exists('again'): pass"_s);
        writeFile(m_chat->kernel().workspaceDir() + u"/again"_s, {});
        m_chat->kernel().retire();
        QCOMPARE(complete(m_chat->openVariable(u"frame"_s)), QString());
        QCOMPARE(audited(u"step"_s).value(1)[u"replayed"], 1);
        QCOMPARE(audited(u"limit"_s).value(0)[u"limit"], u"time"_s);
    }

    void tablesAreDescribedWithoutThem_data() { addSettings(); }
    void tablesAreDescribedWithoutThem()
    {
        QFETCH(int, setting);
        begin(Sandbox::Real);
        QByteArray csv = people();
        for (int row = 0; row < 120; ++row) {
            const QByteArray email = row % 2 ? "zq7common" : "zq7rare" + QByteArray::number(row);
            csv.insert(csv.indexOf("Total"), "Di," + email + ",0\n");
        }
        putTable(u"people"_s, csv);
        saveAsTable(u"saved_before"_s, pathOf(u"people"_s), {1, 2});
        QVERIFY(m_project->tables().setColumnDescription(u"people"_s, u"score"_s, u"Points"_s));
        apply(setting);
        saveAsTable(u"saved_after"_s, pathOf(u"people"_s), {0, 1});
        putTable(u"same_file"_s, csv);
        QCOMPARE(ask(u"Go."_s, {reply({lookUp()}), answer(u"Done."_s)}), u"done"_s);
        expect(setting, {u"zq7first"_s, u"zq7preamble"_s, u"zq7footer"_s});
        QCOMPARE(told().contains(u"most common \"zq7common\""), setting == Off);
        QCOMPARE(told().contains(u"email"), setting != Hidden);
        QCOMPARE(told().contains(u"from 0 to 4"), setting != SchemaOnly);
        QCOMPARE(sent().contains(u"123 rows"), setting != SchemaOnly);
        VERIFY_HAS(told(), u"\"score\" integer (the user's description: \"Points\")");

        putTable(u"people"_s, "name,email,score\nAda,zq7refreshed,1\n");
        nextBriefing();
        putTable(u"people"_s, "name,contact,score\nAda,zq7moved,1\n");
        QVERIFY(m_project->tables().rename(u"people"_s, u"staff"_s));
        nextBriefing();
        QVERIFY(m_project->tables().remove(u"staff"_s));
        putTable(u"people"_s, "name,contact,score\nAda,zq7again,1\n");
        show(must(m_project->newConversation(Profile::standard())));
        nextBriefing();
        expect(setting, {u"zq7refreshed"_s, u"zq7moved"_s, u"zq7again"_s});
    }

    void otherConversationsAndBranchesStartAfresh_data() { addSettings(); }
    void otherConversationsAndBranchesStartAfresh()
    {
        QFETCH(int, setting);
        begin(Sandbox::Real);
        putTable(u"people"_s, people());
        const auto view = must(AttachedView::describe(
            {{u"table"_s, u"people"_s}, {u"description"_s, u"email is zq7filter"_s}}));
        ask(u"First."_s, {answer(u"zq7branch"_s)});
        m_server.enqueue({reply({text(u"zq7cut"_s)}, {{u"stop_reason"_s, u"max_tokens"_s}})});
        QCOMPARE(outcomeOf(m_chat->ask(u"Second."_s, view)), u"cut"_s);
        Conversation* const earlier = m_chat;
        show(must(m_project->newConversation(Profile::standard())));
        apply(setting);

        show(earlier);
        const qint64 second = itemsOf(Item::Kind::Question).last().eventId;
        if (setting != Off) {
            VERIFY_HAS(errorText(m_chat->resume()), u"Ask the question again");
            VERIFY_HAS(errorText(m_chat->ask(u"These?"_s, view)), u"attach it again");
        }
        m_server.enqueue({answer(u"Again."_s)});
        QCOMPARE(outcomeOf(m_chat->askInstead(second, u"Second."_s)), u"done"_s);
        const qint64 retried = itemsOf(Item::Kind::Question).last().eventId;
        QCOMPARE(m_chat->journal().alternativesTo(retried), QList<qint64>({second, retried}));
        QCOMPARE(m_chat->journal().alternativesTo(second), QList<qint64>({second, retried}));
        QVERIFY(m_chat->showBranchOf(second));
        nextBriefing();
        expect(setting, {u"zq7branch"_s, u"zq7filter"_s, u"zq7cut"_s, u"zq7first"_s});
    }

    void looseningKeepsTheHistoryAndTellsTheRest()
    {
        begin(Sandbox::Real);
        putTable(u"people"_s, people());
        apply(Hidden);
        apply(SchemaOnly);
        QCOMPARE(run(u"print(*load('people')) # zq7code"_s), u"name score");
        VERIFY_HAS(nextBriefing(), u"Schema-only mode is on");
        QVERIFY(privacy().setSchemaOnly(false));
        VERIFY_HAS(nextBriefing(), QRegularExpression(u"(?s)mode is off.*Ada"_s));
        expect(Hidden, {});

        QVERIFY(privacy().show(u"people"_s, {u"email"_s}));
        VERIFY_HAS(nextBriefing(), u"zq7first");
        QCOMPARE(sentBlocks(u"thinking"_s).size(), 2);
        QCOMPARE(run(u"print(*load('people'))"_s), u"name email score");
    }

    void nothingChangesInMidTurn()
    {
        begin(Sandbox::Missing);
        m_server.enqueue({reply({text(u"A slow answer."_s)}, {{u"stall_after"_s, 1}})});
        const Result<> asked = m_chat->ask(u"Go."_s);
        VERIFY_HAS(errorText(privacy().setSchemaOnly(true)), u"at work");
        QCOMPARE(privacy().settings(), PrivacySettings());
        QVERIFY(eventually([this] { return m_server.stalled() == 1; }));
        m_server.release();
        QCOMPARE(outcomeOf(asked), u"done"_s);
        QVERIFY(privacy().setSchemaOnly(true));
    }

    void foldersNeedConsentWhileAnythingIsHidden()
    {
        begin(Sandbox::Real);
        putTable(u"people"_s, people());
        const QString folder = QFileInfo(m_dir->path()).canonicalFilePath() + u"/extra"_s;
        QVERIFY(QDir().mkpath(folder));
        writeFile(folder + u"/canary.txt"_s, "canary");
        Profile custom = Profile::custom();
        custom.folders = {folder};
        custom.seconds = 1;
        m_services->settings.setCustomProfile(custom.toJson());
        QVERIFY(m_chat->setProfile(custom));
        const QString read = u"print(open('%1/canary.txt').read())"_s.arg(folder);
        QCOMPARE(run(read), u"canary");

        apply(Hidden);
        QCOMPARE(m_chat->withheldFolders(), QStringList{folder});
        VERIFY_HAS(run(read), QRegularExpression(u"^(FileNotFound|Permission)Error$"_s));
        const QString project = m_project->project().dir();
        QVERIFY(privacy().allowFolders({folder, project, m_dir->path()}));
        QCOMPARE(privacy().mountable({m_dir->path(), project, folder}), QStringList{folder});
        QCOMPARE(run(read), u"canary");

        run(u"while True: pass"_s);
        QCOMPARE(audited(u"limit"_s).value(0)[u"limit"], u"time"_s);
        QCOMPARE(audited(u"profile"_s).size(), 3);
        QVERIFY(privacy().hide(u"people"_s, {u"name"_s}));
        QCOMPARE(m_chat->kernel().profile().folders, QStringList());
    }

    void secretsAreMaskedInSamplesAndOutputs()
    {
        begin(Sandbox::Real);
        // In two parts, so that no scanner takes this file for a leak.
        const QByteArray token = "ghp"_ba + "_a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8";
        putTable(u"logins"_s, "user,note,password\nAda," + token + ",zq7password\n");
        settleTables();
        const QString note = u"note = load('logins').note[0]\n"_s;
        ask(u"Go."_s,
            {reply({lookUp(), runPython(note + u"print('.' * 5990, note, '.' * 9000)"_s),
                 runPython(u"raise ValueError(note)"_s)}),
                answer(u"Done."_s)});
        m_requestsBefore = 0;
        VERIFY_HAS(sent(), u"Ada");
        VERIFY_HAS(told(), u"ValueError: [masked token]");
        VERIFY_LACKS(sent(), u"ghp_");
        VERIFY_LACKS(sent(), u"zq7password");
        VERIFY_HAS(outputOf(step(0)), QString::fromLatin1(token));
    }
};

} // namespace assay::test

using assay::test::PrivacyTest;
ASSAY_SUITE(PrivacyTest)
#include "tst_privacy.moc"
