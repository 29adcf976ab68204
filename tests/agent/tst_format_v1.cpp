#include "agent_suite.h"

using namespace Qt::StringLiterals;

namespace assay::test {

/// Every later version must read fixtures/project-v1, which is never to be made again.
class FormatV1Test : public AgentSuite {
    Q_OBJECT

    static constexpr qint64 mishapsId = 1;
    static constexpr qint64 analysisId = 2;

    void openCopy(Sandbox sandbox, qint64 conversationId)
    {
        openCopyOf(u"project-v1"_s, sandbox);
        show(must(m_project->conversation(conversationId)));
    }

    QStringList textsOf(Item::Kind kind) const
    {
        QStringList texts;
        for (const Item& item : itemsOf(kind))
            texts.append(item.text);
        return texts;
    }

private slots:
    void holdsItsTableAndValues()
    {
        openCopy(Sandbox::Missing, analysisId);
        Project& project = m_project->project();
        QCOMPARE(project.name(), u"Shop"_s);
        QCOMPARE(projectNotes(project), u"Units are boxes.\nA box holds ten."_s);
        QCOMPARE(project.value(u"shown_conversation"_s).toInteger(), analysisId);
        QCOMPARE(m_chat->info().title, u"How many were sold?"_s);
        QCOMPARE(m_chat->info().draft[u"ask"].toString(), u"And by day?"_s);
        QCOMPARE(must(project.events().search(u"second of march"_s)).size(), 1);

        const Table table = m_project->tables().table(u"sales"_s).value_or(Table());
        QCOMPARE(table.rowCount, 3);
        QCOMPARE(columnTypeName(table.columns[2].type), u"date"_s);
        QCOMPARE(table.columns[2].description, u"Day of delivery."_s);
        QCOMPARE(table.rows[1][0].toString(), u"Süd"_s);
    }

    void showsTheAnalysisAndItsOtherBranch()
    {
        openCopy(Sandbox::Missing, analysisId);
        QCOMPARE(shape(),
            u"question thinking remark step proposal answer* done question thinking answer* done "
            "question notice thinking step* thinking answer* done step* step*"_s);
        QCOMPARE(textsOf(Item::Kind::Answer),
            QStringList(
                {u"Let me add them."_s, u"12 boxes."_s, u"A chart follows."_s, u"North leads."_s}));
        QCOMPARE(textsOf(Item::Kind::Thinking).first(), u"A sum will do."_s);
        QCOMPARE(itemsOf(Item::Kind::Proposal).first().proposal.accepted, true);
        QVERIFY(m_chat->spending().knownDollars > 0);

        QVERIFY(step(0).edited);
        QCOMPARE(outputOf(step(0)), u"120"_s);
        const QJsonArray drawn = step(1).record.outputs;
        QVERIFY(loadOutputs(drawn, m_chat->blobs()).first().png.startsWith("\x89PNG"));
        QVERIFY(loadSvg(drawn.first(), m_chat->blobs()).contains("<svg"));
        QCOMPARE(step(2).language, u"sql"_s);
        const Output grid = loadOutputs(step(2).record.outputs, m_chat->blobs()).first();
        QCOMPARE(grid.table[u"rows"].toArray().size(), 3);
        QCOMPARE(outputOf(step(3)), u"box "_s.repeated(1500).trimmed());

        const qint64 second = itemsOf(Item::Kind::Question)[1].eventId;
        QVERIFY(m_chat->showBranchOf(m_chat->journal().alternativesTo(second).first()));
        QCOMPARE(textsOf(Item::Kind::Answer).last(), u"The second of March."_s);
        QCOMPARE(outputOf(step(0)), u"12"_s);
    }

    void replaysAndContinuesTheAnalysis()
    {
        openCopy(Sandbox::Real, analysisId);
        QJsonObject call = script::runPython(u"print(total, by_region['North'])"_s);
        call[u"id"] = u"toolu_today"_s;
        QCOMPARE(ask(u"And now?"_s, {script::reply({call}), script::answer(u"{{last_result}}"_s)}),
            u"done"_s);
        QCOMPARE(textsOf(Item::Kind::Answer).last(), u"120 8"_s);
        QCOMPARE(itemsOf(Item::Kind::Notice).size(), 1);

        // The server has checked these against all that came before them.
        QCOMPARE(sentBlocks(u"thinking"_s).size(), 2);
        QCOMPARE(sentBlocks(u"image"_s).size(), 1);
        const QString sent = textIn(m_server.requests().last()[u"messages"]);
        VERIFY_HAS(sent, u"12 boxes were sold.");
        VERIFY_HAS(sent, u"sum()) * 10");
    }

    void showsAndContinuesTheMishaps()
    {
        openCopy(Sandbox::Missing, mishapsId);
        QCOMPARE(m_chat->info().title, u"Mishaps"_s);
        QCOMPARE(shape(),
            u"step step notice step notice question thinking answer cut answer done "
            "question interrupted_step not_run interrupted"_s);
        QCOMPARE(outputOf(step(1)), u"ZeroDivisionError"_s);

        m_server.enqueue({script::answer(u"Back again."_s)});
        QCOMPARE(outcomeOf(m_chat->resume()), u"done"_s);
        QCOMPARE(sentBlocks(u"thinking"_s).size(), 0);
        QCOMPARE(sentBlocks(u"tool_result"_s).size(), 2);
    }
};

} // namespace assay::test

using assay::test::FormatV1Test;
ASSAY_SUITE(FormatV1Test)
#include "tst_format_v1.moc"
