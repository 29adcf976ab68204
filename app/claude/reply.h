#pragma once

#include "claude/usage.h"

#include <QJsonArray>
#include <QMap>

namespace assay {

/// One assistant message.
struct Reply {
    QString model;
    /// Every block as the API sent it, empty text and unknown types included. The indexes of
    /// ReplyStream's signals are positions in this array.
    QJsonArray content;
    QString stopReason; ///< Empty in a partial reply.
    QJsonObject stopDetails;
    Usage usage;
    /// By tool call id, the raw text of input that was cut or is no JSON object. Such a call has
    /// `{}` as its input in `content`, and must not be run.
    QMap<QString, QString> brokenInputs;

    bool operator==(const Reply&) const = default;
};

} // namespace assay
