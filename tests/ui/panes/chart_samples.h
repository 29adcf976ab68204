#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

/// Chart descriptions. They are apart from the tests because moc misreads such raw strings.
namespace assay::test::charts {

using namespace Qt::StringLiterals;

inline constexpr auto groupedBars = R"json({"version": 1, "kind": "bar", "agg": "sum",
    "columns": {"x": "=shop", "y": ["<i>sales</i>"], "group": "year"}, "x": {"type": "category"},
    "categories": [{"label": "<img src='/x'> & 🌵"}, {"label": "@a;=1,\"b\"\u0001"}, {"role": "other"}],
    "series": [{"label": "+old", "y": [1234.5, -20, null]}, {"role": "missing", "y": [9000, 7, 0.1]}],
    "notes": [{"kind": "other", "args": {"column": "<s>", "shown": 2, "total": 9}}]})json";

inline constexpr auto shortLine = R"({"version": 1, "kind": "line", "agg": "none",
    "columns": {"x": "t", "y": ["v"]}, "x": {"type": "number"},
    "series": [{"x": [0, 1, 2, 3, 4, 5, 6, 7, 8], "y": [0, 1, 4, 9, 16, 25, 36, 49, 64]}]})";

/// The description with some of its fields replaced.
inline QJsonObject described(const char* json, const QByteArray& changes = "{}")
{
    QJsonObject description = QJsonDocument::fromJson(json).object();
    const QJsonObject changed = QJsonDocument::fromJson(changes).object();
    for (const QString& key : changed.keys())
        description[key] = changed[key];
    return description;
}

inline void addBrokenRows()
{
    QTest::addColumn<QJsonObject>("description");
    QTest::addColumn<QString>("cause");
    const auto add = [](const char* base, const QByteArray& changes, const QString& cause) {
        QTest::newRow(changes.left(70).constData()) << described(base, changes) << cause;
    };
    const QByteArray many = "[" + QByteArray("1,").repeated(2600) + "1]";
    const QByteArray half = R"({"x":)" + many + R"(,"y":)" + many + "}";
    add("{}", "{}", u"“version”"_s);
    add(shortLine, R"({"version": 2})", u"newer version"_s);
    add(shortLine, R"({"kind": "<b>radar"})", u"“kind”"_s);
    add(shortLine, R"({"kind": "pie"})", u"“x”"_s);
    add(shortLine, R"({"series": 5})", u"“series”"_s);
    add(shortLine, R"({"series": [{},{},{},{},{},{},{},{},{}]})", u"“series”"_s);
    add(shortLine, R"({"series": [{"x": [1, 2], "y": [1]}]})", u"“x”"_s);
    add(shortLine, R"({"series": [{"x": [1], "y": ["NaN"]}]})", u"“y”"_s);
    add(shortLine, R"({"series": [{"x": [1], "y": [1.7e308]}]})", u"“y”"_s);
    add(shortLine, R"({"x": {"type": "date"}, "series": [{"x": [1e19], "y": [1]}]})", u"“x”"_s);
    add(shortLine, R"({"series": [)" + half + "," + half + "]}", u"“y”"_s);
    add(shortLine, R"({"kind": "histogram", "edges": [1, 1]})", u"“edges”"_s);
    add(shortLine, R"({"kind": "histogram"})", u"“y”"_s);
    add(groupedBars, R"({"categories": )" + many + "}", u"“categories”"_s);
    add(groupedBars, R"({"categories": [{}]})", u"“y”"_s);
    add(groupedBars, R"({"kind": "pie", "series": [{"y": [1, -1, 0]}]})", u"“series”"_s);
    add(groupedBars, R"({"kind": "box", "series": [{"boxes": [null, null, {"five": [5, 4]}]}]})",
        u"“five”"_s);
}

inline void addExtremeRows()
{
    QTest::addColumn<QJsonObject>("description");
    const auto add = [](const char* base, const QByteArray& changes) {
        QTest::newRow(changes.left(90).constData()) << described(base, changes);
    };
    for (const QByteArray values : {"[0, 0, 0]", "[-1e300, 0, 1e300]", "[1e-320, 2e-320, 0]",
             "[1e-20, 2e-20, 3e-20]", "[1e18, 1e18, 1.000000000000001e18]", "[-3, -2, -1]"}) {
        for (const QByteArray kind : {"line", "scatter"})
            add(shortLine,
                R"({"kind":")" + kind + R"(","series":[{"x":)" + values + R"(,"y":)" + values
                    + "}]}");
        add(groupedBars, R"({"series": [{"y": )" + values + "}]}");
        add(shortLine,
            R"({"kind":"histogram","series":[{"y":)" + values
                + R"(}],"edges":[0,1e-320,1,1e300]})");
    }
    add(shortLine, R"({"x":{"type":"datetime"},"series":[{"x":[-1e15,1e15],"y":[1,2]}]})");
    add(shortLine, R"({"x":{"type":"time"},"series":[{"x":[0,0.001],"y":[1,2]}]})");
    add(shortLine, R"({"kind":"histogram","edges":[0,1e-320],"series":[{"y":[1]}]})");
    add(groupedBars, R"({"kind":"pie","series":[{"y":[0,null,0]}]})");
    add(groupedBars, R"({"kind":"box","series":[{"boxes":[null,{"five":[1,1,1,1,1]},null]}]})");
    add(groupedBars, R"({"title":")" + QByteArray(100'000, 'W') + R"("})");
}

} // namespace assay::test::charts
