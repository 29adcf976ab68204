#include "chart_support.h"
#include "core/text.h"
#include "data/data_service.h"
#include "execution/runtime.h"
#include "support/suite.h"
#include "ui/charts/chart_tab.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spinner.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace assay;
using namespace Qt::StringLiterals;

namespace {

/// Writes the table, and prints each chart's marks as pandas computes them: series, x, y.
constexpr auto chartOracle = R"PY(
import json, sys
import numpy as np, pandas as pd
random, n = np.random.default_rng(3), 9000
f = pd.DataFrame({
    "id": np.arange(n),
    "region": random.choice(["North", "<b>South</b>", "=East", "West 🌵"], n, p=[.1, .2, .3, .4]),
    "shop": random.choice(["a", "b"], n),
    "day": pd.Timestamp("2024-01-01") + pd.to_timedelta(random.integers(0, 366, n), "D"),
    "price": random.gamma(4, 10, n).round(2),
    "gain": random.normal(-1, 5, n).round(3),
})
f.loc[:11, "price"] = np.nan
names = {"region": "it's \"the\" region", "price": "<img src=x> price 💶", "gain": "net; gain %1"}
f.rename(columns=names).to_csv(sys.argv[1], index=False)
month = f.day.dt.to_period("M").dt.start_time.astype("datetime64[ms]").astype("int64")
def marks(values):
    return [[*(key if isinstance(key, tuple) else ("", key)), value] for key, value in values.items()]
few = f[f.id < 200].dropna()
print(json.dumps({
    "first": marks(f.groupby("region").price.mean()),
    "bar": marks(f.groupby(["shop", "region"]).price.max()),
    "line": marks(f.groupby(["shop", month]).price.median()),
    "pie": marks(f.groupby("region").price.sum()),
    "box": marks(f.groupby("region").price.median()),
    "histogram": marks(pd.Series(np.histogram(f.price.dropna(), 10)[0])),
    "scatter": [["", x, y] for x, y in zip(few.gain, few.price)],
    "points": f.dropna()[["id", "price"]].values.tolist(),
}))
)PY";

const QString regionColumn = u"it's \"the\" region"_s;
const QString priceColumn = u"<img src=x> price 💶"_s;
const QString gainColumn = u"net; gain %1"_s;

} // namespace

class ChartTabTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_dir;
    std::unique_ptr<DataService> m_service;
    std::unique_ptr<ChartTab> m_tab;
    std::optional<Table> m_table;
    QJsonObject m_pandas;

    ChartPlot& plot() const { return *m_tab->findChild<ChartPlot*>(); }
    QString text(const QString& label) const { return m_tab->findChild<Label*>(label)->text(); }
    QString path() const { return m_dir.filePath(u"orders.arrow"_s); }

    void settle()
    {
        QCoreApplication::processEvents();
        const auto busy = [this] {
            const QList<Spinner*> spinners = m_tab->findChildren<Spinner*>();
            return spinners.isEmpty()
                || std::any_of(spinners.begin(), spinners.end(),
                    [](const Spinner* spinner) { return spinner->isVisible(); });
        };
        QTRY_VERIFY_WITH_TIMEOUT(!busy(), test::patienceMs);
        QCoreApplication::processEvents();
    }

    void pickKind(const QString& kind) { m_tab->findChild<QAbstractButton*>(kind)->click(); }

    void pick(const QString& picker, const QString& option)
    {
        auto* box = m_tab->findChild<QComboBox*>(picker);
        QVERIFY(box->isVisible());
        QVERIFY2(box->findText(option) >= 0, qPrintable(option));
        box->setCurrentText(option);
        emit box->activated(box->currentIndex());
    }

    void keepFirstRows(int count)
    {
        const QJsonObject filter{{u"column"_s, 0}, {u"test"_s, u"lt"_s},
            {u"values"_s, QJsonArray{QString::number(count)}}};
        m_tab->setView({{u"filters"_s, QJsonArray{filter}}});
    }

    /// Each mark has pandas' value, and is painted where the axes put that value.
    void compareWithPandas(const QString& name)
    {
        settle();
        QVERIFY2(plot().isVisible(), qPrintable(m_tab->findChild<EmptyState*>()->detail()));
        const ChartScene& scene = plot().scene();
        const Chart& chart = scene.chart();
        const QList<ChartMark> marks = scene.marks();
        const QJsonArray wanted = m_pandas[name].toArray();
        const QImage picture = test::pictureOf(plot());
        QCOMPARE(marks.size(), wanted.size());
        for (const QJsonValue row : wanted) {
            const auto found = std::find_if(marks.begin(), marks.end(), [&](ChartMark mark) {
                const QPointF point = scene.point(mark);
                const bool placed = row[1].isString()
                    ? chart.categories[int(point.x())].text == row[1].toString()
                    : point.x() == row[1].toDouble();
                return placed && qFuzzyCompare(point.y() + 1, row[2].toDouble() + 1)
                    && (!chart.isGrouped()
                        || chart.series[mark.series].name.text == row[0].toString());
            });
            QVERIFY2(found != marks.end(), QJsonDocument(row.toArray()).toJson().constData());
            verifyPainted(picture, *found);
        }
    }

    void verifyPainted(const QImage& picture, ChartMark mark)
    {
        const ChartScene& scene = plot().scene();
        const QPointF end = plot().frame().anchor(mark);
        const QColor color = scene.color(scene.entryOf(mark));
        const auto colorAt = [&](QPointF at) { return picture.pixelColor(at.toPoint()); };
        const ChartKind kind = scene.chart().kind;
        if (kind == ChartKind::Pie) {
            QCOMPARE(colorAt(end), color);
        } else if (kind == ChartKind::Bar || kind == ChartKind::Histogram) {
            const QPointF outward = scene.isHorizontal() ? QPointF(2, 0) : QPointF(0, -2);
            const QRectF bar = plot().frame().toPixels(scene.bounds(mark));
            QVERIFY(std::min(bar.width(), bar.height()) < 4 || colorAt(end - outward) == color);
            QVERIFY(colorAt(end + outward) != color);
        } else {
            // The grid and the background are grey.
            QVERIFY(colorAt(end - QPointF(0.5, 0.5)).hsvSaturation() > 30);
        }
    }

