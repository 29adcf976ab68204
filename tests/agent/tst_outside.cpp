#include "agent_suite.h"

#include "agent/tool_declarations.h"
#include "support/outside_server.h"

using namespace Qt::StringLiterals;

namespace assay::test {

using namespace script;

/// Downloads, clones and web search, as Claude asks for them.
class OutsideTest : public AgentSuite {
    Q_OBJECT

    static QJsonObject downloading(const QString& url)
    {
        return toolUse(u"download_file"_s, {{u"url"_s, url}});
    }

    static QJsonObject searchCall()
    {
        return {{u"type"_s, u"server_tool_use"_s}, {u"id"_s, u"srvtoolu_1"_s},
            {u"name"_s, u"web_search"_s}, {u"input"_s, QJsonObject{{u"query"_s, u"rate"_s}}}};
    }

    static QJsonObject searchResult(const QJsonValue& content)
    {
        return {{u"type"_s, u"web_search_tool_result"_s}, {u"tool_use_id"_s, u"srvtoolu_1"_s},
            {u"content"_s, content}};
    }

    static QJsonObject page(const QString& url)
    {
        return {{u"url"_s, url}, {u"title"_s, u"Rates"_s}, {u"encrypted_content"_s, u"Eq"_s}};
    }

    bool offersSearch()
    {
        return declaresWebSearch(m_server.requests().last()[u"tools"].toArray());
    }

    void beginWithSearch()
    {
        begin(Sandbox::Missing);
        m_services->settings.setWebSearch(true);
    }

private slots:
    void nothingIsFetchedUntilTurnedOnAndApproved()
    {
        begin(Sandbox::Real);
        OutsideServer outside;
        const QString url = outside.origin() + u"/files/sales.csv"_s;
        VERIFY_HAS(useTools({downloading(url)}), u"turned off");
        m_services->settings.setAllowDownloads(true);
        useTools({downloading(url)});
        QCOMPARE(action(1).state, Action::State::Failed); // Loopback is not listed yet.

        QVERIFY(m_services->hosts.addHost(outside.origin()));
        QVERIFY(reachApproval({downloading(url)}));
        QCOMPARE(action(2).facts[u"address"], url);
        m_chat->decideStep(false);
        QCOMPARE(outcomeOf({}), u"done"_s);
        QCOMPARE(outside.asked(), QStringList());

        QVERIFY(reachApproval({downloading(url), reading(u"sales.csv"_s)}));
        m_chat->decideStep(true);
        QCOMPARE(outcomeOf({}), u"done"_s);
        QCOMPARE(outside.asked(), QStringList{url});
        QCOMPARE(action(4).state, Action::State::Done);

        QStringList statuses;
        for (const QJsonObject& entry : audited(u"download"_s))
            statuses.append(entry[u"status"].toString());
        QCOMPARE(statuses.join(u' '), u"refused refused declined ok"_s);

        reopen();
        QCOMPARE(run(u"1"_s), u"1"_s);
        QCOMPARE(outside.asked().size(), 1);

        QVERIFY(m_chat->setProfile(*Profile::named(u"restricted"_s)));
        VERIFY_HAS(useTools({downloading(url)}), u"Restricted profile allows no downloads");
    }

    void aPrivateRepositoryIsClonedWithoutClaudeSeeingTheToken()
    {
        begin(Sandbox::Real);
        OutsideServer outside;
        m_services->settings.setAllowDownloads(true);
        m_services->hosts.saveToken(outside.origin(), outside.token(), this, [](const auto&) {});
        QVERIFY(eventually([&] { return m_services->hosts.hasTokenFor(QUrl(outside.origin())); }));
        QVERIFY(reachApproval({toolUse(u"clone_repository"_s,
                                   {{u"url"_s, outside.origin() + u"/private/git/reports.git"_s}}),
            command(u"cd reports && git rev-parse HEAD && cat .git/config && env"_s)}));
        VERIFY_HAS(action(0).facts[u"terms"].toString(), u"Your token");
        m_chat->decideStep(true);
        QCOMPARE(outcomeOf({}), u"done"_s);
        VERIFY_HAS(told(), outside.commit());
        VERIFY_LACKS(outputOf(step(0)), outside.token());
        QVERIFY(!m_server.bodies().last().contains(outside.token().toUtf8()));
    }

