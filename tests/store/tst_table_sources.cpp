#include "library_suite.h"

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class TableSourcesTest : public LibrarySuite {
    Q_OBJECT

    static QVariantList valuesOf(const Table& table, const QString& column)
    {
        const auto index = std::ranges::find(table.columns, column, &Column::name);
        QVariantList values;
        for (const QJsonValue row : table.rows)
            values.append(row[index - table.columns.begin()].toVariant());
        return values;
    }

    QStringList namesOnceIdle()
    {
        std::ignore = QTest::qWaitFor([&] { return m_library->pending().isEmpty(); }, patienceMs);
        QStringList names;
        for (const Table& table : m_library->tables())
            names.append(table.name);
        return names;
    }

private slots:
    void init() { startAfresh(); }
    void cleanup() { close(); }

    void choicesOutliveARefreshASecondDropAndTheOriginal()
    {
        const QString path = source(u"t.csv"_s, "day\n03/04/2025\n");
        const ImportOptions dayFirst{{u"dates"_s, u"dmy"_s}};
        QCOMPARE(
            must(outcomeOf(m_library->importFile(path, dayFirst))).lastRow[0], u"2025-04-03"_s);
        reopen();
        QCOMPARE(add(source(u"t.csv"_s, "day\n05/06/2025\n")).lastRow[0], u"2025-06-05"_s);
        source(u"t.csv"_s, "day\n07/08/2025\n");
        QCOMPARE(must(outcomeOf(must(m_library->refresh(u"t"_s)))).lastRow[0], u"2025-08-07"_s);

        QFile::remove(path);
        QCOMPARE(checked(u"t"_s), SourceState::Missing);
        const Table again
            = must(outcomeOf(must(m_library->reread(u"t"_s, {{u"dates"_s, u"mdy"_s}}))));
        QCOMPARE(again.lastRow[0], u"2025-07-08"_s);
        QCOMPARE(again.sourcePath, path);
        QTRY_COMPARE(m_library->sourceState(u"t"_s), SourceState::Missing);
    }

    void aFolderIsOneTableThatFollowsItsFiles()
    {
        source(u"Logs/day_10.csv"_s, "n,kind\n10,a\n");
        source(u"Logs/day_2.csv"_s, "n,kind\n2,a\n");
        source(u"Logs/.hidden.csv"_s, "n,kind\n-1,a\n");
        source(u"Logs/README.txt"_s, "Exports of the shop\n");
        const Table table = add(m_root->filePath(u"Logs/"_s));
        QCOMPARE(table.name, u"logs"_s);
        QCOMPARE(valuesOf(table, u"n"_s), QVariantList({2, 10}));
        QVERIFY(table.notices.last().message().contains(u"README.txt"));

        source(u"Logs/day_2.csv"_s, "n,kind\n2,a\n");
        QCOMPARE(checked(table.name), SourceState::Unchanged);
        source(u"Logs/later/day_11.csv"_s, "n,kind\n11,a\n");
        QCOMPARE(checked(table.name), SourceState::Changed);
        const Table refreshed = must(outcomeOf(must(m_library->refresh(table.name))));
        QCOMPARE(valuesOf(refreshed, u"n"_s), QVariantList({2, 10, 11}));
        QVERIFY(QFile::rename(
            m_root->filePath(u"Logs/day_2.csv"_s), m_root->filePath(u"Logs/day_3.csv"_s)));
        QCOMPARE(checked(table.name), SourceState::Changed);
    }

    void refusesAFolderWithNoFilesOrTooMany()
    {
        source(u"photos/a.png"_s, "x");
        const auto refusal = [&](const QString& name) {
            return errorText(outcomeOf(m_library->importFile(m_root->filePath(name))));
        };
        QVERIFY(refusal(u"photos"_s).contains(u"holds no data files"));
        for (int number = 1; number <= maxSourceFiles; ++number)
            source(u"many/%1.csv"_s.arg(number), "n,kind\n1,a\n");
        QCOMPARE(add(m_root->filePath(u"many"_s)).rowCount, maxSourceFiles);
        source(u"many/more.csv"_s, "n,kind\n1,a\n");
        QVERIFY(refusal(u"many"_s).contains(u"The limit is 500"));
    }

    void severalFilesAreNamedForWhatTheyShare()
    {
        QCOMPARE(
            Source::at({u"/d/sales_jan.csv"_s, u"/d/sales_jun.csv"_s}).tableName(), u"sales"_s);
        QCOMPARE(Source::at({u"/d/part1.csv.gz"_s, u"/d/part12.csv"_s}).tableName(), u"part"_s);
        QCOMPARE(
            Source::at({u"/Q1/a/2025-01.csv"_s, u"/Q1/ab/2025-02.csv"_s}).tableName(), u"q1"_s);
    }

    void eachChosenPartIsATable()
    {
        const QString path = source(
            u"shop.json"_s, R"({"orders": [{"a": 1}, {"a": 2}], "Big items": [{"b": 3}]})");
        QCOMPARE(add(path).parts.size(), 2);
        QVERIFY(m_library->chooseParts(u"shop"_s, {u"orders"_s, u"Big items"_s}));
        QCOMPARE(namesOnceIdle(), QStringList({u"shop_orders"_s, u"shop_big_items"_s}));
        QCOMPARE(m_library->table(u"shop_big_items"_s)->lastRow, QJsonArray{3});
        QCOMPARE(add(path).name, u"shop_orders"_s);
        QVERIFY(m_library->chooseParts(u"shop_orders"_s, {u"Big items"_s}));
        QCOMPARE(namesOnceIdle(), QStringList{u"shop_big_items"_s});
    }

    void pastedTextIsItsOwnSource()
    {
        const Table first = must(outcomeOf(must(m_library->importText(u"id\tn\n7\t1\n"_s))));
        QCOMPARE(first.name, u"pasted"_s);
        QTRY_COMPARE(storedFiles().size(), 2);
        close();
        QVERIFY(QDir().rename(m_root->filePath(u"project"_s), m_root->filePath(u"moved"_s)));
        m_project = must(Project::open(m_root->filePath(u"moved"_s)));
        m_library.emplace(*m_project, *m_service);
        QCOMPARE(checked(first.name), SourceState::Unchanged);
        const Table typed
            = must(outcomeOf(must(m_library->reread(first.name, {{u"type.id"_s, u"text"_s}}))));
        QCOMPARE(typed.lastRow, QJsonArray({u"7"_s, 1}));
        QCOMPARE(
            must(outcomeOf(must(m_library->importText(u"a\tb\n1\t2\n"_s)))).name, u"pasted_2"_s);
    }
};

ASSAY_SUITE(TableSourcesTest)
#include "tst_table_sources.moc"
