#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QDateTime>
#include <QList>
#include <QString>

namespace assay {

/// One HTTP request to a model, or one result for an MCP client, all but its body.
struct SentRequest {
    /// The purpose of a result. Its head has a line for the tool and one for the transport.
    static constexpr QLatin1StringView forClient{"mcp"};

    qint64 number = 0; ///< From 1 in its conversation.
    QDateTime time;
    QString purpose; ///< "answer", "summary" or forClient.
    int attempt = 1; ///< Above 1 for a retry.
    QString head; ///< The method, the address and a line for each header, without the key.
    qint64 bytes = 0;
    qint64 newBytes = 0; ///< In the parts that no earlier request had.
    QString sha256; ///< Of the body.
    int status = 0; ///< The server's HTTP status; 0 when none arrived.

    bool isForClient() const { return purpose == forClient; }
    QString title() const;
    QString statusText() const;

    Q_DECLARE_TR_FUNCTIONS(SentRequest)
};

/// A stretch of a body. A body is its opening, its messages and its closing, joined.
struct SentPart {
    QByteArray bytes; ///< A message after the first begins with its comma.
    qint64 firstSentIn = 0; ///< A request's number.
};

struct SentBody {
    QList<SentPart> parts;

    QByteArray joined() const;
};

/// As it stands between the quotes of a JSON string.
QString asInJson(const QString& text);

/// Cuts compact JSON before each element of its "messages" and after the last. The pieces always
/// join to give the body, and there are at least two.
QList<QByteArrayView> splitAtMessages(QByteArrayView body);

} // namespace assay