private slots:
    void initTestCase()
    {
        const Result<Runtime> runtime = Runtime::locate();
        QVERIFY(runtime);
        m_service = std::make_unique<DataService>(*runtime);
        m_service->warmUp();
        const QString csv = m_dir.filePath(u"orders.csv"_s);
        QProcess python;
        python.start(runtime->python, {u"-I"_s, u"-"_s, csv});
        python.write(chartOracle);
        python.closeWriteChannel();
        QVERIFY(python.waitForFinished(test::patienceMs));
        QVERIFY2(python.exitCode() == 0, python.readAllStandardError().constData());
        m_pandas = QJsonDocument::fromJson(python.readAllStandardOutput()).object();
        m_service->importFile(csv, path(), {}, 1, this, {},
            [this](const Result<Table>& table) { m_table = table.value_or(Table()); });
        QTRY_VERIFY_WITH_TIMEOUT(m_table, test::patienceMs);
        QCOMPARE(m_table->rowCount, 9000);
        m_table->name = u"orders"_s;
    }

    void init()
    {
        m_tab = std::make_unique<ChartTab>(*m_service);
        m_tab->setTable(*m_table, path());
        QCoreApplication::processEvents();
        QVERIFY(m_tab->children().isEmpty());
        m_tab->resize(440, 760);
        m_tab->show();
        settle();
    }

    void cleanup() { m_tab.reset(); }

    void opensWithAChart()
    {
        compareWithPandas(u"first"_s);
        QCOMPARE(text(u"title"_s), u"Mean of %1 by %2"_s.arg(priceColumn, regionColumn));
        QCOMPARE(text(u"notes"_s),
            u"Left out: %1 without a value in %2."_s.arg(formatRows(12), priceColumn));
        QCOMPARE(m_tab->width(), 440);
    }

    void drawsGroupedBars()
    {
        pick(u"aggregate"_s, u"Maximum"_s);
        pick(u"group"_s, u"shop"_s);
        compareWithPandas(u"bar"_s);
    }

    void drawsALine()
    {
        pickKind(u"line"_s);
        pick(u"aggregate"_s, u"Median"_s);
        pick(u"period"_s, u"Month"_s);
        pick(u"group"_s, u"shop"_s);
        compareWithPandas(u"line"_s);
    }

    void drawsAPie()
    {
        pickKind(u"pie"_s);
        compareWithPandas(u"pie"_s);
    }

    void drawsBoxes()
    {
        pickKind(u"box"_s);
        compareWithPandas(u"box"_s);
    }

    void drawsAHistogram()
    {
        pickKind(u"histogram"_s);
        pick(u"bins"_s, u"10"_s);
        compareWithPandas(u"histogram"_s);
    }

    void drawsTheFilteredRowsAsAScatter()
    {
        pickKind(u"scatter"_s);
        keepFirstRows(200);
        compareWithPandas(u"scatter"_s);
        QCOMPARE(text(u"title"_s), u"%1 against %2"_s.arg(priceColumn, gainColumn));
        QVERIFY(text(u"chartStatus"_s).startsWith("200 of "_L1));

        keepFirstRows(0);
        settle();
        QVERIFY(!plot().isVisible());
        QCOMPARE(text(u"notes"_s), u"There are no rows to draw."_s);
    }

    void fetchesThinnedPointsWhenZoomed_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("line") << u"line"_s;
        QTest::newRow("scatter") << u"scatter"_s;
    }

    void fetchesThinnedPointsWhenZoomed()
    {
        QFETCH(QString, kind);
        pickKind(kind);
        pick(u"x"_s, u"id"_s);
        settle();
        QVERIFY(text(u"notes"_s).contains("Thinned to"_L1));
        QTest::keyClick(&plot(), Qt::Key_Plus);
        QTest::keyClick(&plot(), Qt::Key_Plus);
        QTRY_VERIFY_WITH_TIMEOUT(!text(u"notes"_s).contains("Thinned"_L1), test::patienceMs);

        QList<QPointF> wanted;
        QList<QPointF> shown;
        for (const QJsonValue row : m_pandas[u"points"].toArray()) {
            const QPointF point(row[0].toDouble(), row[1].toDouble());
            const QRectF range = plot().scene().range();
            if (range.contains(kind == u"line" ? QPointF(point.x(), range.center().y()) : point))
                wanted.append(point);
        }
        for (const ChartMark mark : plot().scene().marks())
            shown.append(plot().scene().point(mark));
        QVERIFY(wanted.size() > 50);
        QCOMPARE(shown, wanted);
        QTest::keyClick(&plot(), Qt::Key_0);
        QVERIFY(text(u"notes"_s).contains("Thinned to"_L1));
    }

    void explainsARefusalAndRecovers()
    {
        pickKind(u"pie"_s);
        pick(u"y"_s, gainColumn);
        settle();
        const auto* state = m_tab->findChild<EmptyState*>();
        QVERIFY(state->isVisible());
        QCOMPARE(state->detail(),
            u"A pie cannot show the negative totals of %1. Choose a bar chart."_s.arg(gainColumn));
        pickKind(u"bar"_s);
        settle();
        QVERIFY(plot().isVisible() && !state->isVisible());
    }

    void remembersEachTablesChoices()
    {
        pickKind(u"box"_s);
        m_tab->setTable({}, {});
        QTRY_COMPARE(m_tab->findChild<EmptyState*>()->title(), u"Nothing to chart yet"_s);
        m_tab->setTable(*m_table, path());
        compareWithPandas(u"box"_s);
    }
};

ASSAY_SUITE(ChartTabTest)
#include "tst_chart_tab.moc"
