#include "agent/event_kinds.h"
#include "agent/fingerprint.h"
#include "agent/gate/briefing.h"
#include "agent/gate/compaction.h"
#include "agent/sample_data.h"
#include "agent/staleness.h"
#include "agent/titles.h"
#include "agent_suite.h"

using namespace Qt::StringLiterals;

namespace assay::test {

/// The rules that need neither a server nor a sandbox.
class AgentRulesTest : public QObject {
    Q_OBJECT

    static QString printed(const QString& text)
    {
        return fingerprintOf({}, {.outputs = {Output{.text = text}}});
    }

    static QString queried(const QStringList& cells, int rowCount)
    {
        QJsonArray rows;
        for (const QString& cell : cells)
            rows.append(QJsonArray{cell});
        const QJsonObject table{{u"columns"_s, QJsonArray{QJsonObject{{u"name"_s, u"k"_s}}}},
            {u"rows"_s, rows}, {u"row_count"_s, rowCount}};
        return fingerprintOf({.language = u"sql"_s},
            {.outputs = {Output{.kind = Output::Kind::Table, .table = table}}});
    }

    static Item ran(qint64 revision, qint64 changedAt = 0, const QString& code = {},
        const QString& version = {})
    {
        return {.kind = Item::Kind::Step,
            .step = {.record = {.code = code, .tableVersions = {{u"sales"_s, version}}},
                .revisionId = revision,
                .changedAt = changedAt}};
    }

    static Item said(qint64 eventId)
    {
        return {.kind = Item::Kind::Answer, .eventId = eventId, .concludes = true};
    }

    static QString marks(const QList<Item>& items, const QString& version = {})
    {
        QString text;
        for (const bool stale : staleRows(items, {{u"sales"_s, version}}))
            text += stale ? u'*' : u'-';
        return text;
    }

private slots:
    void resultsDifferOnlyWhereAReaderWouldSaySo()
    {
        QCOMPARE(printed(u"0.30000000000000004"_s), printed(u"0.30000000000000010"_s));
        QCOMPARE(printed(u"<A at 0x7f0011223344>"_s), printed(u"<A at 0x7f0055667788>"_s));
        QCOMPARE(printed(u"   k  n\n0  a  1\n1  b  2"_s), printed(u"   k  n\n0  b  2\n1  a  1"_s));
        QVERIFY(printed(u"   k  n\n0  a  1\n1  b  2"_s) != printed(u"   k  n\n0  a  2\n1  b  1"_s));
        QVERIFY(printed(u"2023  5\n2024  6"_s) != printed(u"2023  6\n2024  5"_s));
        QVERIFY(printed(u"0.30001"_s) != printed(u"0.30002"_s));

        QCOMPARE(queried({u"a"_s, u"b"_s}, 2), queried({u"b"_s, u"a"_s}, 2));
        QVERIFY(queried({u"a"_s, u"b"_s}, 2) != queried({u"a"_s, u"c"_s}, 2));
        QCOMPARE(queried({u"a"_s}, 500), queried({u"z"_s}, 500));
        QVERIFY(queried({u"a"_s}, 500) != queried({u"a"_s}, 501));
    }

    void staleAfterEditsInAnyOrder()
    {
        // The last step, then the first.
        QCOMPARE(marks({ran(11, 11), ran(2), ran(10, 10), said(4)}), u"-***"_s);
        // The first, then the last, which is rerun on the new variables.
        QCOMPARE(marks({ran(10, 10), ran(2), ran(11, 11), said(4), said(12)}), u"-*-*-"_s);
        // A rerun that changed nothing.
        QCOMPARE(marks({ran(10), ran(2), said(3)}), u"---"_s);
        // An edit reaches nothing before it.
        QCOMPARE(marks({ran(1), said(2), ran(10, 10), said(4)}), u"---*"_s);
    }

    void staleAfterATableChanges()
    {
        const QString before = u"old"_s;
        const QString now = u"new"_s;
        const Item question{.kind = Item::Kind::Question};
        const Item reads = ran(1, 0, u"load('Sales')"_s, before);
        QCOMPARE(marks({reads, said(2)}, before), u"--"_s);
        QCOMPARE(marks({ran(1, 0, u"presales = 1"_s, before), said(2)}, now), u"--"_s);
        // Only the turn's second step was run again.
        QCOMPARE(marks({reads, ran(9, 0, {}, now), said(3)}, now), u"*-*"_s);
        // A later turn stands on its own steps or, with none, on the earlier ones.
        QCOMPARE(marks({reads, question, ran(4, 0, {}, now), said(5)}, now), u"*---"_s);
        QCOMPARE(marks({reads, question, said(5)}, now), u"*-*"_s);
    }

    void titlesEndAtASentenceOrAWord()
    {
        QCOMPARE(titleFor(u"  Hi. Sum the sales by month. Then plot."_s),
            u"Hi. Sum the sales by month"_s);
        QCOMPARE(titleFor(u"Sum\nthe rest"_s), u"Sum"_s);
        QCOMPARE(
            titleFor(u"longword "_s.repeated(20)), u"longword "_s.repeated(6).trimmed() + u'…');
        QCOMPARE(titleFor(u"😀"_s.repeated(50)), u"😀"_s.repeated(29) + u'…');
    }

    void anyNumberOfTablesFitsTheBriefing()
    {
        Table table{.rowCount = 1'000'000};
        for (int i = 0; i < 399; ++i)
            table.columns.append({.name = QString(200, u'c') + QString::number(i)});
        Situation situation{.profile = Profile::standard()};
        const auto briefing = [&](int tables) {
            while (situation.tables.size() < tables) {
                table.name = u"t%1"_s.arg(situation.tables.size());
                situation.tables.append(table);
            }
            return brief({}, situation)[u"briefing"].toString();
        };
        QVERIFY(briefing(1).size() < 17'000);
        VERIFY_HAS(briefing(1), u"Large: use sql");
        VERIFY_HAS(briefing(1), u"more columns are not listed");
        QVERIFY(briefing(1000).size() < 42'000);
        VERIFY_HAS(briefing(1000), u"SHOW TABLES");
    }

    void longRecordLosesWholeEntriesFromTheMiddle()
    {
        QList<Event> path;
        for (int i = 0; i < 500; ++i) {
            path.append({.kind = kinds::question,
                .data = {{u"text"_s, u"Q%1 "_s.arg(i) + QString(300, u'q')}}});
        }
        const QString record
            = summaryRequest(path, {}, 5000).messages.first()[u"content"].toString();
        QVERIFY(record.size() < 5200);
        VERIFY_HAS(record, QRegularExpression(u"(?s)Q0 .*left out here.*Q499 "_s));
        QCOMPARE(record.count(u"<assay_user>"), record.count(u"</assay_user>"));
    }

    void smallCostsNeverReadAsFree()
    {
        QCOMPARE(Spending{.knownDollars = 0.0002}.costText(), u"$0.001"_s);
        QCOMPARE(Spending({.knownDollars = 1.5, .hasUnknownPrice = true}).costText(),
            u"$1.50 plus an unknown price"_s);
    }

    void sampleIsARegularTable()
    {
        const QByteArrayList lines = sampleOrdersCsv().trimmed().split('\n');
        QVERIFY(lines.size() > 1000);
        for (const QByteArray& line : lines)
            QCOMPARE(line.count(','), lines.first().count(','));
        QCOMPARE(sampleOrdersCsv(), sampleOrdersCsv());
    }
};

} // namespace assay::test

using assay::test::AgentRulesTest;
ASSAY_SUITE(AgentRulesTest)
#include "tst_rules.moc"
