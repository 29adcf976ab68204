#include "core/paths.h"
#include "explorer_driver.h"
#include "ui/data/filter_editor.h"
#include "ui/data/profile_bars.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/empty_state.h"

#include <QClipboard>
#include <QJsonDocument>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QSignalSpy>
#include <QTextDocumentFragment>

using namespace assay;
using namespace Qt::StringLiterals;

namespace {

enum SalesColumn { Id, Region, Price, Day, Paid };

} // namespace

class ExplorerTest : public test::ExplorerDriver {
    Q_OBJECT

    QJsonObject m_pandas;

    QStringList expected(QStringView key) const { return m_pandas[key].toVariant().toStringList(); }

    void keepDearSales()
    {
        addFilter(Price, u"is more than"_s, u"100"_s);
        addFilter(Region, u"is not"_s, u"West"_s);
        chooseForColumn(Price, u"Sort descending"_s);
    }

private slots:
    void initTestCase()
    {
        m_pandas = python(test::sourceDir() + "/tests/ui/panes/sales_in_pandas.py"_L1);
        QVERIFY(!m_pandas.isEmpty());
        m_library->importFile(file(u"sales.csv"_s));
        ASSAY_AWAIT(m_library->table(u"sales"_s));
        m_library->profileTables();
        ASSAY_AWAIT(!m_library->isProfiling());
    }

    void init() { openPane(); }

    void sortsBySeveralColumns()
    {
        clickSortArrow(Region);
        QCOMPARE(values(Id), expected(u"by_region"));
        // The second click overtakes the first.
        clickSortArrow(Price, Qt::ShiftModifier);
        clickSortArrow(Price, Qt::ShiftModifier);
        QCOMPARE(values(Id), expected(u"by_both"));
        QCOMPARE(chips(),
            (QStringList{u"the \"region\", ascending"_s, u"<b>price</b> 💶, descending"_s}));
        part<Button>("removeChip")->click();
        QCOMPARE(values(Id), expected(u"by_region"));
        QVERIFY(!part<Banner>("problem")->isVisible());
    }

    void filtersByType()
    {
        addFilter(Day, u"is between"_s, u"2025-3-1"_s, u"2025-05-31"_s);
        addFilter(Paid, u"is true"_s);
        QCOMPARE(values(Id), expected(u"spring"));
        QCOMPARE(label("rowCount"), u"%1 of 700 rows"_s.arg(expected(u"spring").size()));
        explorer().setView({});
        addFilter(Price, u"is missing"_s);
        QCOMPARE(values(Id), expected(u"unpriced"));

        addFilter(Price, u"is less than"_s, u"cheap"_s);
        QVERIFY(part<FilterEditor>()->isVisible());
        QCOMPARE(chips(), QStringList{u"<b>price</b> 💶 is missing"_s});
    }

    void searchesAndSaysWhenNothingMatches()
    {
        auto* search = part<QLineEdit>("searchRows");
        QTest::keyClicks(search, u"o'ha"_s);
        ASSAY_AWAIT(!model().view().isPlain());
        QCOMPARE(values(Id), expected(u"searched"));
        QTest::keyClicks(search, u"%"_s);
        auto* nothing = explorer().findChild<EmptyState*>();
        ASSAY_AWAIT(nothing->isVisible());
        nothing->findChild<Button*>()->click();
        QCOMPARE(values(Id).size(), 700);
        QVERIFY(search->text().isEmpty());
    }

    void copiesAndTotalsTheViewsRows()
    {
        keepDearSales();
        QCOMPARE(values(Id), expected(u"dear"));
        clickCell(0, Region);
        clickCell(2, Price, Qt::ShiftModifier);
        QCOMPARE(copy() + u'\n', m_pandas[u"dear_start"].toString());
        clickHeader(Price);
        const QStringList totals = expected(u"dear_totals");
        ASSAY_AWAIT_EQ(label("totals").remove(u','),
            u"Count %1 · Sum %2 · Mean %3"_s.arg(totals[0], totals[1], totals[2]));
    }

    void profilesAColumnAndFiltersByABar()
    {
        clickHeader(Price);
        const QJsonObject facts = m_pandas[u"facts"].toObject();
        for (const QString& name : facts.keys()) {
            const double shown = label(qPrintable(name)).toDouble();
            QVERIFY2(qAbs(shown - facts[name].toDouble()) < 0.001, qPrintable(name));
        }
        auto* histogram = part<ProfileBars>("histogram");
        QCOMPARE(histogram->bars().at(2).count, expected(u"third_bar").size());
        QCOMPARE(
            model().headerData(Price, Qt::Horizontal, SparklineRole).value<QList<qint64>>().at(2),
            expected(u"third_bar").size());
        for (const int bar : {0, 2})
            QTest::mouseClick(histogram, Qt::LeftButton, {}, histogram->barArea(bar).center());
        QCOMPARE(values(Id), expected(u"third_bar"));
        QTest::mouseClick(histogram, Qt::LeftButton, {}, histogram->barArea(2).center());
        QVERIFY(chips().isEmpty());

        clickHeader(Region);
        QJsonObject regions;
        for (const ProfileBars::Bar& bar : part<ProfileBars>("common")->bars())
            regions.insert(bar.label, bar.count);
        QCOMPARE(regions, m_pandas[u"regions"].toObject());
    }