    void turningSearchOnOrOffStartsANewHistory()
    {
        begin(Sandbox::Missing);
        nextBriefing();
        QVERIFY(!offersSearch());
        for (const bool on : {true, false}) {
            m_services->settings.setWebSearch(on);
            QCOMPARE(ask(u"More?"_s, {answer(u"A summary."_s), answer(u"Yes."_s)}), u"done"_s);
            QCOMPARE(offersSearch(), on);
            VERIFY_HAS(told(), u"A summary.");
        }
    }

    void citationsAreShownAndSentBackUnchanged()
    {
        beginWithSearch();
        const QString address = u"https://example.org/rates"_s;
        const QJsonArray pages{page(address), page(u"file:///etc/passwd"_s)};
        QJsonObject cited = text(u"unchanged"_s);
        cited[u"citations"] = pages;
        const QJsonObject usage{{u"server_tool_use"_s, QJsonObject{{u"web_search_requests"_s, 1}}}};
        ask(u"The rate?"_s,
            {reply({text(u"I will look."_s), searchCall(), searchResult(pages), text(u"It is "_s),
                       cited, text(u"."_s)},
                {{u"usage"_s, usage}})});
        QCOMPARE(shape(), u"question remark web_search:done answer done"_s);
        const Item shown = itemsOf(Item::Kind::Answer).last();
        QCOMPARE(shown.text, u"It is unchanged\u202f[¹](<%1>)."_s.arg(address));
        QCOMPARE(shown.sources.size(), 1);
        QCOMPARE(audited(u"tool"_s).value(0)[u"count"], 1);

        nextBriefing();
        QCOMPARE(sentBlocks(u"web_search_tool_result"_s), QList{searchResult(pages)});
        QVERIFY(sentBlocks(u"text"_s).contains(cited));
    }

    void aPausedSearchGoesOnAndAFailedOneSaysWhy()
    {
        beginWithSearch();
        const QJsonObject error{{u"error_code"_s, u"max_uses_exceeded"_s}};
        ask(u"The rate?"_s,
            {reply({searchCall()}, {{u"stop_reason"_s, u"pause_turn"_s}}),
                reply({searchResult(error), text(u"Unknown."_s)})});
        QCOMPARE(shape(), u"question web_search:failed answer done"_s);
        VERIFY_HAS(action(0).message, u"max_uses_exceeded");
    }

    void aSearchInAReplyThatBrokeOffIsAudited()
    {
        beginWithSearch();
        const auto searching = [](const QString& breakage) {
            return reply({searchCall(), searchResult(QJsonArray()), text(u"a"_s.repeated(400))},
                {{u"delta_chars"_s, 100}, {breakage, 3}});
        };
        QCOMPARE(
            ask(u"The rate?"_s, {searching(u"cut_after"_s), answer(u"Unknown."_s)}), u"done"_s);
        QCOMPARE(audited(u"tool"_s).size(), 1);

        m_server.enqueue({searching(u"stall_after"_s)});
        QVERIFY(m_chat->ask(u"And now?"_s));
        QVERIFY(eventually([&] { return items().last().text.startsWith(u"aaa"); }));
        m_chat->stop();
        QCOMPARE(outcomeOf({}), u"cancelled"_s);
        QCOMPARE(audited(u"tool"_s).size(), 2);
        for (const QJsonObject& entry : audited(u"tool"_s))
            QCOMPARE(entry[u"count"], 1);
    }

    void aSearchThatNeverEndedDoesNotSpoilTheHistory()
    {
        beginWithSearch();
        ask(u"The rate?"_s,
            {reply({thinking(u"Hm."_s), searchCall(), thinking(u"And."_s), lookUp()}),
                httpError(400, u"invalid_request_error"_s, u"No."_s)});
        QCOMPARE(lastEnd().outcomeName(), u"failed"_s);
        nextBriefing();
        QVERIFY(sentBlocks(u"server_tool_use"_s).isEmpty());
    }
};

} // namespace assay::test

using assay::test::OutsideTest;
ASSAY_SUITE(OutsideTest)
#include "tst_outside.moc"
