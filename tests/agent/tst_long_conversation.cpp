#include "agent/event_kinds.h"
#include "agent_suite.h"

using namespace Qt::StringLiterals;

namespace assay::test {

class LongConversationTest : public AgentSuite {
    Q_OBJECT

    static constexpr int turns = 200;
    static constexpr int charts = 60;

    /// Three turns in ten draw a chart, and count it in a variable.
    static Replies repliesFor(int turn)
    {
        using namespace script;
        const QJsonObject quickly{{u"delta_chars"_s, 200}};
        const QJsonObject conclusion = reply(
            {thinking(u"Turn %1 is clear."_s.arg(turn)), text(u"A long finding. "_s.repeated(40))},
            quickly);
        if (turn % 10 >= 3)
            return {conclusion};
        const QString code = u"import matplotlib.pyplot as plt\n"
                             "drawn = globals().get('drawn', 0) + 1\n"
                             "plt.figure(figsize=(3, 2))\n"
                             "plt.plot([0, %1, 1])\n"
                             "print(drawn)"_s.arg(turn);
        return {reply({thinking(u"Draw it."_s), runPython(code), lookUp()}, quickly), conclusion};
    }

    /// Checks that each request extends the one before it, unless a summary came between them.
    void checkRequests(int& summaries, QSet<QString>& chartsSent)
    {
        QJsonObject previous;
        for (const QJsonObject& request : m_server.requests()) {
            if (!request.contains(u"tools")) {
                summaries += previous.isEmpty() ? 0 : 1;
                previous = {};
                continue;
            }
            const QJsonArray messages = request[u"messages"].toArray();
            const QJsonValue firstResult = messages.last()[u"content"][0];
            if (const QJsonValue image = firstResult[u"content"][1]; image.isObject())
                chartsSent.insert(image[u"source"][u"data"].toString());
            const QJsonObject before = std::exchange(previous, request);
            if (before.isEmpty())
                continue;
            const QJsonArray earlier = before[u"messages"].toArray();
            QVERIFY(messages.size() > earlier.size());
            QVERIFY(std::equal(earlier.begin(), earlier.end(), messages.begin()));
            QCOMPARE(request[u"system"], before[u"system"]);
            QCOMPARE(request[u"tools"], before[u"tools"]);
        }
    }

private slots:
    void goesOnPastASmallContext_data()
    {
        QTest::addColumn<bool>("limitIsListed");
        QTest::newRow("the model list tells the limit") << true;
        QTest::newRow("only refusals tell it") << false;
    }

    void goesOnPastASmallContext()
    {
        QFETCH(bool, limitIsListed);
        m_server.configure({{u"context_limit"_s, 12'000}, {u"lists_context_limit"_s, limitIsListed},
            {u"summary"_s, u"Many findings so far."_s}});
        if (!limitIsListed)
            m_provoked = {u"prompt is too long"_s};
        begin(Sandbox::Real);
        putTable(u"sales"_s, "region,units\nNorth,3\nSouth,4\n");

        for (int turn = 0; turn < turns; ++turn)
            QCOMPARE(ask(u"Question %1?"_s.arg(turn), repliesFor(turn)), u"done"_s);

        int summaries = 0;
        QSet<QString> chartsSent;
        checkRequests(summaries, chartsSent);
        const qsizetype refusals = m_server.rejections().size();
        qInfo("%d summaries, %lld refusals, %lld charts sent", summaries, qint64(refusals),
            qint64(chartsSent.size()));
        QVERIFY(summaries >= 3);
        QCOMPARE(refusals == 0, limitIsListed);
        QCOMPARE(std::ranges::count(m_chat->journal().path(), kinds::context, &Event::kind),
            summaries + 1);
        // A summary that comes right after a step takes the place of its chart.
        QVERIFY(chartsSent.size() >= charts - summaries);

        QCOMPARE(itemsOf(Item::Kind::Question).size(), turns);
        QCOMPARE(itemsOf(Item::Kind::Answer).size(), turns);
        QCOMPARE(itemsOf(Item::Kind::Step).size(), charts);
        for (const Item& item : itemsOf(Item::Kind::Step))
            QVERIFY(!loadOutputs(item.step.record.outputs, m_chat->blobs()).last().png.isEmpty());
        QCOMPARE(run(u"drawn"_s), QString::number(charts));
    }
};

} // namespace assay::test

using assay::test::LongConversationTest;
ASSAY_SUITE(LongConversationTest)
#include "tst_long_conversation.moc"