    void pointsOutTroubleAndShowsItsRows()
    {
        const QList<QAction*> findings = part<Button>("findings")->menu()->actions();
        QCOMPARE(findings.size(), 2);
        findings[1]->trigger();
        QVERIFY(part<Banner>("finding")->text().contains("differ only by case"_L1));
        QCOMPARE(values(Id), expected(u"easts"));
        explorer().setView({});
        findings[0]->trigger();
        QCOMPARE(values(Id), QStringList(3, u"697"_s));
    }

    void showsNamesAsText()
    {
        for (int section = 0; const QString& name : expected(u"names")) {
            QCOMPARE(model().headerData(section, Qt::Horizontal, Qt::DisplayRole), name);
            const QString tip
                = model().headerData(section++, Qt::Horizontal, Qt::ToolTipRole).toString();
            QVERIFY(QTextDocumentFragment::fromHtml(tip).toPlainText().startsWith(name));
        }
    }

    void copiesCodeThatGivesTheSameRows()
    {
        keepDearSales();
        chooseForColumn(Paid, u"Hide in the grid only"_s);
        QGuiApplication::clipboard()->clear();
        chooseForView(u"Copy as code"_s);
        ASSAY_AWAIT(!QGuiApplication::clipboard()->text().isEmpty());
        const QString script = QGuiApplication::clipboard()->text()
            + "\nimport json\nprint(json.dumps([list(view), [str(n) for n in view['id']]]))"_L1;
        QVERIFY(writeFileAtomically(file(u"view.py"_s), script.toUtf8()));

        QProcess assay;
        assay.start(QCoreApplication::applicationDirPath() + "/assay"_L1,
            {u"run"_s, file(u"view.py"_s), u"--data"_s, file(u"sales.csv"_s)});
        QVERIFY(assay.waitForFinished(test::patienceMs));
        const QJsonDocument printed = QJsonDocument::fromJson(assay.readAllStandardOutput());
        QVERIFY2(printed.isArray(), assay.readAllStandardError());
        QCOMPARE(printed[0].toVariant().toStringList(), expected(u"names").first(4));
        QCOMPARE(printed[1].toVariant().toStringList(), expected(u"dear"));
    }

    void attachesTheSelectedRows()
    {
        keepDearSales();
        QCOMPARE(values(Id), expected(u"dear"));
        clickCell(3, Id);
        clickCell(4, Id, Qt::ShiftModifier);
        const QSignalSpy attached(m_pane.get(), &DataPane::attachRequested);
        chooseForView(u"Attach to a question"_s);
        ASSAY_AWAIT_EQ(attached.size(), 1);
        const QJsonObject view = attached[0][0].toJsonObject();
        QCOMPARE(view[u"row_count"].toInteger(), expected(u"dear").size());
        QCOMPARE(view[u"rows"].toArray().size(), 2);
        QCOMPARE(exactText(view[u"rows"][0][Id]), expected(u"dear")[3]);
        QVERIFY(view[u"code"].toString().contains(u"\"<b>price</b> 💶\" > 100"));
    }

    void exploresAStepsResultAndSavesItsView()
    {
        m_pane->showResult(u"All sales"_s, file(u"result.arrow"_s), u"frame"_s);
        QVERIFY(QFile::remove(file(u"result.arrow"_s)));
        ASSAY_AWAIT(!model().table().profile.isEmpty() && model().table().name == u"All sales");
        QVERIFY(m_pane->tableName().isEmpty());
        keepDearSales();
        QCOMPARE(values(Id), expected(u"dear"));

        chooseForView(u"Save as table…"_s);
        answer(u"Dear sales"_s);
        ASSAY_AWAIT_EQ(m_pane->tableName(), u"dear_sales"_s);
        QVERIFY(chips().isEmpty());
        QCOMPARE(values(Id), expected(u"dear"));
        QVERIFY(model().table().columns[Price].min.toDouble() > 100);
    }

    void explainsAResultThatCannotBeRead()
    {
        QVERIFY(writeFileAtomically(file(u"broken.arrow"_s), "ARROW1\0\0cut short"_ba));
        m_pane->showResult(u"Broken"_s, file(u"broken.arrow"_s));
        ASSAY_AWAIT_EQ(part<EmptyState>("placeholder")->title(), u"Broken could not be read"_s);
        part<Banner>("result")->findChild<Button*>()->click();
        QCOMPARE(m_pane->tableName(), u"sales"_s);
    }
};

ASSAY_SUITE(ExplorerTest)
#include "tst_explorer.moc"
