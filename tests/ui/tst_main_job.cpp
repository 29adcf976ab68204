#include "ui/chat/composer.h"
#include "ui/chat/transcript_view.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/markdown_view.h"
#include "ui/widgets/pill.h"
#include "window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTextEdit>
#include <Qsci/qscilexerpython.h>
#include <Qsci/qsciscintilla.h>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void dropsAsksAndShowsWhatTheSandboxComputed()
    {
        WindowDriver app;
        QByteArray csv = "region,amount\n";
        qint64 total = 0;
        for (int row = 0; row < 50; ++row) {
            const int amount = QRandomGenerator::global()->bounded(1000, 1'000'000);
            total += amount;
            csv += (row % 2 == 0 ? "East," : "West,") + QByteArray::number(amount) + '\n';
        }
        QVERIFY(app.drop({app.write(u"Q1 sales.csv"_s, csv), app.write(u"more.csv"_s, "a\n1\n")}));

        const QString code = uR"(import os
sales = load("q1_sales")
sales.groupby("region").amount.sum().plot.bar()
print("total", sales.amount.sum()))"_s;
        app.claude.enqueue({script::reply({script::thinking(u"Add them up."_s),
                                              script::text(u"I will **add** them."_s),
                                              script::runPython(code, u"Total by region"_s)},
                                {{u"delta_chars"_s, 10}, {u"stall_after"_s, 12}}),
            script::answer(u"The result is {{last_result}}"_s)});
        app.send(u"What is the total?"_s);

        // While the server holds the rest back, the text and the start of the code are on screen.
        QVERIFY(app.shows(u"I will add them."_s));
        QVERIFY(app.shows(u"import os"_s));
        QVERIFY(!app.visibleText().contains(u"plot.bar"));
        QVERIFY(!app.visibleText().contains(u"Add them up."));
        QCOMPARE(app.last<QAbstractButton>("send")->text(), u"Stop");
        QCOMPARE(app.last<QTextEdit>("message")->toPlainText(), QString());
        ASSAY_AWAIT(app.claude.stalled() == 1);
        app.claude.release();
        QVERIFY(app.idle());

        ASSAY_AWAIT(
            app.last<MarkdownView>("answer")->plainText().contains(u"total %1"_s.arg(total)));
        const auto* editor = app.last<CodeView>("stepCode")->findChild<QsciScintilla*>();
        QCOMPARE(editor->text(), code);
        const auto styleAt = [&](qsizetype position) {
            return editor->SendScintilla(QsciScintilla::SCI_GETSTYLEAT, static_cast<int>(position));
        };
        QTRY_COMPARE(styleAt(0), QsciLexerPython::Keyword);
        QCOMPARE(styleAt(code.indexOf(u"q1_sales")), QsciLexerPython::DoubleQuotedString);
        QCOMPARE(app.last<Pill>("stepProfile")->text(), u"Standard");
        QCOMPARE(app.last<Pill>("badge")->text(), u"Standard · 30 s · 512 MB · code offline");

        ASSAY_AWAIT(app.last<ChartView>());
        auto* chart = app.last<ChartView>();
        ASSAY_AWAIT(!chart->image().isNull());
        const QImage picture = chart->image();
        int barPixels = 0;
        for (int x = 0; x < picture.width(); ++x)
            barPixels
                += picture.pixelColor(x, picture.height() * 2 / 3) == QColor(0x0b7268) ? 1 : 0;
        QVERIFY(barPixels > picture.width() / 5);

        QVERIFY(app.click("thinking"));
        QVERIFY(app.shows(u"Add them up."_s));
        QVERIFY(app.click("copy"));
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(u"The result is"));
        QVERIFY(app.shows(u"so far"_s));
        QVERIFY(app.shows(u"50 rows · 2 columns"_s));
        QVERIFY(app.shows(u"1 row · 1 column"_s));
        QCOMPARE(app.claude.rejections(), QStringList());

        // A chart read back from disk can still be saved as SVG.
        app.relaunch();
        ASSAY_AWAIT(app.last<ChartView>());
        app.last<ChartView>()->saveTo(app.path(u"chart.svg"_s));
        QFile svg(app.path(u"chart.svg"_s));
        ASSAY_AWAIT(svg.exists());
        QVERIFY(svg.open(QIODevice::ReadOnly) && svg.readAll().contains("<svg"));
    }

    void worksWithoutAKeyUntilOneIsNeeded()
    {
        WindowDriver app(false);
        QVERIFY(app.last("dropZone"));
        ASSAY_AWAIT(app.last("keyCard"));
        app.send(u"Who buys most?"_s);
        QVERIFY(app.shows(u"Asking needs a Claude key."_s));
        QVERIFY(app.claude.exchanges().isEmpty());

        QVERIFY(app.click("sampleData"));
        QVERIFY(app.shows(u"Explore orders"_s));
        QTest::keyClicks(app.last("key"), ScriptedClaude::key());
        app.last<QComboBox>("keyPlace")->setCurrentIndex(1);
        QVERIFY(app.click("submitKey"));
        QVERIFY(app.shows(u"The key works."_s));

        QVERIFY(app.choose(u"SQL"_s));
        app.send(u"select count(distinct region) * 1111 as n from orders"_s);
        QVERIFY(app.shows(u"4444"_s));
        QVERIFY(app.idle());
        QVERIFY(app.run(u"print('x' * 3)\n1 / 0"_s));
        QVERIFY(app.shows(u"xxx"_s));
        QVERIFY(app.shows(u"ZeroDivisionError"_s));

        QVERIFY(app.choose(u"Ask"_s));
        QCOMPARE(app.last<Composer>()->text(), u"Who buys most?");
        QTest::keyClick(app.last("message"), Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(app.last<Composer>()->text(), u"Who buys most?\n");
        QVERIFY(!app.conversation().isBusy());
    }

    void namesALimitAndRerunsUnderALargerProfile()
    {
        WindowDriver app;
        QVERIFY(app.run(u"base = 20"_s));
        QVERIFY(app.click("badge"));
        QVERIFY(app.shows(u"It cannot reach the network."_s));
        QVERIFY(app.click("restricted"));
        app.last("protection")->close();
        QVERIFY(app.shows(u"Restricted · 10 s · 128 MB"_s));

        QVERIFY(app.run(
            u"import time\nblock = b'x' * (250 << 20)\ntime.sleep(2)\nprint('answer', base * 2 + 2)"_s));
        QVERIFY(app.shows(u"memory limit of the Restricted profile"_s));
        QVERIFY(app.click("rerunLarger"));
        QVERIFY(app.shows(u"answer 42"_s));
        QVERIFY(app.idle());
        QTRY_VERIFY(!app.last("stepBanner"));
        QCOMPARE(app.last<Pill>("stepProfile")->text(), u"Standard");
    }

    void stopsAStepAndShowsItsOutputLive()
    {
        WindowDriver app;
        QVERIFY(app.choose(u"Python"_s));
        app.send(u"import time\nkept = 7\nprint('tick', 1 + 1)\ntime.sleep(25)"_s);
        QVERIFY(app.shows(u"tick 2"_s));
        QVERIFY(app.conversation().isBusy());
        QVERIFY(app.click("send"));
        QVERIFY(app.shows(u"Stopped"_s));
        QVERIFY(app.run(u"print('kept', kept * 6)"_s));
        QVERIFY(app.shows(u"kept 42"_s));
        QCOMPARE(app.visibleText().count(u"tick 2"), 1);
    }

    void countsDownToARetryAndOffersTheNextAction()
    {
        WindowDriver app;
        app.claude.enqueue({script::httpError(529, u"overloaded_error"_s, u"Overloaded"_s,
                                {{u"retry-after"_s, u"250"_s}}),
            script::httpError(403, u"permission_error"_s, u"<b>No</b>"_s),
            script::answer(u"At last."_s)});
        app.send(u"Hello?"_s);
        QVERIFY(app.shows(u"attempt 2 of"_s));
        const QString before = app.last("activity")->property("text").toString();
        ASSAY_AWAIT(app.last("activity")->property("text") != before);
        QVERIFY(app.click("retryNow"));
        QVERIFY(app.shows(u"Open Settings"_s));
        QVERIFY(app.click("continue"));
        QVERIFY(app.shows(u"At last."_s));
        QTRY_VERIFY(!app.last("continue"));
        QCOMPARE(app.claude.rejections(), QStringList());
    }

    void followsTheStreamOnlyFromTheBottom()
    {
        WindowDriver app;
        const auto paragraphs = [](const QString& word) {
            return (word + u" and more\n\n"_s).repeated(150) + word + u" ends"_s;
        };
        const QJsonObject stall{{u"delta_chars"_s, 100}, {u"stall_after"_s, 15}};
        app.claude.enqueue({script::reply({script::text(paragraphs(u"First"_s))}, stall),
            script::reply({script::text(paragraphs(u"Second"_s))}, stall)});
        app.send(u"One"_s);
        ASSAY_AWAIT(app.claude.stalled() == 1 && app.last<TranscriptView>());
        QScrollBar* bar = app.last<TranscriptView>()->verticalScrollBar();
        ASSAY_AWAIT(bar->maximum() > 500);
        app.claude.release();
        QVERIFY(app.shows(u"First ends"_s) && app.idle());
        QTRY_COMPARE(bar->value(), bar->maximum());
        QVERIFY(!app.last("scrollToEnd"));

        app.send(u"Two"_s);
        ASSAY_AWAIT(app.claude.stalled() == 1 && app.visibleText().count(u"Second") >= 80);
        bar->setValue(bar->maximum() - 400);
        const QWidget* answer = app.last("answer");
        const int top = answer->mapTo(&app.window(), QPoint()).y();
        app.claude.release();
        QVERIFY(app.shows(u"Second ends"_s) && app.idle());
        ASSAY_AWAIT(bar->maximum() - bar->value() > 1000);
        QCOMPARE(answer->mapTo(&app.window(), QPoint()).y(), top);
        QVERIFY(app.click("scrollToEnd"));
        QTRY_COMPARE(bar->value(), bar->maximum());
    }

    void saysWhyAFileCannotBeRead()
    {
        WindowDriver app;
        QVERIFY(app.drop({app.write(u"nothing.csv"_s, {})}));
        QVERIFY(app.shows(u"Could not be read"_s));
        QVERIFY(app.shows(u"is empty"_s));
    }
};

ASSAY_SUITE(MainJobTest)
#include "tst_main_job.moc"
