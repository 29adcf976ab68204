#pragma once

#include <QByteArray>
#include <QHash>

#include <memory>

namespace assay::mcp {

struct HttpRequest {
    QByteArray method;
    QByteArray path; ///< Without the query.
    /// By their names in lower case. The values of a repeated header are joined with commas.
    QHash<QByteArray, QByteArray> headers;
    QByteArray body;

    QByteArray header(const QByteArray& name) const { return headers.value(name); }
};

/// Parses one HTTP/1 request as its bytes arrive.
class HttpReader {
public:
    enum class Progress { NeedsMore, HeadRead, Complete, Malformed, HeadTooLarge, BodyTooLarge };

    static constexpr int maxHeadBytes = 16 << 10;

    HttpReader();
    ~HttpReader();

    void add(const QByteArray& bytes) { m_unread += bytes; }
    /// Stops once after the head, so that a request can be refused before its body is kept.
    Progress advance();
    const HttpRequest& request() const { return m_request; }

private:
    struct Parser;

    void copyHead();

    std::unique_ptr<Parser> m_parser;
    QByteArray m_unread;
    HttpRequest m_request;
};

} // namespace assay::mcp
