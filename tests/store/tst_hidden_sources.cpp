#include "library_suite.h"

#include "data/hidden_columns.h"
#include "store/privacy.h"

using namespace Qt::StringLiterals;

namespace assay::test {

/// A hidden column stays hidden however its source is read again.
class HiddenSourcesTest : public LibrarySuite {
    Q_OBJECT

    QString twoLists() const
    {
        return source(u"book.json"_s,
            R"({"orders": [{"id": 1}], "people": [{"name": "Ada", "email": "a@example.org"}]})");
    }

    Table addPart(const QString& path, const QString& part)
    {
        return must(outcomeOf(m_library->importFile(path, {{u"sheet"_s, part}})));
    }

    QStringList hiddenAfterReading(const QString& name, const ImportOptions& options)
    {
        return hiddenColumnsIn(must(outcomeOf(must(m_library->reread(name, options)))));
    }

private slots:
    void init() { startAfresh(); }
    void cleanup() { close(); }

    void aTableThatSwitchesToAHiddenSheetHidesItToo()
    {
        const Table people = addPart(twoLists(), u"people"_s);
        const Table orders = addPart(twoLists(), u"orders"_s);
        QVERIFY(m_library->privacy().hide(people.name, {u"email"_s}));
        QCOMPARE(hiddenAfterReading(orders.name, orders.options), QStringList());
        QCOMPARE(hiddenAfterReading(orders.name, people.options), QStringList{u"email"_s});
        QVERIFY(m_library->privacy().show(orders.name, {u"email"_s}));
        QCOMPARE(hiddenAfterReading(orders.name, people.options), QStringList());
    }

    void aRemovedSourceIsKnownUnderAnotherNameAndAfterAnEdit()
    {
        const QString path = source(u"people.csv"_s, "name,email\nAda,a@example.org\n");
        QVERIFY(m_library->privacy().hide(add(path).name, {u"email"_s}));
        QVERIFY(m_library->remove(u"people"_s));
        reopen();
        QCOMPARE(add(source(u"copy.csv"_s, "name,email\nAda,a@example.org\n")).hiddenColumns,
            QStringList{u"email"_s});
        QCOMPARE(
            add(source(u"people.tsv"_s, "city\tsize\nOslo\t1\n")).hiddenColumns, QStringList());

        const Table edited = add(source(u"people.csv"_s, "name,contact\nBo,b@example.org\n"));
        QCOMPARE(edited.name, u"people_2");
        QCOMPARE(edited.hiddenColumns, QStringList{u"contact"_s});
    }

    void columnsNamedByPositionAreAllHiddenWhenTheyMayHaveShifted()
    {
        const ImportOptions headless{{u"header"_s, u"0"_s}};
        const QString path = source(u"rows.csv"_s, "Ada,a@example.org\nBo,b@example.org\n");
        must(outcomeOf(m_library->importFile(path, headless)));
        QVERIFY(m_library->privacy().hide(u"rows"_s, {u"column_2"_s}));
        source(u"rows.csv"_s, "Cy,c@example.org\n");
        QCOMPARE(hiddenAfterReading(u"rows"_s, headless), QStringList{u"column_2"_s});
        source(u"rows.csv"_s, "1,Cy,c@example.org\n");
        QCOMPARE(hiddenAfterReading(u"rows"_s, headless).size(), 3);
    }

    void anotherSeparatorHidesEveryColumn()
    {
        ImportOptions options{{u"header"_s, u"0"_s}, {u"separator"_s, u"comma"_s}};
        const QString path = source(u"rows.csv"_s, "Ada,secret;x\nBo,secret;y\n");
        must(outcomeOf(m_library->importFile(path, options)));
        QVERIFY(m_library->privacy().hide(u"rows"_s, {u"column_2"_s}));
        options[u"separator"_s] = u"semicolon"_s;
        QCOMPARE(hiddenAfterReading(u"rows"_s, options).size(), 2);
    }
};

} // namespace assay::test

using assay::test::HiddenSourcesTest;
ASSAY_SUITE(HiddenSourcesTest)
#include "tst_hidden_sources.moc"
