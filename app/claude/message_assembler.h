#pragma once

#include "claude/api_error.h"
#include "claude/reply.h"
#include "claude/sse_parser.h"

#include <QCoreApplication>

namespace assay {

/// Something new in a reply that is worth showing at once.
struct StreamChange {
    enum class Kind { BlockStarted, Text, Thinking, ToolInput };

    Kind kind;
    int index;
    QString text;
    QJsonObject block;
};

/// Builds a Reply from the bytes of a response. Ignores all that follows its end or an error.
class MessageAssembler {
    Q_DECLARE_TR_FUNCTIONS(MessageAssembler)
public:
    static constexpr qint64 maxStreamBytes = 64 << 20;
    static constexpr int maxBlocks = 4096;

    QList<StreamChange> feed(const QByteArray& bytes);

    bool isComplete() const { return m_complete; }
    const std::optional<ApiError>& error() const { return m_error; }
    Reply reply() const;

private:
    struct Block {
        QJsonObject start;
        QString streamed; ///< The text, the thinking or the input's JSON.
        bool stopped = false;
    };

    void handle(const SseEvent& event);
    void startBlock(const QJsonObject& event);
    void extendBlock(int index, const QJsonObject& delta);
    void updateMessage(const QJsonObject& event);
    void refuse(const QString& reason);

    SseParser m_parser;
    Reply m_reply;
    QList<Block> m_blocks;
    QHash<int, int> m_positionByIndex;
    QList<StreamChange> m_changes;
    std::optional<ApiError> m_error;
    qint64 m_bytes = 0;
    bool m_started = false;
    bool m_complete = false;
};

} // namespace assay
