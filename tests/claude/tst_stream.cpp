#include "claude/message_assembler.h"
#include "claude/partial_json.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

class StreamTest : public QObject {
    Q_OBJECT

    /// The fixtures use ' for ", which keeps them readable.
    static QByteArray quoted(QByteArray json) { return json.replace('\'', '"'); }
    static QByteArray sse(const QByteArray& json) { return "data: " + quoted(json) + "\n\n"; }

    static QByteArray opening()
    {
        return sse("{'type':'message_start','message':{'model':'m','usage':{'input_tokens':9,"
                   "'output_tokens':1}}}");
    }

    static QByteArray block(int index, const QByteArray& start, const QByteArrayList& deltas = {})
    {
        const QByteArray at = "'index':" + QByteArray::number(index);
        QByteArray bytes
            = sse("{'type':'content_block_start'," + at + ",'content_block':" + start + "}");
        for (const QByteArray& delta : deltas)
            bytes += sse("{'type':'content_block_delta'," + at + ",'delta':" + delta + "}");
        return bytes + sse("{'type':'content_block_stop'," + at + "}");
    }

    static MessageAssembler assembled(const QByteArray& bytes, qsizetype step)
    {
        MessageAssembler assembler;
        for (qsizetype i = 0; i < bytes.size(); i += step)
            assembler.feed(bytes.mid(i, step));
        return assembler;
    }

    static bool sameAtEverySplit(const QByteArray& bytes, const Reply& expected)
    {
        for (qsizetype step = 1; step <= bytes.size(); ++step) {
            const MessageAssembler assembler = assembled(bytes, step);
            if (!assembler.isComplete() || assembler.reply() != expected)
                return false;
        }
        return true;
    }

private slots:
    void assemblesEveryKindOfBlock()
    {
        const QByteArray input = "{'type':'input_json_delta','partial_json':";
        QByteArray bytes = ": comment\n\n" + opening() + sse("{'type':'novel'}")
            + block(0, "{'type':'thinking','thinking':''}",
                {"{'type':'signature_delta','signature':'s'}"})
            + block(1, "{'type':'redacted_thinking','data':'d'}")
            + block(2, "{'type':'text','text':'é'}",
                {"{'type':'text_delta','text':'行📊'}", "{'type':'novel_delta','text':'no'}",
                    "{'type':'citations_delta','citation':{'url':'u'}}"})
            + block(3, "{'type':'tool_use','id':'a','input':{}}",
                {input + "'{\\'x\\':'}", input + "'1}'}"})
            + block(4, "{'type':'tool_use','id':'b','input':{}}")
            + block(5, "{'type':'tool_use','id':'c','input':{}}", {input + "'[1]'}"})
            + sse("{'type':'message_delta','delta':{'stop_reason':'pause_turn'},"
                  "'usage':{'output_tokens':5}}")
            + sse("{'type':'message_delta','delta':{'stop_reason':null},"
                  "'usage':{'input_tokens':null,'output_tokens':7}}")
            + sse("{'type':'message_stop'}");
        const QByteArray content = quoted(
            "[{'type':'thinking','thinking':'','signature':'s'},{'type':'redacted_thinking',"
            "'data':'d'},{'type':'text','text':'é行📊','citations':[{'url':'u'}]},"
            "{'type':'tool_use','id':'a','input':{'x':1}},{'type':'tool_use','id':'b','input':{}},"
            "{'type':'tool_use','id':'c','input':{}}]");
        const Reply expected{u"m"_s, QJsonDocument::fromJson(content).array(), u"pause_turn"_s, {},
            {9, 7}, {{u"c"_s, u"[1]"_s}}};
        QVERIFY(sameAtEverySplit(bytes, expected));
        QVERIFY(assembled(bytes.replace("\n", "\r\n"), 1).reply() == expected);
    }

    void refusesAFaultyStream()
    {
        const QByteArray text = block(0, "{'type':'text','text':''}");
        QVERIFY(!assembled(opening() + text, 64).error());
        QByteArray many = opening();
        for (int i = 0; i <= MessageAssembler::maxBlocks; ++i)
            many += block(i, "{'type':'novel'}");
        for (const QByteArray& bytes : QByteArrayList{text, opening() + opening(),
                 opening() + text + text, opening() + "event: content_block_delta\ndata: {\n\n",
                 opening() + sse("{'type':'content_block_stop','index':3}"), many,
                 QByteArray(MessageAssembler::maxStreamBytes + 1, 'x')}) {
            const auto error = assembled(bytes, bytes.size()).error();
            QVERIFY(error && error->kind == ApiError::Kind::BadResponse);
        }
    }

    void readsTheSdksStreams_data()
    {
        QTest::addColumn<QByteArray>("summary");
        const auto row = [](const char* name, const char* summary) {
            QTest::newRow(name) << QByteArray(summary);
        };
        row("recorded-tool-call", "tool_use 656/74 tool_use");
        row("recorded-answer-after-tool", "end_turn 770/38 text");
        row("text-basic", "end_turn 11/6 text");
        row("text-then-tool", "tool_use 377/65 text tool_use");
        row("tool-json-cut-max-tokens", "max_tokens 450/124 text tool_use broken");
        row("refusal-empty-text", "refusal 20/0 text");
        row("compaction", "end_turn 30/8 compaction text");
        row("thinking-then-refusal", "refusal 28/106 thinking text");
        row("web-search-then-refusal",
            "refusal 28/106 server_tool_use web_search_tool_result text");
        row("fallback-continuation", "end_turn 31/547 text");
    }

    void readsTheSdksStreams()
    {
        QFETCH(QByteArray, summary);
        QFile file(test::sharedFile(
            u"claude-streams/%1.sse"_s.arg(QLatin1StringView(QTest::currentDataTag()))));
        if (file.fileName().isEmpty())
            QSKIP("The reference streams are absent.");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray bytes = file.readAll();
        const Reply reply = assembled(bytes, bytes.size()).reply();
        QString found = u"%1 %2/%3"_s.arg(reply.stopReason)
                            .arg(reply.usage.inputTokens)
                            .arg(reply.usage.outputTokens);
        for (const QJsonValue& value : reply.content)
            found += u' ' + value["type"_L1].toString();
        if (!reply.brokenInputs.isEmpty())
            found += " broken"_L1;
        QCOMPARE(found.toUtf8(), summary);
        QVERIFY(sameAtEverySplit(bytes, reply));
    }

    void aPartialFieldOnlyGrows()
    {
        const QString json
            = QString::fromUtf8(quoted("{'title': 'code', 'x': {'code': 'no'}, 'y': ['code'], "
                                       "'code' : 'a\\n\\'\\\\\\u00e9\\ud83d\\udcca📊z', 'n': 1}"));
        QString shown;
        for (qsizetype length = 0; length <= json.size(); ++length) {
            const QString next = partialStringField(json.left(length), u"code");
            QVERIFY(next.startsWith(shown) && next.isValidUtf16());
            shown = next;
        }
        QCOMPARE(shown, u"a\n\"\\é📊📊z"_s);
        QCOMPARE(partialStringField(json.left(13), u"title"), u"co"_s);
    }
};

ASSAY_SUITE(StreamTest)
#include "tst_stream.moc"
