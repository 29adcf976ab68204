#include "support/suite.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/chart_viewer.h"
#include "ui/widgets/console_view.h"
#include "ui/widgets/grid_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/result_table_view.h"

#include <QAbstractItemModelTester>
#include <QBuffer>
#include <QClipboard>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

class OutputsTest : public QObject {
    Q_OBJECT

private slots:
    void consoleActsLikeATerminalInAnyFragments()
    {
        ConsoleView view;
        for (const QChar c : u"10%\r100%\r\n\x1b[1;31mred\x1b[0m \x1b]0;title\aend\n"_s)
            view.append(c);
        QCOMPARE(view.text(), u"100%\nred end"_s);
    }

    void consoleShowsShortOutputWhole()
    {
        ConsoleView view;
        view.append(u"one\ntwo\n"_s + u"word "_s.repeated(40));
        view.resize(400, view.heightForWidth(400));
        view.show();
        view.grab();
        const auto* text = view.findChild<QPlainTextEdit*>();
        QCOMPARE(text->toPlainText(), view.text());
        QCOMPARE(text->verticalScrollBar()->maximum(), 0);
    }

    void consoleBoundsAFloodAndLosesNothing()
    {
        const QString flood
            = u"first\n"_s + u"x"_s.repeated(500'000) + u"\nline"_s.repeated(5000) + u"\nlast"_s;
        ConsoleView view;
        view.append(flood);
        view.show();
        const auto* text = view.findChild<QPlainTextEdit*>();
        QVERIFY(view.heightForWidth(600) < 400);
        QVERIFY(text->toPlainText().endsWith("last"_L1));
        QVERIFY(!text->toPlainText().contains("first"_L1));
        view.setExpanded(true);
        QTRY_VERIFY_WITH_TIMEOUT(text->toPlainText().endsWith("last"_L1), test::patienceMs);
        QCOMPARE(text->toPlainText().remove(u'\n'), QString(flood).remove(u'\n'));
        QCOMPARE(view.text(), flood);
    }

    void tableCopiesTextThatStaysText()
    {
        ResultTableView view(QJsonDocument::fromJson(R"({"row_count": 482, "column_count": 2,
            "columns": [{"name": "@who", "type": "text"}, {"name": "n", "type": "integer"}],
            "rows": [["=1+1", "-5"], ["a\tb", null], ["-3", "-1+A1"]]})")
                .object());
        auto* grid = view.findChild<GridView*>();
        const QAbstractItemModelTester tester(grid->model());
        QVERIFY(grid->model()->index(1, 1).data(MissingRole).toBool());
        QCOMPARE(view.findChild<Label*>()->text(), u"first 3 of 482 rows"_s);
        QTest::keySequence(grid, QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->text(),
            u"'@who\tn\n'=1+1\t-5\n\"a\tb\"\t\n'-3\t'-1+A1"_s);
    }

    void tableCopiesNumbersWithTheLocalDecimalMark()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::German));
        ResultTableView view(QJsonDocument::fromJson(R"({"row_count": 1, "column_count": 2,
            "columns": [{"name": "code", "type": "text"}, {"name": "n", "type": "decimal"}],
            "rows": [["1.234", "-1.234"]]})")
                .object());
        QTest::keySequence(view.findChild<GridView*>(), QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->text(), u"code\tn\n1.234\t-1,234"_s);
    }

    void tableExpandsToAllItsRows()
    {
        QJsonArray rows;
        for (int row = 0; row < 30; ++row)
            rows.append(QJsonArray{QString::number(row)});
        ResultTableView view(
            {{u"columns"_s, QJsonArray{QJsonObject{{u"name"_s, u"n"_s}}}}, {u"rows"_s, rows}});
        const auto* grid = view.findChild<GridView*>();
        view.resize(400, view.heightForWidth(400));
        view.show();
        QCOMPARE(grid->viewport()->height(), 10 * grid->rowStep());
        view.setExpanded(true);
        view.resize(400, view.heightForWidth(400));
        QCOMPARE(grid->viewport()->height(), 30 * grid->rowStep());
    }

    void chartShowsCopiesZoomsAndSaves()
    {
        QImage image(800, 400, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QBuffer png;
        image.save(&png, "png");
        int fetches = 0;
        ChartView view(png.data(), {400, 200}, [&] { return ++fetches, "<svg/>"_ba; }, u"Bars"_s);
        QCOMPARE(view.heightForWidth(900) - view.heightForWidth(216), 100);
        view.resize(500, view.heightForWidth(500));
        view.show();
        QTRY_VERIFY_WITH_TIMEOUT(!view.image().isNull(), test::patienceMs);
        QCOMPARE(view.grab({250, 100, 1, 1}).toImage().pixelColor(0, 0), QColor(Qt::blue));
        QTest::keySequence(&view, QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), image.size());
        QTest::keyClick(&view, Qt::Key_Return);
        auto* viewer = view.findChild<ChartViewer*>();
        QVERIFY(viewer && !viewer->isModal());
        QVERIFY(viewer->scale() > 1);
        QCOMPARE(fetches, 0);

        const QTemporaryDir dir;
        view.saveTo(dir.filePath(u"absent/chart.png"_s));
        QVERIFY(view.findChild<Banner*>()->isVisible());
        view.saveTo(dir.filePath(u"chart.png"_s));
        view.saveTo(dir.filePath(u"chart.svg"_s));
        QVERIFY(!view.findChild<Banner*>()->isVisible());
        QCOMPARE(QImage(dir.filePath(u"chart.png"_s)), image);
        QCOMPARE(QFileInfo(dir.filePath(u"chart.svg"_s)).size(), 6);
    }

    void chartExplainsADamagedImage()
    {
        ChartView view("not a picture", {400, 200}, nullptr, {});
        view.show();
        QTRY_VERIFY_WITH_TIMEOUT(view.findChild<Banner*>(), test::patienceMs);
        QVERIFY(view.findChild<Banner*>()->text().contains("damaged"_L1));
    }
};

ASSAY_SUITE(OutputsTest)
#include "tst_outputs.moc"
