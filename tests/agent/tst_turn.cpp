#include "agent_suite.h"

using namespace Qt::StringLiterals;

namespace assay::test {

using namespace script;

/// Turns that run no code.
class TurnTest : public AgentSuite {
    Q_OBJECT

private slots:
    void init() { begin(Sandbox::Missing); }

    void thinkingGoesBackUnchanged()
    {
        const QJsonObject redacted{{u"type"_s, u"redacted_thinking"_s}, {u"data"_s, u"opaque"_s}};
        QCOMPARE(ask(u"Why?"_s,
                     {reply({thinking(u"Let me see… 日本"_s), text(u" "_s), thinking({}), redacted,
                          text(u"Looking."_s), lookUp(), lookUp(u"x"_s)}),
                         reply({thinking(u"So."_s), text(u"Because."_s)})}),
            u"done"_s);
        QCOMPARE(shape(), u"question thinking remark thinking answer done"_s);
        reopen();
        nextBriefing();
        QCOMPARE(sentBlocks(u"thinking"_s).size(), 3);
        QCOMPARE(sentBlocks(u"thinking"_s)[0][u"thinking"].toString(), u"Let me see… 日本"_s);
        QCOMPARE(sentBlocks(u"redacted_thinking"_s), Replies{redacted});
        QCOMPARE(sentBlocks(u"tool_result"_s).size(), 2);
    }

    void codeAppearsWhileItIsWritten()
    {
        m_server.enqueue(
            {reply({text(u"First this."_s),
                       rawToolUse(u"run_python"_s,
                           u"{\"title\":\"Sum\",\"code\":\"a = 1\\nb = 2\\nprint(a + b)\"}"_s)},
                {{u"delta_chars"_s, 11}, {u"stall_after"_s, 4}})});
        QVERIFY(m_chat->ask(u"Add."_s));
        QVERIFY(eventually([&] { return step(0).record.code == u"a = 1\nb ="; }));
        QCOMPARE(shape(), u"question answer writing"_s);
        QCOMPARE(step(0).title, u"Sum"_s);
        QCOMPARE(m_chat->activity().kind, Activity::Kind::Streaming);
        VERIFY_HAS(errorText(m_chat->ask(u"Too soon."_s)), u"busy");

        m_server.release();
        QCOMPARE(outcomeOf({}), u"failed"_s);
        QCOMPARE(shape(), u"question remark step failed"_s);
        QCOMPARE(step(0).record.code, u"a = 1\nb = 2\nprint(a + b)"_s);
    }

    void stopReasons_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::addColumn<Replies>("blocks");
        QTest::addColumn<QString>("rows");
        const Replies said{thinking(u"Hm."_s), text(u"Half"_s)};
        const Replies called{text(u"Half"_s), runPython(u"1"_s)};
        const auto row = [](const char* name, const char16_t* reason, const Replies& blocks,
                             const char16_t* rows) {
            QTest::newRow(name) << QString::fromUtf16(reason) << blocks << QString::fromUtf16(rows);
        };
        row("end", u"end_turn", said, u"thinking answer done");
        row("nothing", u"end_turn", {}, u"empty");
        row("blank", u"end_turn", {text(u"\n"_s)}, u"empty");
        row("only thinking", u"end_turn", {thinking(u"Hm."_s)}, u"empty");
        row("sequence", u"stop_sequence", said, u"thinking answer done");
        row("tool use without a call", u"tool_use", said, u"thinking answer done");
        row("cut text", u"max_tokens", said, u"thinking answer cut");
        row("cut thinking", u"max_tokens", {thinking(u"Hm."_s)}, u"cut");
        row("cut after a call", u"max_tokens", called, u"answer cut");
        row("refusal", u"refusal", called, u"refused");
        row("schema", u"schema_enforcement_failed", called, u"failed");
        row("unknown", u"something_new", called, u"answer failed");
    }

