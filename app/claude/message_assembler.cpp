#include "claude/message_assembler.h"

#include "core/text.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// The input of a call, or nothing when it was cut or is no JSON object.
std::optional<QJsonObject> parsedInput(
    const QJsonObject& start, const QString& json, bool stopped, bool streamWasCut)
{
    if (!stopped)
        return std::nullopt;
    if (json.trimmed().isEmpty()) {
        // Some compatible servers send the whole input in the opening event.
        const QJsonObject opening = start["input"_L1].toObject();
        return opening.isEmpty() && streamWasCut ? std::nullopt : std::optional(opening);
    }
    const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
    return document.isObject() ? std::optional(document.object()) : std::nullopt;
}

} // namespace

QList<StreamChange> MessageAssembler::feed(const QByteArray& bytes)
{
    if (m_complete || m_error)
        return {};
    m_bytes += bytes.size();
    if (m_bytes > maxStreamBytes) {
        refuse(tr("The reply is larger than %1.").arg(formatBytes(maxStreamBytes)));
        return {};
    }
    for (const SseEvent& event : m_parser.feed(bytes)) {
        if (!m_complete && !m_error)
            handle(event);
    }
    return std::exchange(m_changes, {});
}

Reply MessageAssembler::reply() const
{
    Reply reply = m_reply;
    for (const Block& block : m_blocks) {
        QJsonObject json = block.start;
        const QString type = block.start["type"_L1].toString();
        if (type == "text"_L1 || type == "thinking"_L1) {
            json[type] = block.streamed;
        } else if (type.endsWith("tool_use"_L1)) {
            const bool cut = reply.stopReason == "max_tokens"_L1 && &block == &m_blocks.last();
            const auto input = parsedInput(block.start, block.streamed, block.stopped, cut);
            json["input"_L1] = input.value_or(QJsonObject());
            if (!input)
                reply.brokenInputs.insert(block.start["id"_L1].toString(), block.streamed);
        }
        reply.content.append(json);
    }
    return reply;
}

void MessageAssembler::handle(const SseEvent& event)
{
    const QJsonDocument document = QJsonDocument::fromJson(event.data);
    const QJsonObject json = document.object();
    const QString type = json["type"_L1].toString(QString::fromUtf8(event.name));
    if (type == "error"_L1) {
        m_error = ApiError::fromResponse(200, event.data);
        return;
    }
    static const QStringList known{u"message_start"_s, u"content_block_start"_s,
        u"content_block_delta"_s, u"content_block_stop"_s, u"message_delta"_s, u"message_stop"_s};
    if (!known.contains(type))
        return;
    const int position = m_positionByIndex.value(json["index"_L1].toInt(-1), -1);

    if (!document.isObject()) {
        refuse(tr("A %1 event is not valid JSON.").arg(type));
    } else if (m_started == (type == "message_start"_L1)) {
        refuse(tr("A %1 event came out of order.").arg(type));
    } else if (type == "message_start"_L1) {
        m_started = true;
        m_reply.model = json["message"_L1]["model"_L1].toString();
        m_reply.usage.update(json["message"_L1]["usage"_L1].toObject());
    } else if (type == "message_delta"_L1) {
        updateMessage(json);
    } else if (type == "message_stop"_L1) {
        m_complete = true;
    } else if (type == "content_block_start"_L1) {
        startBlock(json);
    } else if (position < 0) {
        refuse(tr("A %1 event names a block that has not begun.").arg(type));
    } else if (type == "content_block_stop"_L1) {
        m_blocks[position].stopped = true;
    } else {
        extendBlock(position, json["delta"_L1].toObject());
    }
}

void MessageAssembler::startBlock(const QJsonObject& event)
{
    const int index = event["index"_L1].toInt(-1);
    const QJsonObject block = event["content_block"_L1].toObject();
    const QString type = block["type"_L1].toString();
    if (index < 0 || type.isEmpty() || m_positionByIndex.contains(index)) {
        refuse(tr("A block has no type, or no index of its own."));
        return;
    }
    if (m_blocks.size() >= maxBlocks) {
        refuse(tr("The reply has more than %n block(s).", nullptr, maxBlocks));
        return;
    }
    const int position = static_cast<int>(m_blocks.size());
    m_positionByIndex.insert(index, position);
    m_blocks.append(Block{block});
    m_changes.append({StreamChange::Kind::BlockStarted, position, {}, block});
    // Text in the opening event is announced like any other.
    if (type == "text"_L1 || type == "thinking"_L1)
        extendBlock(position, {{u"type"_s, type + u"_delta"_s}, {type, block[type].toString()}});
}

void MessageAssembler::extendBlock(int index, const QJsonObject& delta)
{
    Block& block = m_blocks[index];
    const auto append = [&](StreamChange::Kind kind, QLatin1StringView field) {
        if (const QString text = delta[field].toString(); !text.isEmpty()) {
            block.streamed += text;
            m_changes.append({kind, index, text, {}});
        }
    };
    const QString type = delta["type"_L1].toString();
    if (type == "text_delta"_L1) {
        append(StreamChange::Kind::Text, "text"_L1);
    } else if (type == "thinking_delta"_L1) {
        append(StreamChange::Kind::Thinking, "thinking"_L1);
    } else if (type == "input_json_delta"_L1) {
        append(StreamChange::Kind::ToolInput, "partial_json"_L1);
    } else if (type == "signature_delta"_L1) {
        block.start["signature"_L1] = delta["signature"_L1];
    } else if (type == "citations_delta"_L1) {
        QJsonArray citations = block.start.take("citations"_L1).toArray();
        citations.append(delta["citation"_L1]);
        block.start["citations"_L1] = citations;
    } else if (type == "compaction_delta"_L1) {
        for (const auto field : {"content"_L1, "encrypted_content"_L1}) {
            if (delta.contains(field))
                block.start[field] = delta[field];
        }
    }
}

void MessageAssembler::updateMessage(const QJsonObject& event)
{
    const QJsonValue delta = event["delta"_L1];
    m_reply.stopReason = delta["stop_reason"_L1].toString(m_reply.stopReason);
    m_reply.stopDetails = delta["stop_details"_L1].toObject(m_reply.stopDetails);
    m_reply.usage.update(event["usage"_L1].toObject());
}

void MessageAssembler::refuse(const QString& reason)
{
    m_error = ApiError{ApiError::Kind::BadResponse, reason, 200};
}

} // namespace assay
