#include "report/pins.h"
#include "store/store_support.h"
#include "ui/data/table_export_dialog.h"
#include "ui/report/document_view.h"
#include "ui/report/export_dialog.h"
#include "ui/report/recipe_dialog.h"
#include "ui/report/report_dialog.h"
#include "ui/widgets/button.h"
#include "ui/widgets/markdown_view.h"
#include "window_driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDropEvent>
#include <QJsonDocument>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTextEdit>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class HandOffTest : public QObject {
    Q_OBJECT

    /// Leaves an answer with one traced figure, which starts it, and one that is not computed.
    static bool analyse(WindowDriver& app)
    {
        const QString code
            = u"sales = load('sales').dropna()\nsales.groupby('region').amount.sum()"_s;
        app.claude.enqueue({script::reply({script::runPython(code, u"Totals"_s)}),
            script::answer(u"$1,200.50 is North's, which is 35 times South's."_s)});
        if (!app.drop(
                {app.write(u"sales.csv"_s, "region,amount\nNorth,1200.5\nSouth,34.25\nGap,\n")})
            || !app.shows(u"3 rows"_s))
            return false;
        app.send(u"Who sold most?"_s);
        return app.shows(u"1 figure traced to results"_s) && app.idle();
    }

    static QString paperOf(const QWidget* dialog)
    {
        const auto* paper = dialog->findChild<QTextEdit*>(u"paper"_s);
        return paper->isVisible() ? paper->toPlainText() : QString();
    }

    static QString saved(WindowDriver& app, const QString& name)
    {
        auto* dialog = app.window().findChild<ExportDialog*>();
        const auto* save = dialog->findChild<Button*>(u"save"_s);
        if (!QTest::qWaitFor([&] { return save->isEnabled(); }, patienceMs))
            return {};
        dialog->saveTo(app.path(name));
        QFile file(app.path(name));
        const bool exists = app.shows(u"Saved as "_s + name) && file.open(QIODevice::ReadOnly);
        delete dialog;
        return exists ? QString::fromUtf8(file.readAll()) : QString();
    }

