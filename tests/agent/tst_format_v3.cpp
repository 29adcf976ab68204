#include "agent_suite.h"

using namespace Qt::StringLiterals;

namespace assay::test {

/// Every later version must read fixtures/project-v3, which is never to be made again.
class FormatV3Test : public AgentSuite {
    Q_OBJECT

private slots:
    void keepsItsToolsWorkspacesAndBackEnd()
    {
        openCopyOf(u"project-v3"_s, Sandbox::Real);
        QCOMPARE(shape(),
            u"step notice question plan write_file:done step step run_command:done remark "
            "web_search:done answer done"_s);
        QCOMPARE(action(1).output, u"later\n"_s);
        QCOMPARE(itemsOf(Item::Kind::Answer).last().sources.value(0).title, u"Rates"_s);
        QVERIFY(step(2).record.result.files.value(0).isPersistent);
        QCOMPARE(m_chat->info().backendId, u"container"_s);
        QVERIFY(m_chat->persistentWorkspace().isWritable());

        QVERIFY(m_chat->setBackend(u"local"_s));
        QCOMPARE(run(u"print(total, 'gone' in dir(), open('log').read())"_s), u"12 False ran"_s);
        QCOMPARE(readFile(copyDir() + u"/files/totals.txt"_s), "12");
        m_services->settings.setWebSearch(true);
        nextBriefing();
        QCOMPARE(sentBlocks(u"tool_result"_s).size(), 5);
    }

    void isWhatVersion2BecomesAfterABackup()
    {
        openCopyOf(u"project-v2"_s, Sandbox::Missing);
        QVERIFY(QFile::exists(copyDir() + u"/project.db.v2.backup"_s));
        QCOMPARE(m_chat->info().backendId, u"local"_s);
        QVERIFY(!m_chat->persistentWorkspace().isWritable());
    }
};

} // namespace assay::test

using assay::test::FormatV3Test;
ASSAY_SUITE(FormatV3Test)
#include "tst_format_v3.moc"
