#include "store/sent_request.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace assay {
namespace {

/// The position of the quote that ends the string which begins at `quote`.
qsizetype endOfJsonString(QByteArrayView json, qsizetype quote)
{
    qsizetype at = quote + 1;
    while (at < json.size() && json[at] != '"')
        at += json[at] == '\\' ? 2 : 1;
    return at;
}

} // namespace

QByteArray SentBody::joined() const
{
    QByteArray body;
    for (const SentPart& part : parts)
        body += part.bytes;
    return body;
}

QString asInJson(const QString& text)
{
    const QByteArray list = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.sliced(2, list.size() - 4));
}

QString SentRequest::title() const
{
    if (isForClient())
        return tr("Result %1: %2").arg(number).arg(head.section(u'\n', 0, 0));
    const QString words
        = (purpose == u"summary" ? tr("Request %1, for a summary") : tr("Request %1")).arg(number);
    return attempt > 1 ? tr("%1, try %2").arg(words).arg(attempt) : words;
}

QString SentRequest::statusText() const
{
    if (isForClient())
        return tr("MCP client");
    return status == 0 ? tr("No response") : tr("HTTP %1").arg(status);
}

QList<QByteArrayView> splitAtMessages(QByteArrayView body)
{
    QList<QByteArrayView> pieces;
    qsizetype done = 0;
    const auto cutAt = [&](qsizetype position) {
        pieces.append(body.sliced(done, position - done));
        done = position;
    };
    int depth = 0;
    for (qsizetype at = 0; at < body.size(); ++at) {
        const char byte = body[at];
        const bool inMessages = !pieces.isEmpty() && depth == 2;
        if (inMessages && (byte == ',' || byte == ']'))
            cutAt(at);
        if (inMessages && byte == ']')
            break;
        if (byte == '[' && depth == 1 && body.first(at).endsWith(R"("messages":)"))
            cutAt(at + 1);
        if (byte == '"')
            at = endOfJsonString(body, at);
        else if (byte == '{' || byte == '[')
            ++depth;
        else if (byte == '}' || byte == ']')
            --depth;
    }
    if (pieces.isEmpty())
        cutAt(0);
    cutAt(body.size());
    return pieces;
}

} // namespace assay
