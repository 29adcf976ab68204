#include "agent_suite.h"
#include "store/audit_chain.h"
#include "store/schema.h"
#include "store/sent_log.h"

using namespace Qt::StringLiterals;

namespace assay::test {

/// Every later version must read fixtures/project-v2, which is never to be made again.
class FormatV2Test : public AgentSuite {
    Q_OBJECT

private slots:
    void continuesItsRecordsAndKeepsItsColumnHidden()
    {
        openCopyOf(u"project-v2"_s, Sandbox::Real);
        QJsonObject call = script::runPython(u"print(total, *load('sales').columns)"_s);
        call[u"id"] = u"toolu_today"_s;
        QCOMPARE(
            ask(u"And now?"_s, {script::reply({call}), script::answer(u"Done."_s)}), u"done"_s);
        QCOMPARE(told().trimmed(), u"12 region units"_s);

        const SentFile file = m_project->project().sent().file(m_chat->info().id);
        QCOMPARE(must(file.list()).size(), 8);
        QCOMPARE(must(file.list(u"ann@example.org"_s)).size(), 3);
        QVERIFY(must(file.body(3)).joined().contains("Süd"));
        QCOMPARE(must(file.body(8)).joined(), m_server.bodies().last());

        const AuditChain before = must(AuditChain::readExport(fixture(u"audit-v1.jsonl"_s)));
        const AuditChain after = must(AuditChain::read(copyDir()));
        QVERIFY(!before.fault && !after.fault);
        QCOMPARE(before.entries.size(), 11);
        QVERIFY(after.entries.size() > 11);
        QVERIFY(after.holds(before.head()));
    }

    void isWhatVersion1BecomesAfterABackup()
    {
        openCopyOf(u"project-v1"_s, Sandbox::Missing);
        const auto backup
            = must(Database::open(copyDir() + u"/project.db.v1.backup"_s, Database::Access::Read));
        QCOMPARE(must(backup->scalar(u"PRAGMA user_version"_s)).toInt(), 1);
        QCOMPARE(must(AuditChain::read(copyDir())).entries.size(), 0);
        nextBriefing();
        QCOMPARE(must(AuditChain::read(copyDir())).entries.size(), 1);

        // A release that knows only version 1 would ignore hidden columns.
        VERIFY_HAS(errorText(openProjectDatabase(
                       copyDir() + u"/project.db"_s, projectMigrations().first(1))),
            u"newer version");
    }
};

} // namespace assay::test

using assay::test::FormatV2Test;
ASSAY_SUITE(FormatV2Test)
#include "tst_format_v2.moc"
