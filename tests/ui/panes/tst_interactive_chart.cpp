#include "chart_samples.h"
#include "chart_support.h"
#include "support/suite.h"
#include "ui/charts/chart_legend.h"
#include "ui/charts/interactive_chart.h"
#include "ui/theme/tokens.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QClipboard>
#include <QJsonArray>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace assay;
using namespace assay::test::charts;
using namespace Qt::StringLiterals;

class InteractiveChartTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;
    std::unique_ptr<InteractiveChart> m_chart;

    ChartPlot& plot() const { return *m_chart->findChild<ChartPlot*>(); }
    Banner& problem() const { return *m_chart->findChild<Banner*>(); }
    QList<QAbstractButton*> legend() const
    {
        return m_chart->findChild<ChartLegend*>()->findChildren<QAbstractButton*>();
    }

    void show(const QJsonObject& description)
    {
        m_chart = std::make_unique<InteractiveChart>();
        m_chart->setChart(description);
        m_chart->resize(600, 400);
        m_chart->show();
    }

    QByteArray saved(const QString& name)
    {
        m_chart->saveTo(m_dir.filePath(name));
        QFile file(m_dir.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QString press(Qt::Key key, Qt::KeyboardModifier modifier = Qt::NoModifier)
    {
        QTest::keyClick(&plot(), key, modifier);
        return plot().accessibleDescription();
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }
    void cleanupTestCase() { QLocale::setDefault(QLocale::c()); }

    void cleanup() { m_chart.reset(); }

    void tellsOfTheMarkUnderThePointerOrTheKeyboard()
    {
        show(described(groupedBars));
        const QString first = u"<img src='/x'> & 🌵 · +old\nSum of <i>sales</i>: 1,234.5"_s;
        QCOMPARE(test::hoverOver(plot(), plot().frame().anchor({0, 0})), first);
        QVERIFY(press(Qt::Key_Down).endsWith(": -20"_L1));
        QVERIFY(press(Qt::Key_Right).endsWith(u"· (missing)\nSum of <i>sales</i>: 7"));
        QVERIFY(press(Qt::Key_End).startsWith("(other)"_L1));
        QVERIFY(press(Qt::Key_Home).endsWith(": 9,000"_L1));
        QVERIFY(plot().accessibleName().startsWith(
            u"Bar chart: Sum of <i>sales</i> by =shop. +old: highest 1,234.5 at <img"));
    }

    void hidesASeriesAndRescales()
    {
        show(described(groupedBars));
        QTest::keyClick(legend()[1], Qt::Key_Space);
        QCOMPARE(plot().scene().range().bottom(), 1234.5);
        const QRectF bar = plot().frame().toPixels(plot().scene().bounds({0, 0}));
        QCOMPARE(test::pictureOf(plot()).pixelColor(bar.bottomRight().toPoint() - QPoint(3, 3)),
            plot().scene().color(0));
        QVERIFY(!saved(u"one.csv"_s).contains("9000"));
        legend()[0]->click();
        QCOMPARE(press(Qt::Key_Down), QString());
        QVERIFY(!saved(u"none.png"_s).isEmpty());
    }

    void sharesAPieAmongTheSlicesShown()
    {
        show(described(groupedBars, R"({"kind": "pie", "series": [{"y": [1, 3, 4]}]})"));
        const QPointF left = plot().frame().area().center() - QPointF(100, 0);
        QVERIFY(test::hoverOver(plot(), left).endsWith("4\nShare: 50%"_L1));
        legend()[2]->click();
        QVERIFY(test::hoverOver(plot(), left).endsWith("3\nShare: 75%"_L1));
    }

    void zoomsPansAndResets()
    {
        show(described(shortLine));
        auto* reset = m_chart->findChild<Button*>(u"resetZoom"_s);
        QVERIFY(!reset->isVisible());
        const auto at = [this](double x) { return plot().frame().toPixels(QPointF(x, 30)); };
        QTest::mousePress(&plot(), Qt::LeftButton, {}, at(1.5).toPoint());
        test::hoverOver(plot(), at(4.5));
        QTest::mouseRelease(&plot(), Qt::LeftButton, {}, at(4.5).toPoint());
        QCOMPARE(saved(u"zoomed.csv"_s).mid(3), "t,v\r\n2,4\r\n3,9\r\n4,16\r\n");
        QVERIFY(plot().scene().range().bottom() < 30);
        for (int step = 0; step < 20; ++step)
            press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(press(Qt::Key_Home), u"t: 6\nv: 36"_s);
        QVERIFY(reset->isVisible());
        reset->click();
        QCOMPARE(plot().scene().marks().size(), 9);
    }

    void drawsALonePoint()
    {
        QJsonObject description = described(shortLine);
        description[u"series"]
            = QJsonArray{QJsonObject{{u"x"_s, QJsonArray{3}}, {u"y"_s, QJsonArray{5}}}};
        show(description);
        const QImage picture = test::pictureOf(plot());
        const QPoint middle = plot().frame().anchor({0, 0}).toPoint();
        QCOMPARE(picture.pixelColor(middle), plot().scene().color(0));
        QVERIFY(picture.pixelColor(middle + QPoint(5, 5)) != plot().scene().color(0));
    }

    void leavesThePlainWheelToThePage()
    {
        show(described(shortLine));
        for (const Qt::KeyboardModifier modifier : {Qt::NoModifier, Qt::ControlModifier}) {
            QWheelEvent wheel({200, 100}, {}, {}, {0, 120}, {}, modifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&plot(), &wheel);
            QCOMPARE(wheel.isAccepted(), modifier == Qt::ControlModifier);
            QCOMPARE(plot().scene().isZoomed(), wheel.isAccepted());
        }
    }

    void keepsEditedTitlesWhenItsCardIsMadeAgain()
    {
        const QJsonObject description = described(shortLine, R"({"y_title": "metres"})");
        show(description);
        press(Qt::Key_F2);
        m_chart->findChild<QLineEdit*>(u"x_title"_s)->setText(u"<u>seconds"_s);
        auto* title = m_chart->findChild<QLineEdit*>(u"title"_s);
        QTest::keyClicks(title, u"Fall"_s);
        QTest::keyClick(title, Qt::Key_Return);
        show(description);
        QCOMPARE(m_chart->findChild<Label*>(u"title"_s)->text(), u"Fall"_s);
        const QByteArray svg = saved(u"fall.svg"_s);
        QVERIFY(svg.contains(">Fall<") && svg.contains(">metres<"));
        QVERIFY(svg.contains(">&lt;u&gt;seconds<"));
    }

    void exportsDataThatIsNeverAFormula()
    {
        show(described(groupedBars));
        QCOMPARE(QString::fromUtf8(saved(u"bars.csv"_s).mid(3)),
            u"'=shop,'+old,(missing)\r\n<img src='/x'> & 🌵,1234.5,9000\r\n"
            "\"'@a;=1,\"\"b\"\"\x01\",-20,7\r\n(other),,0.1\r\n"_s);
    }

    void exportsPicturesWithTheDataAsText()
    {
        show(described(groupedBars));
        QXmlStreamReader svg(saved(u"bars.SVG"_s));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts.append(svg.readElementText());
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        const QString all = texts.join(QString());
        for (const QString& text : {u"Sum of <i>sales</i> by =shop"_s, u"<img src='/x'> & "_s,
                 u"+old"_s, u"9,000"_s, u"2 of the 9 values of <s>"_s})
            QVERIFY2(all.contains(text), qPrintable(text));

        const QImage png = QImage::fromData(saved(u"bars.png"_s), "png");
        QCOMPARE(png.width(), 1600);
        int barRows = 0;
        for (int y = 0; y < png.height(); ++y)
            barRows += png.pixelColor(1200, y) == plot().scene().color(1) ? 1 : 0;
        QVERIFY(barRows > 15);
        QTest::keySequence(&plot(), QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), png.size());
    }

    void explainsAFailedSave()
    {
        show(described(shortLine));
        for (const QString& name : {u"no/such/folder.png"_s, u"chart.pdf"_s}) {
            QVERIFY(saved(name).isEmpty());
            QVERIFY(problem().isVisible());
            QVERIFY(!saved(u"fine.csv"_s).isEmpty());
            QVERIFY(!problem().isVisible());
        }
    }

    void followsTheTheme()
    {
        show(described(shortLine));
        const QPalette before = QApplication::palette();
        for (const auto& [dark, accent] : {std::pair(true, 0x4cc9b9), {false, 0x0b7268}}) {
            QApplication::setPalette(theme::palette(dark));
            QCoreApplication::processEvents();
            const QImage picture = test::pictureOf(plot());
            QCOMPARE(picture.pixelColor(plot().frame().anchor({0, 4}).toPoint()), QColor(accent));
            QCOMPARE(picture.pixelColor(1, 1), theme::color(Color::Background));
        }
        QApplication::setPalette(before);
    }

    void refusesABrokenDescription_data() { addBrokenRows(); }

    void refusesABrokenDescription()
    {
        QFETCH(QJsonObject, description);
        QFETCH(QString, cause);
        show(described(groupedBars));
        m_chart->setChart(description);
        QVERIFY(problem().isVisible() && !plot().isVisible() && legend().isEmpty());
        QVERIFY2(problem().text().contains(cause), qPrintable(problem().text()));
        QVERIFY(!m_chart->grab().isNull());
    }

    void drawsExtremeButValidDescriptions_data() { addExtremeRows(); }

    void drawsExtremeButValidDescriptions()
    {
        QFETCH(QJsonObject, description);
        show(description);
        QVERIFY2(!problem().isVisible(), qPrintable(problem().text()));
        QVERIFY(m_chart->accessibleName().size() <= Chart::longestText);
        for (int round = 0; round < 2; ++round) {
            const QRectF range = plot().scene().range();
            QVERIFY(range.isValid() && qIsFinite(range.width()) && qIsFinite(range.height()));
            press(Qt::Key_End);
            QVERIFY(!m_chart->grab().isNull());
            for (int step = 0; step < 30; ++step)
                press(Qt::Key_Plus);
        }
    }
};

ASSAY_SUITE(InteractiveChartTest)
#include "tst_interactive_chart.moc"
