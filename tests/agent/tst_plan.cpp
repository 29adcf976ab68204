#include "agent_suite.h"

using namespace Qt::StringLiterals;

namespace assay::test {

using namespace script;

class PlanTest : public AgentSuite {
    Q_OBJECT

    static QJsonObject planning(const QString& secondStatus, const QString& result = {})
    {
        const QJsonObject first{
            {u"text"_s, u"Count"_s}, {u"status"_s, u"done"_s}, {u"result"_s, u"12 rows"_s}};
        const QJsonObject second{
            {u"text"_s, u"Compare"_s}, {u"status"_s, secondStatus}, {u"result"_s, result}};
        return toolUse(u"update_plan"_s, {{u"items"_s, QJsonArray{first, second}}});
    }

private slots:
    void init() { begin(Sandbox::Missing); }

    void oneChecklistIsKeptUpToDate()
    {
        QCOMPARE(ask(u"Why?"_s,
                     {reply({planning(u"in_progress"_s)}),
                         reply({planning(u"done"_s, u"They agree"_s)}), answer(u"So."_s)}),
            u"done"_s);
        QCOMPARE(shape(), u"question plan answer done"_s);
        QCOMPARE(itemsOf(Item::Kind::Plan)[0].plan.items[1].result, u"They agree"_s);
        VERIFY_HAS(told(), u"hold each item against the output");
    }

    void anAnswerWithOpenItemsIsSentBackOnce()
    {
        QCOMPARE(ask(u"Why?"_s,
                     {reply({planning(u"pending"_s)}), answer(u"Early."_s), answer(u"Still."_s)}),
            u"done"_s);
        VERIFY_HAS(told(), u"still open:\n- Compare\n");
        QCOMPARE(shape(), u"question plan remark answer done"_s);
        // The next question is not held to it.
        VERIFY_LACKS(nextBriefing(), u"still open");
    }

    void anItemIsNotDoneWithoutItsResult()
    {
        VERIFY_HAS(useTools({planning(u"done"_s)}), u"needs its `result`: Compare");
        VERIFY_HAS(useTools({planning(u"soon"_s)}), u"`status` of pending");
        QVERIFY(itemsOf(Item::Kind::Plan).isEmpty());
    }

    void updatesAloneCannotRunForEver()
    {
        m_services->settings.setStepCap(2);
        QCOMPARE(ask(u"Why?"_s, Replies(3, reply({planning(u"pending"_s)}))), u"step_cap"_s);
    }
};

} // namespace assay::test

using assay::test::PlanTest;
ASSAY_SUITE(PlanTest)
#include "tst_plan.moc"
