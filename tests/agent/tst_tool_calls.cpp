#include "agent_suite.h"

#include "store/privacy.h"

using namespace Qt::StringLiterals;

namespace assay::test {

using namespace script;

class ToolCallsTest : public AgentSuite {
    Q_OBJECT

    static QJsonObject editing(const QString& path, const QString& from, const QString& to)
    {
        return toolUse(
            u"edit_file"_s, {{u"path"_s, path}, {u"old_text"_s, from}, {u"new_text"_s, to}});
    }

    static QJsonObject searching(const QString& pattern)
    {
        return toolUse(u"grep_files"_s, {{u"pattern"_s, pattern}});
    }

    QString sent() { return QString::fromUtf8(m_server.bodies().join('\n')); }

private slots:
    void init() { begin(Sandbox::Real); }

    void writesEditsAndReadsBack()
    {
        const QString said = useTools({writing(u"q/top.sql"_s, u"select 1\nfrom a\n"_s),
            editing(u"q/top.sql"_s, u"from a"_s, u"from b"_s), reading(u"q/top.sql"_s),
            toolUse(u"glob_files"_s, {{u"pattern"_s, u"**/*.sql"_s}}), reading(u"../x"_s)});
        QCOMPARE(shape(),
            u"question write_file:done edit_file:done read_file:done glob_files:done "
            "read_file:failed answer done"_s);
        VERIFY_HAS(said, u"from b");
        QCOMPARE(readFile(inWorkspace(u"q/top.sql"_s)), "select 1\nfrom b\n");
        VERIFY_HAS(action(1).facts[u"diff"].toString(), u"-from a\n+from b");
        QCOMPARE(action(0).files.value(0).path, u"q/top.sql"_s);
        QVERIFY(sentBlocks(u"tool_result"_s).last()[u"is_error"].toBool());

        const QList<QJsonObject> entries = audited(u"tool"_s);
        QCOMPARE(entries.size(), 5);
        QCOMPARE(entries[1][u"tool"], u"edit_file"_s);
        QVERIFY(!QJsonDocument(entries[1]).toJson().contains("top.sql"));
    }

    void readsRunTogetherAndWritesAlone()
    {
        QSet<QString> moments;
        connect(&m_chat->transcript(), &Transcript::changed, this, [&] {
            QStringList running;
            for (const Item& item : itemsOf(Item::Kind::Action)) {
                if (item.action.state == Action::State::Running)
                    running.append(item.action.tool.left(1));
            }
            moments.insert(running.join(u""));
        });
        useTools({writing(u"a"_s, u"one"_s), reading(u"a"_s), searching(u"o"_s), reading(u"a"_s),
            writing(u"a"_s, u"two"_s), reading(u"a"_s)});
        m_chat->transcript().disconnect(this);
        QVERIFY(moments.contains(u"rgr"_s));
        for (const QString& moment : std::as_const(moments))
            QVERIFY2(moment == u"w" || !moment.contains(u'w'), qPrintable(moment));
        const QList<QJsonObject> results = sentBlocks(u"tool_result"_s);
        VERIFY_HAS(textIn(results.value(3)[u"content"]), u"one");
        VERIFY_HAS(textIn(results.value(5)[u"content"]), u"two");
    }

    void commandsAreStepsThatNoReplayRepeats()
    {
        const QString said = useTools({runPython(u"x = 2"_s), command(u"echo ran | tee -a log"_s),
            command(u"echo oops >&2; exit 3"_s)});
        VERIFY_HAS(said, u"[Made the temporary file log]");
        VERIFY_HAS(said, u"oops\nExit status: 3.");
        QCOMPARE(step(1).language, u"shell"_s);
        QCOMPARE(audited(u"step"_s).size(), 3);

        reopen();
        QCOMPARE(run(u"print(x, open('log').read())"_s), u"2 ran"_s);
        QCOMPARE(complete(m_chat->rerunStep(step(0).id, u"x = 3"_s)), QString());
        QCOMPARE(complete(m_chat->refreshSteps()), QString());
        QCOMPARE(outputOf(step(3)), u"3 ran"_s);
    }

    void restrictedProfileAllowsFileToolsAlone()
    {
        QVERIFY(m_chat->setProfile(*Profile::named(u"restricted"_s)));
        const QString said = useTools({command(u"touch made"_s), writing(u"a"_s, u"text"_s)});
        VERIFY_HAS(said, u"Restricted");
        QVERIFY(!QFile::exists(inWorkspace(u"made"_s)));
        QVERIFY(QFile::exists(inWorkspace(u"a"_s)));
    }

    void changesWaitForApprovalAndReadsDoNot()
    {
        m_services->settings.setApproveSteps(true);
        writeFile(inWorkspace(u"a"_s), "there");
        QVERIFY(reachApproval({reading(u"a"_s), writing(u"b"_s, u"x"_s), writing(u"c"_s, u"x"_s)}));
        QCOMPARE(
            shape(), u"question read_file:done write_file:awaiting_approval write_file:queued"_s);
        m_chat->decideStep(false);
        QVERIFY(eventually([&] { return action(2).state == Action::State::AwaitingApproval; }));
        m_chat->decideStep(true);
        QCOMPARE(outcomeOf({}), u"done"_s);
        VERIFY_HAS(told(), u"The user declined");
        QVERIFY(!QFile::exists(inWorkspace(u"b"_s)));
        QVERIFY(QFile::exists(inWorkspace(u"c"_s)));
    }

