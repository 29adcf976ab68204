#include "agent/sample_data.h"
#include "agent/starter_code.h"
#include "agent_suite.h"

using namespace Qt::StringLiterals;

namespace assay::test {

/// The built-in first steps, through the real import and kernel.
class StartersTest : public AgentSuite {
    Q_OBJECT

    Table table(const QString& name) const
    {
        return m_project->tables().table(name).value_or(Table());
    }

    QStringList labelsFor(const QByteArray& csv)
    {
        putTable(u"t"_s, csv);
        QStringList labels;
        for (const Starter& starter : Starter::allFor(table(u"t"_s)))
            labels.append(starter.label());
        return labels;
    }

    /// Gives what went wrong, or else an empty text.
    QString runAll(const Table& described)
    {
        for (const Starter& starter : Starter::allFor(described)) {
            const QString code = starterCode(described, starter);
            const QString refusal = complete(m_chat->runBuiltIn(starter.title(described), code));
            const StepRecord record = items().last().step.record;
            if (!refusal.isEmpty() || record.result.status != StepResult::Status::Ok
                || record.outputs.isEmpty() || !record.result.warnings.isEmpty())
                return refusal + code + u'\n' + record.result.error.traceback
                    + record.result.warnings.value(0).message;
        }
        return {};
    }

private slots:
    void choosesColumnsThatMeanSomething()
    {
        begin(Sandbox::Real);
        QCOMPARE(labelsFor(sampleOrdersCsv()),
            QStringList({u"Histogram of price"_s, u"Trend of price over time"_s,
                u"Scatter plot of price and quantity"_s, u"Rows by region"_s,
                u"Summary statistics"_s, u"Missing values"_s, u"Correlations"_s,
                u"List the columns"_s}));
        QCOMPARE(
            suggestedQuestions(table(u"t"_s)).first(), u"How does price differ by region in t?");

        QCOMPARE(
            labelsFor(
                "n,CustomerID,zip,status,order no,barcode,same,none,email,Year,number of pets\n"
                "1,907,10115,200,55,4006381333931,5,,a@x,2021,3\n"
                "2,112,80331,500,17,4006381333948,5,,b@x,2023,0\n"
                "3,530,20095,404,92,5901234123457,5,,c@x,2022,1\n")
                .mid(0, 4),
            QStringList({u"Histogram of number of pets"_s, u"Trend of number of pets over time"_s,
                u"Scatter plot of number of pets and n"_s, u"Summary statistics"_s}));
        const Starter histogram = Starter::allFor(table(u"t"_s)).first();
        QVERIFY(histogram.choices(table(u"t"_s)).first().options.contains(u"CustomerID"));

        QCOMPARE(labelsFor("customer,day,who\n7,2024-01-01,a\n3,2024-01-02,a\n9,2024-01-05,b\n"),
            QStringList({u"Rows over time"_s, u"Rows by who"_s, u"Summary statistics"_s,
                u"Missing values"_s, u"List the columns"_s}));
        QCOMPARE(runAll(table(u"t"_s)), QString());
        QVERIFY(outputOf(step(2)).contains(QRegularExpression(u"who +3 +2 +a +2"_s)));
    }

    void agreesWithPandasWhateverTheNames()
    {
        begin(Sandbox::Real);
        QByteArray csv
            = "\"it's \"\"a\"\" \\ {x} %1\",<b>$\\frac$ 🙂</b>,when? 日,\"kind'); --\"\n";
        for (int row = 0; row < 90; ++row) {
            csv += (row % 9 == 0 ? QByteArray() : QByteArray::number(row * row / 8.0)) + ','
                + QByteArray::number(row * 37 % 11) + ','
                + QDate(2024, 1, 1).addDays(row * 11LL).toString(Qt::ISODate).toLatin1() + ','
                + (row % 3 == 0 ? "<i>" : "b") + '\n';
        }
        putTable(u"2024 select"_s, csv);
        const Table small = table(u"2024_select"_s);
        QCOMPARE(Starter::allFor(small).size(), 8);
        QCOMPARE(runAll(small), QString());
        QCOMPARE(m_chat->info().title, step(0).title.left(m_chat->info().title.size()));

        const QString readByPandas
            = u"import io\nt = pd.read_csv(io.BytesIO(bytes.fromhex('%1')))\n"_s.arg(
                QString::fromLatin1(csv.toHex()));
        const QString compare = readByPandas + uR"py(numbers = t.iloc[:, :2]
expected = numbers.describe().T
found = summary_statistics.rename(columns=lambda name: name.split()[0].replace("stddev", "std"))
pd.testing.assert_frame_equal(found[expected.columns], expected, check_dtype=False)
pd.testing.assert_frame_equal(correlations, numbers.corr())
assert missing_values["missing"].to_dict() == t.isna().sum().to_dict()
del summary_statistics, correlations
print(missing_values["percent"].max()))py"_s;
        QCOMPARE(run(compare), u"11.11");
        VERIFY_HAS(outputOf(step(3)), u"b | 60\n<i> | 30");
        VERIFY_HAS(outputOf(step(7)), u"it's \"a\" \\ {x} %1");

        const QString news = nextBriefing();
        VERIFY_HAS(news, u"built-in first steps");
        VERIFY_HAS(news, step(0).record.code);
        VERIFY_HAS(news, u"b | 60");

        // The code for a long table, whose sample here holds every row.
        Table large = small;
        large.rowCount = 11'000'000;
        const qsizetype before = items().size();
        QCOMPARE(runAll(large), QString());
        for (const Item& item : items().mid(before))
            VERIFY_LACKS(item.step.record.code, u"load(");
        VERIFY_HAS(outputOf(items()[before + 4].step), u"50% (estimate)");
        QCOMPARE(run(compare), u"11.11");

        reopen();
        QVERIFY(step(0).builtIn && !step(8).builtIn);
    }
};

} // namespace assay::test

using assay::test::StartersTest;
ASSAY_SUITE(StartersTest)
#include "tst_starters.moc"
