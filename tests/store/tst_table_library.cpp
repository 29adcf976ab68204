#include "core/hashing.h"
#include "library_suite.h"

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class TableLibraryTest : public LibrarySuite {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }
    void cleanup() { close(); }

    void keepsATableAndSweepsWhatAKillLeft()
    {
        const QByteArray content = "id,x\n9007199254740993,0.5\n";
        const Table table = add(source(u"My Sales.csv"_s, content));
        QCOMPARE(table.name, u"my_sales"_s);
        QCOMPARE(table.sha256, sha256(content));
        QCOMPARE(readFile(m_project->tables().sourceCopyPath(table.fileId)), content);
        writeFile(m_project->tables().arrowPath(QString(32, u'a')), "half");
        reopen();
        QVERIFY(m_library->tables() == QList{table});
        QCOMPARE(storedFiles().size(), 2);
    }

    void tellsTheSameFileFromAnother()
    {
        const QString path = source(u"a/t.csv"_s, "x\n1\n");
        const Table first = add(path);
        QCOMPARE(add(path).fileId, first.fileId);
        QCOMPARE(add(source(u"b/t.csv"_s, "x\n1\n")).name, u"t_2"_s);
        const Table changed = add(source(u"a/t.csv"_s, "x\n2\n"));
        QCOMPARE(changed.name, u"t"_s);
        QCOMPARE(changed.lastRow, QJsonArray{2});
        QCOMPARE(storedFiles().size(), 4);
    }

    void followsItsSource()
    {
        const QString name = add(source(u"t.csv"_s, "x\n1\n")).name;
        QVERIFY(m_library->setColumnDescription(name, u"x"_s, u"metres"_s));
        source(u"t.csv"_s, "x\n1\n");
        QCOMPARE(checked(name), SourceState::Unchanged);
        const QString path = source(u"t.csv"_s, "y,x\n1,2\n");
        QCOMPARE(checked(name), SourceState::Changed);
        const Table refreshed = must(outcomeOf(must(m_library->refresh(name))));
        QCOMPARE(refreshed.columns.last().description, u"metres"_s);
        QCOMPARE(m_library->sourceState(name), SourceState::Unchanged);
        QFile::remove(path);
        QCOMPARE(checked(name), SourceState::Missing);
        QVERIFY(errorText(outcomeOf(must(m_library->refresh(name)))).contains(u"does not exist"));
        QVERIFY(m_library->table(name) == refreshed);
    }

    void aFailureOrACancelLeavesNoFiles()
    {
        const qint64 bad = m_library->importFile(source(u"bad.csv"_s, ""));
        QVERIFY(errorText(outcomeOf(bad)).contains(u"is empty"));
        QVERIFY(m_library->pending().value(0).error);
        m_library->dismiss(bad);

        const qint64 id
            = m_library->importFile(source(u"long.csv"_s, QByteArray("a,b\n").repeated(3'000'000)));
        connect(&*m_library, &TableLibrary::pendingChanged, this, [&] { m_library->cancel(id); });
        const auto outcome = outcomeOf(id);
        QVERIFY(!outcome && outcome.error().kind == Error::Kind::Cancelled);
        QVERIFY(m_library->pending().isEmpty() && m_library->tables().isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(storedFiles(), QStringList(), patienceMs);
    }

    void aRenameKeepsTheTableAndItsPlace()
    {
        const QString path = source(u"a.csv"_s, "x\n1\n");
        const Table first = add(path);
        add(source(u"b.csv"_s, "x\n2\n"));
        QVERIFY(errorText(m_library->rename(u"a"_s, u"B"_s)).contains(u"already a table"));
        QVERIFY(errorText(m_library->rename(u"a"_s, u"../"_s)).contains(u"needs a letter"));
        QCOMPARE(must(m_library->rename(u"a"_s, u" My/Sales "_s)), u"my_sales"_s);
        reopen();
        QCOMPARE(m_library->tables().first().name, u"my_sales"_s);
        QCOMPARE(m_library->tables().first().fileId, first.fileId);
        const Table refreshed = add(source(u"a.csv"_s, "x\n3\n"));
        QCOMPARE(refreshed.name, u"my_sales"_s);
        QCOMPARE(refreshed.formerNames, QStringList{u"a"_s});
    }

    void keepsAProfileUntilTheContentChanges()
    {
        const QString path = source(u"t.csv"_s, "x\n1\n2\n");
        add(path);
        m_library->profileTables();
        QVERIFY(m_library->profileProgress(u"t"_s));
        QVERIFY(QSignalSpy(&*m_library, &TableLibrary::profilingFinished).wait(patienceMs));
        reopen();
        QVERIFY(!add(path).profile.isEmpty());
        QVERIFY(add(source(u"t.csv"_s, "x\n3\n")).profile.isEmpty());
    }

    void linksExactlyItsTables()
    {
        const QString dir = must(m_project->runDir(u"kernel"_s));
        add(source(u"a.csv"_s, "x\n1\n"));
        add(source(u"b.csv"_s, "x\n1\n"));
        QVERIFY(m_library->linkInto(dir));
        QCOMPARE(entriesOf(dir).size(), 2);
        const Table refreshed = add(source(u"a.csv"_s, "x\n2\n"));
        QVERIFY(m_library->remove(u"b"_s));
        QVERIFY(m_library->linkInto(dir));
        QCOMPARE(entriesOf(dir), QStringList{u"a.arrow"_s});
        QCOMPARE(readFile(dir + u"/a.arrow"_s), readFile(m_library->tablePath(refreshed)));
    }
};

ASSAY_SUITE(TableLibraryTest)
#include "tst_table_library.moc"
