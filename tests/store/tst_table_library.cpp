#include "core/hashing.h"
#include "data/data_service.h"
#include "execution/runtime.h"
#include "store/table_library.h"
#include "store_support.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class TableLibraryTest : public QObject {
    Q_OBJECT

    std::optional<DataService> m_service;
    std::optional<QTemporaryDir> m_root;
    std::unique_ptr<Project> m_project;
    std::optional<TableLibrary> m_library;

    QString source(const QString& name, const QByteArray& content) const
    {
        return writeFile(m_root->filePath(name), content);
    }

    QStringList storedFiles() const { return entriesOf(m_project->dir() + u"/tables"_s); }

    void reopen()
    {
        cleanup();
        m_project = must(Project::open(m_root->filePath(u"project"_s)));
        m_library.emplace(*m_project, *m_service);
    }

    Result<Table> outcomeOf(qint64 wanted)
    {
        std::optional<Result<Table>> outcome;
        const QObject context;
        connect(&*m_library, &TableLibrary::imported, &context, [&](const Table& table, qint64 id) {
            if (id == wanted)
                outcome = table;
        });
        connect(&*m_library, &TableLibrary::failed, &context, [&](const Error& error, qint64 id) {
            if (id == wanted)
                outcome = tl::unexpected(error);
        });
        std::ignore = QTest::qWaitFor([&] { return outcome.has_value(); }, patienceMs);
        return outcome.value_or(failure(u"no answer"_s));
    }

    Table add(const QString& path) { return must(outcomeOf(m_library->importFile(path))); }

    SourceState checked(const QString& name)
    {
        QSignalSpy done(&*m_library, &TableLibrary::sourcesChecked);
        m_library->checkSources();
        done.wait(patienceMs);
        return m_library->sourceState(name);
    }

private slots:
    void initTestCase() { m_service.emplace(must(Runtime::locate())); }

    void init()
    {
        m_root.emplace();
        reopen();
    }

    void cleanup()
    {
        m_library.reset();
        m_project.reset();
    }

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
        const qint64 bad = m_library->importFile(source(u"bad.csv"_s, "a,b\n1,2\n3\n"));
        QVERIFY(errorText(outcomeOf(bad)).contains(u"Line 3"));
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