    void stopReasons()
    {
        QFETCH(QString, reason);
        QFETCH(Replies, blocks);
        QFETCH(QString, rows);
        ask(u"Go."_s, {reply(blocks, {{u"stop_reason"_s, reason}})});
        QCOMPARE(shape(), u"question "_s + rows);
        QVERIFY(lastEnd().spending.usage.promptTokens() > 0);
        nextBriefing();
        QCOMPARE(sentBlocks(u"tool_use"_s).size(), 0);
    }

    void refusalGivesItsReason()
    {
        const QJsonObject details{{u"category"_s, u"bio"_s}, {u"explanation"_s, QJsonValue()}};
        ask(u"Go."_s,
            {reply({}, {{u"stop_reason"_s, u"refusal"_s}, {u"stop_details"_s, details}})});
        VERIFY_HAS(lastEnd().message(), u"(bio)");
        QVERIFY(!m_chat->resume());
    }

    void pausedReplyIsSentBackAlone()
    {
        const QJsonObject paused = reply({text(u"Wait."_s)}, {{u"stop_reason"_s, u"pause_turn"_s}});
        QCOMPARE(ask(u"Go."_s, {paused, answer(u"There."_s)}), u"done"_s);
        QCOMPARE(told(), QString());
        QCOMPARE(ask(u"Again."_s, Replies(6, paused)), u"failed"_s);
        nextBriefing();
    }

    void continuingACutCallSaysThatNothingRan()
    {
        QCOMPARE(ask(u"Go."_s,
                     {reply({rawToolUse(u"run_python"_s, u"{\"code\": \"prin"_s, true)},
                         {{u"stop_reason"_s, u"max_tokens"_s}})}),
            u"cut"_s);
        m_server.enqueue({answer(u"Shorter."_s)});
        QCOMPARE(outcomeOf(m_chat->resume()), u"done"_s);
        VERIFY_HAS(told(), u"none of that ran");
        QCOMPARE(shape(), u"question cut answer done"_s);
    }

