#include "ui/import/import_options_dialog.h"
#include "ui/import/sample_grid.h"
#include "window_driver.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSpinBox>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class ImportingTest : public QObject {
    Q_OBJECT

    static TableLibrary& tables(WindowDriver& app)
    {
        return app.window().workbench().project()->tables();
    }

    /// Empty while anything is being read.
    static QStringList names(WindowDriver& app)
    {
        QStringList found;
        for (const Table& table : tables(app).tables())
            found.append(table.name);
        return tables(app).pending().isEmpty() ? found : QStringList();
    }

    static QJsonArray lastRow(WindowDriver& app, const QString& name)
    {
        return tables(app).table(name).value_or(Table()).lastRow;
    }

    static void pick(WindowDriver& app, const char* list, const QString& value)
    {
        auto* box = app.last<QComboBox>(list);
        QVERIFY(box && box->findData(value) >= 0);
        box->setCurrentIndex(box->findData(value));
    }

    /// Chooses a list's last entry, and types the value that it asks for.
    static void type(WindowDriver& app, const char* list, const QString& value)
    {
        QTest::keyClick(app.last(list), Qt::Key_End);
        QTest::keyClicks(app.last("typedOption"), value);
    }

    [[nodiscard]] static bool previewed(WindowDriver& app)
    {
        return QTest::qWaitFor(
            [&] { return app.last<ImportOptionsDialog>() && !app.last("previewBusy"); },
            patienceMs);
    }

    static QString textOf(WindowDriver& app, const char* page)
    {
        return app.window().findChild<QPlainTextEdit*>(QLatin1StringView(page))->toPlainText();
    }

