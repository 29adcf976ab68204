#include "agent_suite.h"

#include "agent/tracing/tracer.h"

using namespace Qt::StringLiterals;

namespace assay::test {

class TracingTest : public QObject {
    Q_OBJECT

    static Item said(Item::Kind kind, const QString& text)
    {
        return {.kind = kind, .text = text, .concludes = true};
    }

    static Item ran(qint64 id, const QString& code, const QString& printed)
    {
        return {.kind = Item::Kind::Step,
            .step = {.id = id,
                .record
                = {.code = code, .outputs = inlineOutputs({{Output::Kind::Stdout, printed}})},
                .revisionId = id}};
    }

    static QList<Figure> figuresOf(QList<Item> items, const QString& answer)
    {
        items.append(said(Item::Kind::Answer, answer));
        return Tracer(BlobStore({})).trace(items, int(items.size()) - 1);
    }

    /// The figures, with "?" before each that is not traced.
    static QString marked(const QList<Item>& items, const QString& answer)
    {
        QStringList texts;
        for (const Figure& figure : figuresOf(items, answer))
            texts.append((figure.isTraced() ? QString() : u"?"_s) + figure.text);
        return texts.join(u'|');
    }

private slots:
    void matches_data()
    {
        QTest::addColumn<QString>("printed");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* printed, const char* answer, const char* expected) {
            QTest::newRow(answer) << QString::fromUtf8(printed) << QString::fromUtf8(answer)
                                  << QString::fromUtf8(expected);
        };
        row("1234567.891", "It is 1,234,567.89 or 1,234,568, not 1,234,567.",
            "1,234,567.89|1,234,568|?1,234,567");
        row("1234567.891", "1.2M, $1.23 million, 1,235k, not 1.3M",
            "1.2M|$1.23 million|1,235k|?1.3M");
        row("1234567.891", "Es sind 1.234.567,89 € oder 1,2 Mio.", "1.234.567,89 €|1,2 Mio");
        row("1234567.891", "1 234 568; 1'234'568; 12,34,568", "1 234 568|1'234'568|12,34,568");
        row("1234567.891", "約123万円", "123万");
        row("1234567.891", "1,200,000 and 1,230,000, not 1,000,000",
            "1,200,000|1,230,000|?1,000,000");
        row("1234", "1.234 Zeilen, also 0,5 mehr", "1.234|?0,5");
        row("1234", "1.234 rows, so 0.5 more", "?1.234|?0.5");
        row("0.3164", "31.6%, 32 %, 0.32, not 3.2% or 31.6", "31.6%|32 %|0.32|?3.2%|?31.6");
        row("rate 31.64%", "31.6 percent, not 3,164%", "31.6 percent|?3,164%");
        row("rows 17", "17 rows are not 17%", "17|?17%");
        row("0.101 0.198", "10–20%", "10|20%");
        row("-412.5", "It fell by 412.5. It is -$412.50", "412.5|-$412.50");
        row("-412.5", "It rose by 412.5", "?412.5");
        row("412.5", "It is −412.5", "?−412.5");
        row("1.05e-07", "p = 1.05e-7", "1.05e-7");
        row("7.5", "**7.5**, _7.5_, `7.5`, (7.5) and 7.5x", "7.5|7.5|7.5|7.5|7.5x");
        row("5", "1. One\n2) Two\n### 3. Three", "");
        row("5", "On 2025-03-01, 1/3/2025, 01.03.2025, March 5, 5 März, at 10:30 in 2024", "");
        row("5", "Q3, SKU-123, column_2, v1.2.3, the 90th, #14, 007, step 4, the top 10", "");
        row("5", "Release 4.12 gave HTTP 500 on port 8080", "");
        row("5", "`x = 12`, https://example.org/12 and\n```\n12\n```", "");
        row("Store 12   40.5   1.5", "Store 12 has 40.5, and 12 staff", "40.5|?12");
    }

    void matches()
    {
        QFETCH(QString, printed);
        QFETCH(QString, answer);
        QFETCH(QString, expected);
        QCOMPARE(marked({ran(1, u"f()"_s, printed)}, answer), expected);
    }

    void aTypedNumberDoesNotCount()
    {
        const QString answer = u"It is 4,210.57."_s;
        const Item shown = ran(2, u"print(f'{total:.2f}')"_s, u"4210.57"_s);
        QCOMPARE(marked({shown}, answer), u"4,210.57");
        QCOMPARE(marked({ran(2, u"print('total 4,210.57')"_s, u"total 4,210.57"_s)}, answer),
            u"?4,210.57");
        QCOMPARE(marked({ran(1, u"total = 4_210.5678"_s, {}), shown}, answer), u"?4,210.57");
        QCOMPARE(marked({ran(1, u"print(f'{0.316:.1%}')"_s, u"31.6%"_s)}, u"31.6%"_s), u"?31.6%");
        QCOMPARE(marked({ran(1, u"print(round(n, 2))"_s, u"2"_s)}, u"2 rows"_s), u"2");
        QCOMPARE(marked({ran(1, u"print(2)"_s, u"2"_s)}, u"2 rows"_s), u"?2");
        const Item written{.kind = Item::Kind::Action,
            .action = {.tool = u"write_file"_s, .input = {{u"content"_s, u"total 4210.57"_s}}}};
        QCOMPARE(marked({written, shown}, answer), u"?4,210.57");
    }

    void aSmallIntegerInALargeTableNeedsItsRowNamed()
    {
        QString printed = u"Oslo  7  1.5\n"_s;
        for (int row = 0; row < 60; ++row)
            printed += u"Elsewhere  %1\n"_s.arg(9000 + (row * 211));
        const Item step = ran(1, u"f()"_s, printed);
        QCOMPARE(marked({step}, u"There are 7. One has 9,211."_s), u"?7|9,211");
        QCOMPARE(marked({step}, u"Oslo has 7."_s), u"7");
    }

    void theUsersNumbersAreLeftAloneUnlessTheyQuoteAnAnswer()
    {
        const Item asked = said(Item::Kind::Question, u"Is it over 17%?"_s);
        QCOMPARE(marked({asked}, u"It is over 17%."_s), u"");
        QCOMPARE(
            marked({said(Item::Kind::Answer, u"It is 17%."_s), asked}, u"It is 17%."_s), u"?17%");
    }

    void aStaleResultKeepsItsReceiptButTracesNothing()
    {
        Item step = ran(1, u"f()"_s, u"total 812.4"_s);
        step.stale = true;
        const Figure figure = figuresOf({step}, u"812.4"_s).value(0);
        QVERIFY(figure.receipt && !figure.isTraced());
        QCOMPARE(figure.receipt->place.label(), u"total");
    }

    void restatesAFigureInItsOwnStyle()
    {
        const Item step = ran(1, u"f()"_s, u"1234567.8\n0.316\n-45.2"_s);
        const auto restated = [&](const char16_t* text, double value) {
            return figuresOf({step}, QString::fromUtf16(text)).value(0).restated(value);
        };
        QCOMPARE(restated(u"$1.2M", 1'440'000), u"$1.4M");
        QCOMPARE(restated(u"1.234.567,80 €", 9876.543), u"9.876,54 €");
        QCOMPARE(restated(u"31.6%", 0.0712), u"7.1%");
        QCOMPARE(restated(u"down 45.2", -12), u"12.0");
        QCOMPARE(restated(u"-$45.20", 3), u"$3.00");
    }
};

} // namespace assay::test

using assay::test::TracingTest;
ASSAY_SUITE(TracingTest)
#include "tst_tracing.moc"
