#include "agent/streaming_rows.h"

#include "agent/prompt.h"
#include "agent/transcript.h"
#include "claude/partial_json.h"
#include "claude/reply_stream.h"

namespace assay {
namespace {

class StreamingRows : public QObject {
public:
    StreamingRows(ReplyStream& stream, Transcript& transcript)
        : QObject(&stream)
        , m_transcript(transcript)
    {
        connect(&stream, &ReplyStream::blockStarted, this, &StreamingRows::startBlock);
        connect(&stream, &ReplyStream::textDelta, this,
            [this](int block, const QString& text) { addText(block, Item::Kind::Answer, text); });
        connect(&stream, &ReplyStream::thinkingDelta, this,
            [this](int block, const QString& text) { addText(block, Item::Kind::Thinking, text); });
        connect(&stream, &ReplyStream::toolInputDelta, this, &StreamingRows::addInput);
        connect(&stream, &ReplyStream::retryScheduled, this, [this] {
            m_rows.clear();
            m_pending.clear();
            m_transcript.dropStreaming();
        });
    }

private:
    void startBlock(int block, const QJsonObject& content)
    {
        if (content[u"name"] == tools::runPython)
            m_rows[block] = m_transcript.addStreaming(
                {.kind = Item::Kind::Step, .step = {Step::State::Writing}});
    }

    void addText(int block, Item::Kind kind, const QString& text)
    {
        if (m_rows.contains(block))
            m_transcript.changeStreaming(m_rows[block], [&](Item& item) { item.text += text; });
        else if (!(m_pending[block] += text).trimmed().isEmpty())
            m_rows[block]
                = m_transcript.addStreaming({.kind = kind, .text = m_pending.take(block)});
    }

    void addInput(int block, const QString& json)
    {
        if (!m_rows.contains(block))
            return;
        const QString& input = m_pending[block] += json;
        m_transcript.changeStreaming(m_rows[block], [&](Item& item) {
            item.step.title = partialStringField(input, u"title");
            item.step.record.code = partialStringField(input, u"code");
        });
    }

    Transcript& m_transcript;
    QHash<int, int> m_rows; ///< By block.
    QHash<int, QString> m_pending; ///< Tool input, and text that is blank so far.
};

} // namespace

void showWhileStreaming(ReplyStream& stream, Transcript& transcript)
{
    new StreamingRows(stream, transcript);
}

} // namespace assay