private slots:
    void anyGuessCanBeOverriddenBesideAPreview()
    {
        WindowDriver app(false);
        const QByteArray statement
            = "Bank <b>of</b> Example\n\nref;amount;age\n1;1,50;-99\n2;2,25;41\n3;0,10;-99\n";
        QVERIFY(app.drop({app.write(u"bank.csv"_s, statement)}));
        QVERIFY(app.click("importOptions") && previewed(app));
        const QAbstractItemModelTester tester(app.last<SampleGrid>("previewRows")->model());
        QCOMPARE(app.last<QComboBox>("separator")->currentText(), u"Auto (Semicolon)"_s);
        QCOMPARE(app.last<QSpinBox>("skip")->text(), u"Auto (2)"_s);
        QVERIFY(textOf(app, "rawLines").contains(u"3  ref;amount;age"));
        QVERIFY(textOf(app, "setAsideLines").contains(u"Bank <b>of</b> Example"));

        type(app, "missing", u"NA|-99"_s);
        pick(app, "type", u"text"_s);
        pick(app, "column", u"amount"_s);
        pick(app, "type", u"date"_s);
        QVERIFY(previewed(app));
        QVERIFY(app.last("previewProblem") && !app.last("applyOptions")->isEnabled());
        pick(app, "type", u"exact"_s);
        QVERIFY(previewed(app) && !app.last("previewProblem"));
        QVERIFY(
            app.last<SampleGrid>("previewRows")->model()->index(0, 2).data(MissingRole).toBool());
        QVERIFY(app.click("applyOptions"));
        ASSAY_AWAIT(lastRow(app, u"bank"_s).at(0) == u"3"_s);
        QVERIFY(app.run(u"print(sql('SELECT typeof(amount), age FROM bank').iloc[0].tolist())"_s));
        QVERIFY(app.shows(u"['DECIMAL("_s));

        app.relaunch();
        QVERIFY(app.drop({app.write(u"bank.csv"_s, statement + "4;7,00;-99\n")}));
        ASSAY_AWAIT(lastRow(app, u"bank"_s).at(0) == u"4"_s);
        QVERIFY(lastRow(app, u"bank"_s).at(2).isNull());
        QVERIFY(app.choose(u"Import options…"_s) && previewed(app));
        QVERIFY(app.click("resetOptions") && app.click("applyOptions"));
        ASSAY_AWAIT(lastRow(app, u"bank"_s) == QJsonArray({4, 7, -99}));
    }

    void onlyTheLastOfSomeQuickChangesIsShown()
    {
        WindowDriver app(false);
        QVERIFY(app.drop({app.write(u"t.csv"_s, "a,b~c\n1,2~3\n4,5~6\n")}));
        ASSAY_AWAIT(names(app).size() == 1);
        QVERIFY(app.choose(u"Import options…"_s) && previewed(app));
        pick(app, "type", u"text"_s);
        pick(app, "separator", u"none"_s);
        QTest::qWait(125);
        type(app, "separator", u"~"_s);
        QVERIFY(previewed(app));
        // The type was for a column that this separator does not give.
        QVERIFY(!app.last("previewProblem"));
        QCOMPARE(
            app.last<SampleGrid>("previewRows")->model()->headerData(1, Qt::Horizontal), u"c"_s);
    }

    void oneClickSettlesAnAmbiguousDateOrNumber()
    {
        WindowDriver app(false);
        QVERIFY(
            app.drop({app.write(u"t.csv"_s, "day;weight\n01/02/2025;1.250\n03/04/2025;2.500\n")}));
        QVERIFY(app.click("mdy"));
        ASSAY_AWAIT(tables(app).table(u"t"_s)->options.size() == 1);
        QVERIFY(app.click("comma"));
        ASSAY_AWAIT(tables(app).table(u"t"_s)->options.size() == 2);
        QCOMPARE(lastRow(app, u"t"_s), QJsonArray({u"2025-03-04"_s, 2500}));
        QVERIFY(!app.last("dateQuestion") && !app.last("numberQuestion"));
    }

    void aFailedImportLeadsToItsOptions()
    {
        WindowDriver app(false);
        QVERIFY(app.window().workbench().ensureConversation());
        tables(app).importFile(app.write(u"t.csv"_s, "a,b\n1,x\n"), {{u"type.b"_s, u"date"_s}});
        QVERIFY(app.shows(u"t could not be read"_s));
        app.last("importState")->findChild<QAbstractButton*>()->click();
        QVERIFY(previewed(app) && app.last("previewProblem"));
        QVERIFY(app.click("resetOptions") && previewed(app) && app.click("applyOptions"));
        ASSAY_AWAIT(names(app) == QStringList{u"t"_s});
    }

    void firstRowsShowWhileReadingAndCancelLeavesNothing()
    {
        WindowDriver app(false);
        const QByteArray rows = QByteArray("first,1\n").repeated(4'000'000);
        QVERIFY(app.drop({app.write(u"long.csv"_s, "word,n\n" + rows)}));
        QString cell;
        // From the signal, because the import may end between two looks at the window.
        connect(&tables(app), &TableLibrary::pendingChanged, &app.window(), [&] {
            const auto* grid = app.last<SampleGrid>("firstRows");
            if (!grid || !cell.isEmpty())
                return;
            cell = grid->model()->index(0, 0).data().toString();
            app.last<QAbstractButton>("dropImport")->click();
        });
        ASSAY_AWAIT(cell == u"first");
        QVERIFY(app.shows(u"No data yet"_s));
        const QDir stored(app.window().workbench().project()->project().dir() + u"/tables"_s);
        ASSAY_AWAIT(stored.isEmpty());
    }

    void chosenSheetsBecomeTables()
    {
        WindowDriver app(false);
        const QString code = u"import sys, xlsxwriter\n"
                             "with xlsxwriter.Workbook(sys.argv[1]) as book:\n"
                             "    for n in 1, 2, 3:\n"
                             "        book.add_worksheet(f'Q{n}').write_column(0, 0, ['n', n])"_s;
        const QString path = app.path(u"ledger.xlsx"_s);
        QCOMPARE(QProcess::execute(app.services().runtime->python, {u"-c"_s, code, path}), 0);
        QVERIFY(app.drop({path}) && app.click("chooseParts"));
        app.last<QListWidget>("parts")->item(2)->setCheckState(Qt::Checked);
        QTest::keyClick(app.last("parts"), Qt::Key_Return);
        ASSAY_AWAIT(names(app) == QStringList({u"ledger_q1"_s, u"ledger_q3"_s}));
        QCOMPARE(lastRow(app, u"ledger_q3"_s), QJsonArray{3});
    }

    void asksOnlyAboutFilesThatAreAlike()
    {
        WindowDriver app(false);
        const QStringList months{app.write(u"sales_jan.csv"_s, "item,n\nbolt,1\n"),
            app.write(u"sales_feb.csv"_s, "item,n\nnut,2\n")};
        QVERIFY(app.drop(months + QStringList{app.write(u"staff.csv"_s, "name,age\nAda,36\n")}));
        ASSAY_AWAIT(names(app) == QStringList{u"staff"_s});
        QVERIFY(app.shows(u"These 2 files look alike: sales_jan.csv, sales_feb.csv."_s));
        QVERIFY(app.click("oneTable"));
        ASSAY_AWAIT(names(app) == QStringList({u"staff"_s, u"sales"_s}));
        app.write(u"sales_feb.csv"_s, "item,n\nnut,2\nnail,3\n");
        QVERIFY(app.drop(months));
        ASSAY_AWAIT(tables(app).table(u"sales"_s)->rowCount == 3);
        QVERIFY(!app.last("fileGroup"));

        QVERIFY(QDir().mkpath(app.path(u"export"_s)));
        app.write(u"export/a.csv"_s, "x,y\n1,2\n");
        app.write(u"export/b.csv"_s, "p,q\n1,2\n");
        QVERIFY(app.drop({app.path(u"export"_s)}) && app.click("separateTables"));
        ASSAY_AWAIT(names(app).mid(2) == QStringList({u"a"_s, u"b"_s}));
    }

    void pastesRenamesAndRemovesATable()
    {
        WindowDriver app(false);
        QApplication::clipboard()->setText(u"a word"_s);
        QVERIFY(app.choose(u"Paste as table"_s) && app.shows(u"The clipboard holds no table."_s));
        QApplication::clipboard()->setText(u"item\tn\nbolt\t4\n"_s);
        QTest::keyClick(app.last("message"), Qt::Key_V, Qt::ControlModifier);
        QVERIFY(!app.window().workbench().project());
        QTest::keyClick(app.last("newConversation"), Qt::Key_V, Qt::ControlModifier);
        QVERIFY(app.shows(u"bolt|4"_s));
        ASSAY_AWAIT(names(app) == QStringList{u"pasted"_s});

        QVERIFY(app.choose(u"Rename table…"_s));
        app.last<QLineEdit>("name")->setText(u"Stock list"_s);
        QVERIFY(app.click("accept"));
        QCOMPARE(names(app), QStringList{u"stock_list"_s});
        QVERIFY(app.run(u"print(load('stock_list').n.sum() * 11)"_s) && app.shows(u"44"_s));
        QVERIFY(app.choose(u"Remove table…"_s) && app.shows(u"kept only in this project"_s));
        QVERIFY(app.click("accept") && app.shows(u"No data yet"_s));
    }

    void theDataPaneFillsTheWindowAndGivesItBack()
    {
        WindowDriver app(false);
        QVERIFY(app.choose(u"Data fills the window"_s));
        QVERIFY(!app.last("sidebar") && !app.last("message"));
        QVERIFY(app.choose(u"Go to the message box"_s));
        QVERIFY(app.last("sidebar") && app.last("message"));
        QVERIFY(app.choose(u"Data fills the window"_s));
        app.relaunch();
        QVERIFY(app.last("sidebar") && app.last("message"));
    }
};

ASSAY_SUITE(ImportingTest)
#include "tst_importing.moc"