    void badCallsAreAnsweredAndNotRun()
    {
        QCOMPARE(ask(u"Go."_s,
                     {reply({rawToolUse(u"run_python"_s, u"{\"code\": oops}"_s),
                                toolUse(u"shell"_s, {}), toolUse(u"run_python"_s, {{u"code"_s, 7}}),
                                runPython(QString(maxMessageLength + 1, u'#'))},
                          {{u"delta_chars"_s, 50'000}}),
                         answer(u"Sorry."_s)}),
            u"done"_s);
        QCOMPARE(shape(), u"question not_run not_run not_run answer done"_s);
        const Replies results = sentBlocks(u"tool_result"_s);
        const QStringList causes{u"{\"code\": oops}"_s, u"no tool named shell"_s,
            u"must be a string"_s, u"at most 200000"_s};
        QCOMPARE(results.size(), causes.size());
        for (qsizetype i = 0; i < results.size(); ++i) {
            VERIFY_HAS(textIn(results[i][u"content"]), causes[i]);
            QVERIFY(results[i][u"is_error"].toBool());
        }
    }

    void halfCharactersNeverReachTheServer()
    {
        QCOMPARE(ask(u"Cut: "_s + QChar(0xd83d),
                     {reply({rawToolUse(u"find_columns"_s, u"{\"query\": \"\\ud83d\"}"_s)}),
                         answer(u"Fine."_s)}),
            u"done"_s);
    }

    void retryCountsDownAndRepeatsNoText()
    {
        m_server.enqueue({reply({text(u"A lost start"_s)}, {{u"error_after"_s, 1}}),
            httpError(429, u"rate_limit_error"_s, u"Slow down"_s, {{u"retry-after"_s, 280}}),
            answer(u"Whole."_s)});
        QVERIFY(m_chat->ask(u"Go."_s));
        QVERIFY(eventually([&] { return m_chat->activity().current == 3; }));
        QCOMPARE(shape(), u"question"_s);
        VERIFY_HAS(m_chat->activity().describe(),
            QRegularExpression(u"Trying again in \\d+ s \\(attempt 3 of 3\\)"_s));
        m_chat->retryNow();
        QCOMPARE(outcomeOf({}), u"done"_s);
        QCOMPARE(shape(), u"question answer done"_s);
        QCOMPARE(items()[1].text, u"Whole."_s);
        // The void attempt was billed too.
        const Usage usage = lastEnd().spending.usage;
        QCOMPARE(usage.cacheReadTokens, usage.cacheWriteTokens);
    }

    void failedTurnCanContinue()
    {
        QCOMPARE(ask(u"Go."_s, Replies(3, reply({text(u"Lost"_s)}, {{u"cut_after"_s, 1}}))),
            u"failed"_s);
        QVERIFY(!lastEnd().fixInSettings);
        m_server.enqueue({httpError(401, u"authentication_error"_s, u"Bad key"_s),
            httpError(401, u"authentication_error"_s, u"Bad key"_s)});
        QCOMPARE(outcomeOf(m_chat->resume()), u"failed"_s);
        QVERIFY(lastEnd().fixInSettings);
        m_server.reset();
        m_server.enqueue({answer(u"Here."_s)});
        QCOMPARE(outcomeOf(m_chat->resume()), u"done"_s);
        QCOMPARE(shape(), u"question failed failed answer done"_s);
        VERIFY_LACKS(told(), u"cut off");
    }

    void stopInAReply_data()
    {
        QTest::addColumn<int>("deltas");
        QTest::addColumn<QString>("streamed");
        QTest::addColumn<QString>("kept");
        QTest::newRow("before any") << 0 << u"question"_s << QString();
        QTest::newRow("in thinking") << 1 << u"question thinking"_s << QString();
        QTest::newRow("after thinking") << 3 << u"question thinking"_s << QString();
        QTest::newRow("in text") << 4 << u"question thinking answer"_s << u"thinking answer "_s;
        QTest::newRow("in a call")
            << 7 << u"question thinking answer writing"_s << u"thinking answer "_s;
    }

    void stopInAReply()
    {
        QFETCH(int, deltas);
        QFETCH(QString, streamed);
        QFETCH(QString, kept);
        m_server.enqueue(
            {reply({thinking(u"0123456789"_s), text(u"abcdefghij"_s), runPython(u"1"_s)},
                {{u"delta_chars"_s, 5}, {u"stall_after"_s, deltas}})});
        QVERIFY(m_chat->ask(u"Go."_s));
        QVERIFY(eventually([&] { return m_server.stalled() == 1 && shape() == streamed; }));
        m_chat->stop();
        QCOMPARE(outcomeOf({}), u"cancelled"_s);
        QCOMPARE(shape(), u"question %1cancelled"_s.arg(kept));
        QVERIFY(eventually([&] { return m_server.stalled() == 0; }));

        m_server.enqueue({reply({thinking(u"Hm."_s), text(u"The rest."_s)})});
        QCOMPARE(outcomeOf(m_chat->resume()), u"done"_s);
        nextBriefing();
    }

    void stopBeforeAnyRequest()
    {
        QVERIFY(m_chat->ask(u"Never saved."_s));
        m_chat->stop();
        VERIFY_HAS(complete({}), u"before it began");

        const auto stopping = connect(m_chat, &Conversation::activityChanged, this, [&] {
            if (m_chat->activity().kind == Activity::Kind::WaitingForClaude)
                m_chat->stop();
        });
        QCOMPARE(ask(u"Before the model list."_s, {}), u"cancelled"_s);
        disconnect(stopping);
        nextBriefing();
        QCOMPARE(m_server.requests().size(), 1);
        QCOMPARE(shape(), u"question cancelled question thinking answer done"_s);
    }

    void stopWhileWaiting()
    {
        m_server.enqueue(
            {httpError(529, u"overloaded_error"_s, u"Busy"_s, {{u"retry-after"_s, 280}})});
        QVERIFY(m_chat->ask(u"Go."_s));
        QVERIFY(eventually([&] { return m_chat->activity().kind == Activity::Kind::Retrying; }));
        m_chat->stop();
        QCOMPARE(outcomeOf({}), u"cancelled"_s);

        m_services->settings.setRequestsPerMinute(1);
        m_server.enqueue({reply({lookUp()})});
        QVERIFY(m_chat->resume());
        QVERIFY(eventually([&] { return m_chat->activity().kind == Activity::Kind::Throttled; }));
        VERIFY_HAS(m_chat->activity().describe(), u"requests per minute");
        m_chat->stop();
        QCOMPARE(outcomeOf({}), u"cancelled"_s);
        m_services->settings.setRequestsPerMinute(0);
        nextBriefing();
    }

    void stepCapPausesUntilContinue()
    {
        m_services->settings.setStepCap(2);
        QCOMPARE(ask(u"Go."_s, Replies(2, reply({thinking(u"More."_s), lookUp()}))), u"step_cap"_s);
        VERIFY_HAS(lastEnd().message(), u"after 2 step");
        m_server.enqueue({reply({lookUp()}), answer(u"Found."_s)});
        QCOMPARE(outcomeOf(m_chat->resume()), u"done"_s);
        QCOMPARE(sentBlocks(u"tool_result"_s).size(), 3);
    }

    void onlyAnErrorThatClaudeHasSeenCountsAsRepeated()
    {
        const QJsonObject wrong = toolUse(u"shell"_s, {});
        QCOMPARE(ask(u"Go."_s, {reply({wrong, wrong, wrong}), answer(u"I see."_s)}), u"done"_s);
        QCOMPARE(ask(u"Go."_s, Replies(3, reply({wrong}))), u"repeated_error"_s);
        VERIFY_HAS(lastEnd().message(), u"no tool named shell");
        nextBriefing();
    }

    void refusedSignatureIsDroppedForGood()
    {
        nextBriefing();
        nextBriefing();
        m_server.enqueue({httpError(400, u"invalid_request_error"_s,
            u"messages.3.content.0: Invalid `signature` in `thinking` block"_s)});
        nextBriefing();
        QCOMPARE(sentBlocks(u"thinking"_s).size(), 1);
        reopen();
        nextBriefing();
        QCOMPARE(sentBlocks(u"thinking"_s).size(), 2);
        QCOMPARE(itemsOf(Item::Kind::Thinking).size(), 4);

        QCOMPARE(ask(u"Go."_s,
                     Replies(3,
                         httpError(400, u"invalid_request_error"_s,
                             u"Invalid `signature` in `thinking` block"_s))),
            u"failed"_s);
        QCOMPARE(sentBlocks(u"thinking"_s).size(), 0);
    }

    void laterRequestsReadTheCache()
    {
        nextBriefing();
        const Spending first = lastEnd().spending;
        QVERIFY(first.usage.cacheWriteTokens > 0);
        reopen();
        nextBriefing();
        QCOMPARE(lastEnd().spending.usage.cacheReadTokens, first.usage.promptTokens());
        QCOMPARE(
            m_chat->spending().knownDollars, first.knownDollars + lastEnd().spending.knownDollars);

        show(must(m_project->newConversation(Profile::standard())));
        nextBriefing();
        QVERIFY(lastEnd().spending.usage.cacheReadTokens > 0);
    }

    void spendingCapCountsEveryBranch()
    {
        const QJsonObject dear{{u"usage"_s,
            QJsonObject{{u"input_tokens"_s, 100'000}, {u"output_tokens"_s, 30'000},
                {u"cache_creation_input_tokens"_s, 0}, {u"cache_read_input_tokens"_s, 0}}}};
        m_services->settings.setSpendingCap(0.9);
        QCOMPARE(ask(u"Go."_s, {reply({text(u"One."_s)}, dear)}), u"done"_s);
        QCOMPARE(lastEnd().spending.costText(), u"$0.50"_s);
        m_server.enqueue({reply({lookUp()}, dear)});
        QCOMPARE(outcomeOf(m_chat->askInstead(items()[0].eventId, u"Go."_s)), u"spending_cap"_s);
        VERIFY_HAS(lastEnd().message(), u"$1.00");
        QCOMPARE(m_server.requests().size(), 2);

        m_services->settings.setSpendingCap(2);
        m_server.enqueue({answer(u"Two."_s)});
        QCOMPARE(outcomeOf(m_chat->resume()), u"done"_s);
    }

    void unknownPriceIsSaidAndCannotBeCapped()
    {
        const QJsonValue supported = QJsonObject{{u"supported"_s, true}};
        const QJsonObject thinks{{u"types"_s, QJsonObject{{u"adaptive"_s, supported}}}};
        const QJsonObject model{{u"id"_s, u"local-model"_s}, {u"max_tokens"_s, 8000},
            {u"max_input_tokens"_s, 100'000},
            {u"capabilities"_s, QJsonObject{{u"thinking"_s, thinks}}}};
        m_server.configure({{u"models"_s, QJsonArray{model}}});
        QCOMPARE(ask(u"Go."_s, {answer(u"Here."_s)}), u"done"_s);
        QCOMPARE(m_chat->spending().costText(), u"price unknown"_s);
        m_services->settings.setSpendingCap(5);
        QCOMPARE(ask(u"Go."_s, {}), u"spending_cap"_s);
        VERIFY_HAS(lastEnd().message(), u"local-model");
    }

    void plainServerWorks()
    {
        m_provoked = {u"Extra inputs are not permitted"_s};
        m_server.configure({{u"model_list"_s, false},
            {u"unknown_fields"_s,
                QJsonArray{u"thinking"_s, u"cache_control"_s, u"eager_input_streaming"_s}}});
        QCOMPARE(ask(u"Go."_s, {reply({lookUp()}), answer(u"Here."_s)}), u"done"_s);
        const qsizetype refusals = m_server.rejections().size();
        QCOMPARE(ask(u"More."_s, {answer(u"Here."_s)}), u"done"_s);
        QCOMPARE(m_server.rejections().size(), refusals);
    }

    void nothingRunsWithoutASandbox()
    {
        QCOMPARE(ask(u"Go."_s, {reply({runPython(u"1"_s), runPython(u"2"_s)})}), u"failed"_s);
        QCOMPARE(lastEnd().message(), u"There is no runtime. Install one."_s);
        QCOMPARE(shape(), u"question step not_run failed"_s);
        QCOMPARE(step(0).record.profileId, QString());
        VERIFY_HAS(complete(m_chat->rerunStep(step(0).id, u"1"_s)), u"Install one.");
        VERIFY_HAS(nextBriefing(), u"was not run");
    }

    void badRequestsAreRefusedAtOnce()
    {
        VERIFY_HAS(errorText(m_chat->ask(u" \n"_s)), u"nothing to send");
        VERIFY_HAS(errorText(m_chat->ask(QString(maxMessageLength + 1, u'x'))), u"limit");
        VERIFY_HAS(errorText(m_chat->resume()), u"no unfinished answer");
        nextBriefing();
        VERIFY_HAS(errorText(m_chat->resume()), u"no unfinished answer");
        VERIFY_HAS(errorText(m_chat->askInstead(items().last().eventId, u"x"_s)), u"not part");
        VERIFY_HAS(errorText(m_chat->rerunStep(items()[0].eventId, u"1"_s)), u"not part");
        VERIFY_HAS(errorText(m_chat->decideProposal(items()[0].eventId, true)), u"no longer open");
        QVERIFY(!m_chat->showBranchOf(9999));
        QVERIFY(!m_chat->isBusy());
    }
};

} // namespace assay::test

using assay::test::TurnTest;
ASSAY_SUITE(TurnTest)
#include "tst_turn.moc"