private slots:
    void aFigureShowsItsReceiptAndAnotherCanBeComputed()
    {
        WindowDriver app;
        QVERIFY(analyse(app));
        QVERIFY(app.shows(u"1 not computed"_s));
        QTest::mouseClick(app.last<MarkdownView>("answer"), Qt::LeftButton, {}, {20, 12});
        QVERIFY(app.shows(u"North · amount = 1200.50"_s));
        QVERIFY(app.shows(app.conversation().tables().table(u"sales"_s)->sha256));
        QVERIFY(app.click("accept"));

        QVERIFY(app.click("showExampleRows"));
        QVERIFY(app.last("exampleRows"));
        app.claude.enqueue({script::reply({script::runPython(
                                u"print('ratio', sales.amount.max() / sales.amount.min())"_s)}),
            script::answer(u"It is 35 times."_s)});
        QVERIFY(app.click("compute"));
        ASSAY_AWAIT(app.all("tracedFigures").size() == 2);
        QCOMPARE(app.all("untracedFigures").size(), 1);
        QVERIFY(app.claude.bodies().last().contains("No step computed this in your answer: 35."));

        // An edit that changes the result takes the receipt away.
        QVERIFY(app.idle());
        const qint64 first = app.conversation().transcript().items()[1].step.id;
        QVERIFY(app.conversation().rerunStep(first, u"print('none')"_s));
        ASSAY_AWAIT(app.all("tracedFigures").isEmpty());
    }

    void aReportIsPinnedReorderedEditedAndExported()
    {
        WindowDriver app;
        QVERIFY(analyse(app));
        QVERIFY(app.click("pin", 0) && app.click("pin", 1));
        QVERIFY(app.choose(u"Report of pinned results…"_s));
        app.last<QListWidget>("pins")->setCurrentRow(1);
        QVERIFY(app.click("moveUp"));
        auto* text = app.last<QPlainTextEdit>("pinText");
        text->selectAll();
        QTest::keyClicks(text, u"North: $1,201 <b>"_s);
        app.relaunch();

        QVERIFY(app.choose(u"Report of pinned results…"_s));
        ASSAY_AWAIT(paperOf(app.last("reportDialog"))
                .contains(QRegularExpression(u"(?s)North: \\$1,201 <b>.*34\\.25"_s)));
        QVERIFY(app.click("exportReport"));
        QVERIFY(app.shows(u"1 result table as shown: 2 rows in all."_s));
        app.last<QComboBox>("format")->setCurrentIndex(0);
        const QString html = saved(app, u"report.html"_s);
        QVERIFY(html.contains(u"href=\"#receipt-0\">$1,201</a> &lt;b&gt;"));
        QVERIFY(!html.contains(u"groupby") && !html.contains(u"35 times"));
    }

    void aReportOfVersion1Opens()
    {
        const QTemporaryDir dir;
        const auto project = must(Project::open(dir.path()));
        QJsonObject stored
            = QJsonDocument::fromJson(R"({"version": 1, "title": "T", "last_id": 3, "pins": [
            {"id": 3, "kind": "chart", "conversation": 1, "event": 7, "ordinal": 1, "title": "C", "text": "W"}]})")
                  .object();
        QVERIFY(project->setValue(PinBoard::key, stored));
        PinBoard board(*project);
        QCOMPARE(must(board.read()).pins,
            QList<Pin>({{3, 1, {PinTarget::Kind::Chart, 7, 1}, u"C"_s, u"W"_s}}));
        stored[u"version"] = 2;
        QVERIFY(project->setValue(PinBoard::key, stored));
        QVERIFY(!board.setTitle(u"U"_s));
        QCOMPARE(project->value(PinBoard::key), stored);
    }

    void aLongPreviewKeepsAllCode()
    {
        Document document;
        document.blocks.fill({Block::Kind::Text, u"early"_s}, DocumentView::mostBlocks);
        document.blocks
            += {{Block::Kind::Text, u"late output"_s}, {Block::Kind::Code, u"late_code()"_s}};
        DocumentView view;
        view.show();
        view.showDocument(document);
        ASSAY_AWAIT(paperOf(&view).contains(u"late_code()"));
        QVERIFY(!paperOf(&view).contains(u"late output"));
    }

    void aStepsTableIsExported()
    {
        WindowDriver app;
        QVERIFY(analyse(app) && app.click("exportTable"));
        app.window().findChild<TableExportDialog*>()->saveTo(app.path(u"sales.csv"_s));
        QVERIFY(app.shows(u"is the source of the table"_s));
        app.window().findChild<TableExportDialog*>()->saveTo(app.path(u"totals.csv"_s));
        QVERIFY(app.shows(u"Saved 2 rows to totals.csv."_s));
    }

    void aRecipeWaitsForTheUserAndForAMapping()
    {
        WindowDriver app;
        QVERIFY(analyse(app) && app.choose(u"Save as a recipe…"_s));
        QVERIFY(saved(app, u"monthly.assay"_s).contains(u"groupby"));
        const qsizetype requests = app.claude.exchanges().size();
        QVERIFY(app.drop({app.path(u"monthly.assay"_s)}));
        QVERIFY(app.shows(u"Needs a file like sales.csv"_s));
        auto* dialog = app.window().findChild<RecipeDialog*>();
        ASSAY_AWAIT(paperOf(dialog).contains(u"groupby"));

        QMimeData files;
        files.setUrls(
            {QUrl::fromLocalFile(app.write(u"sales_feb.csv"_s, "region,total\nNorth,1500.25\n"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(dialog, &enter);
        QApplication::sendEvent(dialog, &drop);
        QVERIFY(app.shows(u"sales_feb.csv"_s) && !app.last("recipeStatus"));
        QVERIFY(app.click("runRecipe") && app.shows(u"sales lacks the column “amount”."_s));
        app.last<QComboBox>("standIn")->setCurrentIndex(0);
        QVERIFY(app.click("runRecipe") && app.shows(u"Traced figures that changed: 1 of 1."_s));
        ASSAY_AWAIT(paperOf(dialog).contains(QRegularExpression(
            uR"((?s)\$1,200\.50\s\$1,500\.25.*Before: Totals.*for the earlier data)"_s)));
        QVERIFY(app.click("exportRerun"));
        QVERIFY(saved(app, u"february.xlsx"_s).startsWith(u"PK"));
        QCOMPARE(app.claude.exchanges().size(), requests);
        QCOMPARE(app.conversation().tables().tables().size(), 1);
    }
};

ASSAY_SUITE(HandOffTest)
#include "tst_hand_off.moc"
