#include "core/hashing.h"
#include "store/audit_chain.h"
#include "store/database.h"
#include "store_support.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class AuditTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;
    std::unique_ptr<Project> m_project;

    QString dir() const { return m_root->filePath(u"project"_s); }
    AuditChain chain() const { return must(AuditChain::read(dir())); }

    std::unique_ptr<Database> database() const
    {
        return must(Database::open(dir() + u"/project.db"_s, Database::Access::Write));
    }

    /// As a person with a database editor would.
    void tamper(const QString& statements) const
    {
        const auto editor = database();
        for (const QString& sql : QString(u"DROP TRIGGER IF EXISTS audit_never_changes;"
                                          "DROP TRIGGER IF EXISTS audit_never_shrinks;"_s
                 + statements)
                 .split(u';'))
            QCOMPARE(errorText(editor->run(sql)), QString());
    }

    void add(int number)
    {
        QVERIFY(m_project->audit().append(
            AuditKind::Step, {{u"status"_s, u"ok"_s}, {u"note"_s, u"Süd \"%1\"\n"_s.arg(number)}}));
    }

    static QString faultOf(const AuditChain& chain)
    {
        return chain.fault ? u"%1 %2"_s.arg(chain.fault->name()).arg(chain.fault->number)
                           : u"none"_s;
    }

    Result<AuditChain> readLines(const QByteArrayList& lines) const
    {
        return AuditChain::readExport(
            writeFile(m_root->filePath(u"log.jsonl"_s), lines.join('\n')));
    }

private slots:
    void init()
    {
        m_project.reset();
        m_root.emplace();
        m_project = must(Project::open(dir()));
        for (int number = 1; number <= 5; ++number)
            add(number);
    }

    void cleanupTestCase() { m_project.reset(); }

    void linksEachEntryToTheOneBefore()
    {
        m_project.reset();
        m_project = must(Project::open(dir()));
        add(6);
        const AuditChain log = chain();
        QCOMPARE(faultOf(log), u"none"_s);
        QCOMPARE(log.entries.size(), 6);
        QCOMPARE(m_project->audit().count(), 6);
        QString previous(64, u'0');
        for (const AuditEntry& entry : log.entries) {
            QCOMPARE(entry.json()[u"previous"].toString(), previous);
            previous = sha256(entry.text);
        }
        QCOMPARE(log.head(), previous);
    }

    void refusesChangesThroughTheDatabase()
    {
        QVERIFY(
            errorText(database()->run(u"UPDATE audit SET hash = ''"_s)).contains(u"append-only"));
        QVERIFY(errorText(database()->run(u"DELETE FROM audit"_s)).contains(u"append-only"));
    }

    void findsTampering_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* name, const char* sql, const char* fault) {
            QTest::newRow(name) << QString::fromUtf8(sql) << QString::fromUtf8(fault);
        };
        row("control", "UPDATE audit SET entry = entry", "none");
        row("edited", "UPDATE audit SET entry = replace(entry, 'ok', 'no') WHERE number = 3",
            "changed 3");
        row("last edited", "UPDATE audit SET entry = entry || ' ' WHERE number = 5", "changed 5");
        row("first removed", "DELETE FROM audit WHERE number = 1", "missing 1");
        row("removed", "DELETE FROM audit WHERE number = 3", "missing 3");
        row("last removed", "DELETE FROM audit WHERE number > 3", "missing 4");
        row("all removed", "DELETE FROM audit", "missing 1");
        row("removed and renumbered",
            "DELETE FROM audit WHERE number = 4;UPDATE audit SET number = 4 WHERE number = 5;"
            "UPDATE sqlite_sequence SET seq = 4 WHERE name = 'audit'",
            "missing 4");
        row("reordered",
            "UPDATE audit SET number = 0 WHERE number = 2;UPDATE audit SET number = 2 WHERE number "
            "= 3;UPDATE audit SET number = 3 WHERE number = 0",
            "misplaced 2");
        row("repeated", "INSERT INTO audit SELECT 6, entry, hash FROM audit WHERE number = 2",
            "misplaced 6");
    }

    void findsTampering()
    {
        QFETCH(QString, sql);
        QFETCH(QString, fault);
        tamper(sql);
        QCOMPARE(faultOf(chain()), fault);
        QCOMPARE(faultOf(must(readLines({chain().exported()}))), fault);
        // Later entries do not cover it up.
        add(6);
        QCOMPARE(faultOf(chain()), fault);
    }

    void findsAnEditWhoseHashWasRenewed()
    {
        const QByteArray forged = chain().entries[2].text.replace("ok", "no");
        tamper(u"UPDATE audit SET entry = '%1', hash = '%2' WHERE number = 3"_s.arg(
            QString::fromUtf8(forged), sha256(forged)));
        QCOMPARE(faultOf(chain()), u"unlinked 4"_s);
    }

    void needsANotedHashToFindARewrite()
    {
        const QString noted = chain().head();
        add(6);
        QVERIFY(chain().holds(noted));
        tamper(u"DELETE FROM audit WHERE number > 3;"
               "UPDATE sqlite_sequence SET seq = 3 WHERE name = 'audit'"_s);
        add(40);
        add(50);
        QCOMPARE(faultOf(chain()), u"none"_s);
        QVERIFY(!chain().holds(noted));
    }

    void findsTamperingWithAnExport()
    {
        const QByteArrayList lines = chain().exported().trimmed().split('\n');
        QCOMPARE(must(readLines(lines)).head(), chain().head());
        QByteArrayList changed = lines;
        changed[2].replace("ok", "no");
        QCOMPARE(faultOf(must(readLines(changed))), u"changed 2"_s);
        changed = lines;
        changed.swapItemsAt(3, 4);
        QCOMPARE(faultOf(must(readLines(changed))), u"misplaced 3"_s);
        QCOMPARE(faultOf(must(readLines(lines.first(5)))), u"missing 5"_s);
        QVERIFY(errorText(readLines(lines.sliced(1))).contains(u"not an exported"));
        changed[0].replace("\"version\":1", "\"version\":2");
        QVERIFY(errorText(readLines(changed)).contains(u"newer version"));
    }

    void tellsOfAFailedWrite()
    {
        QString told;
        connect(&m_project->audit(), &AuditLog::failed, this,
            [&](const Error& error) { told = error.text(); });
        tamper(u"ALTER TABLE audit RENAME TO elsewhere"_s);
        QVERIFY(!m_project->audit().append(AuditKind::Step, {}));
        QVERIFY2(told.contains(u"audit log could not be written"), qPrintable(told));
        QVERIFY(!AuditChain::read(dir()));
    }
};

ASSAY_SUITE(AuditTest)
#include "tst_audit.moc"