    void inSchemaOnlyModeEachReadWaitsForApproval()
    {
        m_services->settings.setApproveSteps(true);
        QVERIFY(m_chat->privacy().setSchemaOnly(true));
        QVERIFY(reachApproval({reading(u"a"_s), reading(u"b"_s)}));
        m_chat->decideStep(true);
        QVERIFY(eventually([this] { return action(1).state == Action::State::AwaitingApproval; }));
        m_chat->decideStep(false);
        QCOMPARE(outcomeOf({}), u"done"_s);
        QCOMPARE(action(1).state, Action::State::Declined);
    }

    void rerunningACommandKeepsNoVariableOfOldRows()
    {
        putTable(u"sales"_s, "units\n4\n");
        useTools({command(u"true"_s), runPython(u"rows = load('sales')"_s)});
        putTable(u"sales"_s, "units\n4\n5\n");
        QCOMPARE(complete(m_chat->rerunStep(step(0).id, u"true"_s)), QString());
        QCOMPARE(run(u"len(rows)"_s), u"2"_s);
    }

    void stoppingLeavesAHistoryThatGoesOn()
    {
        m_server.enqueue({reply({command(u"echo begun; sleep 600"_s), writing(u"a"_s, u"x"_s)})});
        QVERIFY(m_chat->ask(u"Wait."_s));
        QVERIFY(eventually([&] { return !step(0).liveOutputs.isEmpty(); }));
        m_chat->stop();
        QCOMPARE(outcomeOf({}), u"cancelled"_s);
        QCOMPARE(shape(), u"question step write_file:not_run cancelled"_s);
        VERIFY_HAS(nextBriefing(), u"This call was not run");
    }

    void secretsInFilesAreMasked()
    {
        const QByteArray secret = "ghp_" + QByteArray("a1B2c3D4e5F6").repeated(3);
        writeFile(inWorkspace(u"env"_s), "plain words\nTOKEN=" + secret + '\n');
        useTools({reading(u"env"_s), searching(u"TOKEN"_s), command(u"cat env"_s)});
        QCOMPARE(told().count(u"TOKEN="), 3);
        VERIFY_LACKS(sent(), QLatin1StringView(secret));
        VERIFY_HAS(action(0).output, QLatin1StringView(secret));
    }

    void schemaOnlyModeWithholdsWhatToolsFind_data()
    {
        QTest::addColumn<bool>("schemaOnly");
        QTest::newRow("off") << false;
        QTest::newRow("on") << true;
    }

    void schemaOnlyModeWithholdsWhatToolsFind()
    {
        QFETCH(const bool, schemaOnly);
        QVERIFY(m_chat->privacy().setSchemaOnly(schemaOnly));
        writeFile(inWorkspace(u"a"_s), "zq7read\n");
        writeFile(inWorkspace(u"b"_s), "zq7grep!\n");
        writeFile(inWorkspace(u"c"_s), "zq7shell\n");
        writeFile(inWorkspace(u"d"_s), "zq7later\n");
        writeFile(inWorkspace(u"zq7name"_s), "");
        useTools({reading(u"a"_s), searching(u"!"_s), toolUse(u"list_files"_s, {}),
            command(u"cat c; touch $(cat c)file"_s), command(u"cat d"_s, true)});
        const qint64 id = m_chat->commands().findCall(action(3).callId)->id;
        useTools({toolUse(u"command_status"_s, {{u"id"_s, id}, {u"wait_seconds"_s, 600}})});
        for (const auto planted :
            {u"zq7read", u"zq7grep", u"zq7name", u"zq7shellfile", u"zq7later"})
            QCOMPARE(sent().contains(QStringView(planted)), !schemaOnly);
        QCOMPARE(sent().contains(u"zq7"), !schemaOnly);
    }

    void hiddenColumnsAreOutOfEveryToolsReach()
    {
        putTable(u"people"_s, "name,email\nAda,zq7mail@example.org\n");
        const QString tables = run(u"print(load.__self__._folder)"_s);
        const QJsonObject dig
            = command(u"cat '%1'/* copy \"$PROJECT_FILES\"/* | grep -ao 'zq.[a-z]*'"_s.arg(tables));
        run(u"open('copy', 'w').write('zq' + '7copy ')"_s);
        writeFile(m_chat->persistentWorkspace().grant().dir + u"/list"_s, "zq7kept");
        const QString before = useTools({dig});
        for (const auto planted : {u"zq7mail", u"zq7copy", u"zq7kept"})
            VERIFY_HAS(before, QStringView(planted));

        QVERIFY(m_chat->privacy().hide(u"people"_s, {u"email"_s}));
        useTools({dig, reading(u"copy"_s), reading(u"list"_s, u"persistent"_s)});
        VERIFY_LACKS(QString::fromUtf8(m_server.bodies().last()), u"zq7");

        QVERIFY(m_chat->persistentWorkspace().allowDespiteHiddenColumns());
        VERIFY_HAS(useTools({reading(u"list"_s, u"persistent"_s)}), u"zq7kept");
    }

    void malformedInputIsRefusedByName()
    {
        const QString said = useTools({toolUse(u"run_command"_s, {{u"command"_s, 5}}),
            toolUse(u"read_file"_s, {}), toolUse(u"stop_command"_s, {{u"id"_s, 77}})});
        VERIFY_HAS(said, u"`command` must be a string");
        VERIFY_HAS(said, u"path");
        VERIFY_HAS(said, u"no background command 77");
    }
};

} // namespace assay::test

using assay::test::ToolCallsTest;
ASSAY_SUITE(ToolCallsTest)
#include "tst_tool_calls.moc"
