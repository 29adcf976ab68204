#include "core/paths.h"
#include "explorer_driver.h"
#include "ui/data/cell_viewer.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/popover.h"

#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QScrollBar>
#include <QSignalSpy>

using namespace assay;
using namespace Qt::StringLiterals;

class DataPaneTest : public test::ExplorerDriver {
    Q_OBJECT

    void dropLong()
    {
        QByteArray csv = "n\n";
        for (int row = 0; row < 250'000; ++row)
            csv += QByteArray::number(row) + '\n';
        drop(u"long"_s, csv);
    }

private slots:
    void init() { openPane(); }

    void showsAndCopiesRows()
    {
        drop(u"orders"_s, "item,price\n=A1,1.25\nnut,\nbolt,-3.5\n");
        QCOMPARE(m_pane->tableName(), u"orders"_s);
        ASSAY_AWAIT_EQ(cell(2, 1), u"-3.50"_s);
        QVERIFY(model().index(1, 1).data(MissingRole).toBool());
        QCOMPARE(model().headerData(1, Qt::Horizontal, SubtitleRole), u"decimal · 33% missing"_s);
        sheet()->selectAll();
        QCOMPARE(copy(), u"item\tprice\n'=A1\t1.25\nnut\t\nbolt\t-3.5"_s);
    }

    void roundsComputedFractionsOnlyForShow()
    {
        drop(u"shares"_s, "share\n0.333333333333\n0.5\n0.0000004\n");
        ASSAY_AWAIT_EQ(cell(0, 0), u"0.333333"_s);
        QCOMPARE(cell(1, 0) + u' ' + cell(2, 0), u"0.500000 0.0000004"_s);
        clickCell(0, 0);
        QCOMPARE(copy(), u"0.333333333333"_s);
    }

    void followsTheLocale()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::German));
        drop(u"sums"_s, "year,units,sum\n2024,12000,1234.5\n2025,7,-0.25\n");
        ASSAY_AWAIT_EQ(cell(0, 2), u"1.234,50"_s);
        QCOMPARE(cell(0, 0) + u' ' + cell(0, 1), u"2024 12.000"_s);
        addFilter(2, u"is at least"_s, u"1.234,5"_s);
        QCOMPARE(values(0), QStringList{u"2024"_s});
        QCOMPARE(chips(), QStringList{u"sum ≥ 1.234,5"_s});
        sheet()->selectAll();
        QCOMPARE(copy(), u"year\tunits\tsum\n2024\t12000\t1234,5"_s);
    }

    void profilingALongTableCanBeCancelled()
    {
        dropLong();
        auto* cancel = part<Button>("cancelProfile");
        QVERIFY(!cancel->isVisible());
        m_library->profileTables();
        QVERIFY(cancel->isVisible());
        cancel->click();
        ASSAY_AWAIT(!cancel->isVisible());
        QVERIFY(m_library->table(u"long"_s)->profile.isEmpty());

        m_library->profileTables();
        ASSAY_AWAIT(!cancel->isVisible());
        QVERIFY(!m_library->table(u"long"_s)->profile.isEmpty());
    }

    void reachesRowsBeyondTheWindow()
    {
        dropLong();
        QCOMPARE(model().rowCount(), PagedTableModel::windowRows);
        auto* bar = part<QScrollBar>("rows");
        ASSAY_AWAIT(bar->maximum() > 249'000);
        bar->setValue(170'000);
        ASSAY_AWAIT_EQ(cell(sheet()->rowAt(0), 0).remove(u','), u"170000"_s);
        QTest::keyClick(sheet(), Qt::Key_End, Qt::ControlModifier);
        QCOMPARE(copy(), u"249999"_s);

        clickSortArrow(0);
        clickSortArrow(0);
        QTest::keyClick(sheet(), Qt::Key_G, Qt::ControlModifier);
        answer(u"250001"_s);
        QVERIFY(part<Popover>()->isVisible());
        part<Popover>()->close();
        ASSAY_AWAIT(!model().isBusy());
        chooseForView(u"Go to row…"_s);
        answer(u"200000"_s);
        QCOMPARE(copy(), u"50000"_s);
        QVERIFY(sheet()->viewport()->rect().contains(sheet()->visualRect(sheet()->currentIndex())));
    }

    void selectsBeyondTheWindow()
    {
        dropLong();
        auto* bar = part<QScrollBar>("rows");
        ASSAY_AWAIT(bar->maximum() > 249'000);
        clickCell(1, 0);
        bar->setValue(100'000);
        clickCell(sheet()->rowAt(0), 0, Qt::ShiftModifier);
        ASSAY_AWAIT_EQ(
            label("totals").remove(u','), u"Count 100000 · Sum 5000050000 · Mean 50000.5"_s);
        QCOMPARE(copy().count(u'\n'), 99'999);

        clickHeader(0);
        ASSAY_AWAIT_EQ(
            label("totals").remove(u','), u"Count 250000 · Sum 31249875000 · Mean 124999.5"_s);
        QTest::keySequence(sheet(), QKeySequence::Copy);
        QVERIFY(part<Banner>("problem")->text().startsWith("That is too much to copy."_L1));
    }

    void pinsHidesAndResizesColumnsOfAWideTable()
    {
        QByteArrayList names;
        QByteArrayList row;
        for (int column = 0; column < 2000; ++column) {
            names.append("c" + QByteArray::number(column));
            row.append(QByteArray::number(column));
        }
        drop(u"wide"_s, names.join(',') + '\n' + row.join(',') + '\n' + row.join(',') + '\n');
        clickCell(0, 3);
        const int width = sheet()->columnWidth(3) + 20;
        QTest::keyClick(sheet(), Qt::Key_Right, Qt::AltModifier);
        chooseForColumn(3, u"Pin column"_s);
        chooseForColumn(1, u"Hide in the grid only"_s);
        QCOMPARE(model().columns().first(4), (QList<int>{3, 1, 2, 4}));
        QVERIFY(chips().value(0).startsWith("1 column"_L1));

        chooseForView(u"Columns…"_s);
        answer(u"c987"_s);
        QCOMPARE(copy(), u"c987\n987\n987"_s);
        const auto* pinned = part<GridView>("pinned");
        QVERIFY(sheet()->horizontalScrollBar()->value() > 0 && pinned->isVisible());
        QCOMPARE(pinned->width(), width);
        QTest::mouseClick(pinned->viewport(), Qt::LeftButton, {}, {10, 10});
        QCOMPARE(copy(), u"3"_s);
        QTest::keyClick(sheet(), Qt::Key_Right);
        QCOMPARE(sheet()->columnViewportPosition(1), width);

        part<Button>("removeChip")->click();
        QCOMPARE(model().columnCount(), 2000);
    }

    void showsLongCellsInFull()
    {
        const QByteArray text = "<b>" + QByteArray(1500, 'x') + "\nend";
        drop(u"notes"_s, "n,note\n1,\"" + text + "\"\n");
        ASSAY_AWAIT_EQ(cell(0, 1).size(), PagedTableModel::cellLength);
        clickCell(0, 1);
        QCOMPARE(copy().toUtf8(), '"' + text + '"');
        QTest::keyClick(sheet(), Qt::Key_Return);
        ASSAY_AWAIT_EQ(
            part<CellViewer>()->findChild<QPlainTextEdit*>()->toPlainText().toUtf8(), text);
    }

    void forgetsPagesBeyondItsCache()
    {
        const QByteArray row = QByteArrayList(16, QByteArray(300, 'x')).join(',') + '\n';
        drop(u"prose"_s, "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p\n" + row.repeated(3000));
        QCOMPARE(values(0).size(), 3000);
        QVERIFY(model().cachedBytes() <= PagedTableModel::cacheBytes);
        QVERIFY(!model().index(PagedTableModel::pageRows, 0).data(ValueRole).isValid());
        ASSAY_AWAIT_EQ(cell(PagedTableModel::pageRows, 0).size(), 300);
    }

    void describesAColumnFromTheKeyboard()
    {
        drop(u"parts"_s, "mass,n\n1,2\n");
        QTest::keyClick(sheet(), Qt::Key_F2);
        answer(u"in grams"_s);
        QCOMPARE(m_library->table(u"parts"_s)->columns[0].description, u"in grams"_s);
        QVERIFY(model()
                .headerData(0, Qt::Horizontal, Qt::ToolTipRole)
                .toString()
                .contains("in grams"_L1));
    }

    void refreshesAChangedSourceAndKeepsTheView()
    {
        drop(u"stock"_s, "a,b\n1,2\n");
        addFilter(1, u"is"_s, u"2"_s);
        auto* banner = part<Banner>("source");
        QVERIFY(!banner->isVisible());
        QVERIFY(writeFileAtomically(file(u"stock.csv"_s), "a,b\n5,3\n700,2\n"));
        m_library->checkSources();
        ASSAY_AWAIT(banner->isVisible());
        banner->findChildren<Button*>().last()->click();
        ASSAY_AWAIT_EQ(cell(0, 0), u"700"_s);
        ASSAY_AWAIT(!banner->isVisible());
    }

    void asksToFillTheWindow()
    {
        const QSignalSpy toggled(m_pane.get(), &DataPane::fillWindowToggled);
        part<Button>("fillWindow")->click();
        part<Button>("fillWindow")->click();
        QCOMPARE(toggled, (QList<QVariantList>{{true}, {false}}));
    }

    void explainsAFailedImportAndEmpties()
    {
        drop(u"blank"_s, "");
        const auto* state = part<EmptyState>("importState");
        QVERIFY(state->isVisible());
        QCOMPARE(state->detail(), m_library->pending().last().error->text());
        m_pane->setLibrary(nullptr);
        QVERIFY(part<EmptyState>("placeholder")->isVisible());
        QCOMPARE(part<EmptyState>("placeholder")->title(), u"No data yet"_s);
    }
};

ASSAY_SUITE(DataPaneTest)
#include "tst_data_pane.moc"
