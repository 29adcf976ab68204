#include "agent/streaming_rows.h"

#include "agent/transcript.h"
#include "claude/partial_json.h"
#include "claude/reply_stream.h"

using namespace Qt::StringLiterals;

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
        const bool isText = content[u"type"] == u"text"_s;
        m_cites = m_cites || (isText && content[u"citations"].isArray());
        if (const QString language = stepLanguageOf(content); !language.isEmpty()) {
            m_rows[block] = m_transcript.addStreaming({.kind = Item::Kind::Step,
                .step = {.state = Step::State::Writing, .language = language}});
        } else if (const auto action = Action::fromCall(content)) {
            m_transcript.addStreaming({.kind = Item::Kind::Action, .action = *action});
        } else if (isText && m_cites && m_afterText && m_rows.contains(block - 1)) {
            m_rows[block] = m_rows[block - 1];
        }
        m_afterText = isText;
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
            item.step.record.code = partialStringField(input, codeFieldOf(item.step.language));
        });
    }

    Transcript& m_transcript;
    bool m_cites = false; ///< Citations cut a sentence into blocks, which then share a row.
    bool m_afterText = false;
    QHash<int, int> m_rows; ///< By block.
    QHash<int, QString> m_pending; ///< Tool input, and text that is blank so far.
};

} // namespace

void showWhileStreaming(ReplyStream& stream, Transcript& transcript)
{
    new StreamingRows(stream, transcript);
}

} // namespace assay
