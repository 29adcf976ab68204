#include "data/chart_request.h"
#include "data/chart_words.h"
#include "support/suite.h"
#include "ui/charts/chart_ticks.h"

#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

class ChartAdviceTest : public QObject {
    Q_OBJECT

    /// From "name:type" words. A text column has two values, unless it is called "note".
    static Table tableOf(const QString& columns)
    {
        Table table;
        table.rowCount = 1000;
        for (const QString& word : columns.split(u' ')) {
            Column column;
            column.name = word.section(u':', 0, 0);
            column.type = columnTypeFromName(word.section(u':', 1));
            if (column.type == ColumnType::Text && column.name != u"note")
                column.values = {u"a"_s, u"b"_s};
            table.columns.append(column);
        }
        return table;
    }

    static QString texts(const QList<ChartTick>& ticks)
    {
        QStringList all;
        for (const ChartTick& tick : ticks)
            all.append(tick.text);
        return all.join(u'|');
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }
    void cleanupTestCase() { QLocale::setDefault(QLocale::c()); }

    void suggestsAFirstChart_data()
    {
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("wanted");
        const auto add = [](const char* columns, const char* wanted) {
            QTest::newRow(columns) << QString::fromUtf8(columns) << QString::fromUtf8(wanted);
        };
        add("order_id:integer note:text region:text n:integer price:decimal", "bar region price");
        add("region:text price:decimal quantity:integer", "bar region quantity");
        add("customerId:integer region:text", "bar region ");
        add("day:date note:text visits:integer", "line day visits");
        add("id:integer mass:decimal", "histogram mass ");
        add("note:text", "bar note ");
        add("id:integer", "bar id ");
    }

    void suggestsAFirstChart()
    {
        QFETCH(QString, columns);
        const ChartAdvisor advisor(tableOf(columns));
        const ChartRequest first = advisor.suggestion();
        QTEST(u"%1 %2 %3"_s.arg(chartKindName(first.kind), advisor.columns().value(first.x).name,
                  advisor.columns().value(first.y).name),
            "wanted");

        // From any kind to any other, every field holds one of the choices on offer.
        using enum ChartRequest::Field;
        for (int pair = 0; pair < 36; ++pair) {
            const auto from = ChartKind(pair / 6);
            const auto to = ChartKind(pair % 6);
            if (!advisor.canDraw(from) || !advisor.canDraw(to))
                continue;
            ChartRequest request = advisor.withKind(advisor.withKind(first, from), to);
            for (const auto field : {X, Y, Group}) {
                const QList<int> offered = advisor.choices(to, field);
                QVERIFY(offered.isEmpty() ? request.column(field) < 0
                                          : offered.contains(request.column(field)));
            }
        }
    }

    void namesTicks()
    {
        using enum TickNumbers;
        QCOMPARE(texts(numberTicks(1950, 2050, 2, Counts)), u"1,950|2,000|2,050"_s);
        QCOMPARE(texts(numberTicks(-0.1, 0.31, 5, Any)), u"-0.1|0|0.1|0.2|0.3"_s);
        QCOMPARE(texts(numberTicks(0, 1.6e6, 4, Any)), u"0|0.5M|1.0M|1.5M"_s);
        QCOMPARE(texts(numberTicks(1e6, 1e6 + 2, 2, Integers)), u"1,000,000|1,000,001|1,000,002"_s);
        QCOMPARE(texts(numberTicks(2019.5, 2022, 9, Integers)), u"2020|2021|2022"_s);
        const double day = 86'400'000;
        QCOMPARE(texts(timeTicks(-100 * day, 100 * day, 3, Chart::Axis::Date)),
            u"Oct 1969|Jan 1970|Apr"_s);
        QCOMPARE(texts(timeTicks(day / 2, day * 1.5, 2, Chart::Axis::DateTime)),
            u"Jan 1 12:00|Jan 2|12:00"_s);
        QCOMPARE(ChartWords::shortNumber(412'380), u"412k"_s);
        QCOMPARE(ChartWords::shortNumber(-999'900), u"-1M"_s);
        QCOMPARE(ChartWords::number(1'234'567.891), u"1,234,567.89"_s);
    }
};

ASSAY_SUITE(ChartAdviceTest)
#include "tst_chart_advice.moc"
