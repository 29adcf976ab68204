#include "mcp/http_reader.h"

#include "mcp/message.h"

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace assay::mcp {
namespace {

namespace http = boost::beast::http;

QByteArray bytesOf(boost::beast::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

} // namespace

struct HttpReader::Parser : http::request_parser<http::string_body> {};

HttpReader::HttpReader()
    : m_parser(new Parser)
{
    m_parser->header_limit(maxHeadBytes);
    m_parser->body_limit(maxMessageBytes);
}

HttpReader::~HttpReader() = default;

HttpReader::Progress HttpReader::advance()
{
    while (!m_parser->is_done()) {
        if (m_unread.isEmpty())
            return Progress::NeedsMore;
        const bool hadHead = m_parser->is_header_done();
        boost::beast::error_code error;
        const size_t used = m_parser->put(
            boost::asio::const_buffer(m_unread.constData(), size_t(m_unread.size())), error);
        m_unread.remove(0, qsizetype(used));
        // The parser puts no limit on the line that opens a chunk.
        if (error == http::error::need_more && m_unread.size() <= maxHeadBytes)
            return Progress::NeedsMore;
        if (error == http::error::need_more || error == http::error::header_limit)
            return Progress::HeadTooLarge;
        if (error)
            return error == http::error::body_limit ? Progress::BodyTooLarge : Progress::Malformed;
        if (!hadHead && m_parser->is_header_done()) {
            copyHead();
            return Progress::HeadRead;
        }
    }
    m_request.body = QByteArray::fromStdString(m_parser->release().body());
    return Progress::Complete;
}

void HttpReader::copyHead()
{
    const auto& head = m_parser->get();
    m_request.method = bytesOf(head.method_string());
    m_request.path = bytesOf(head.target()).split('?').first();
    for (const auto& field : head) {
        const QByteArray name = bytesOf(field.name_string()).toLower();
        const QByteArray earlier
            = m_request.headers.contains(name) ? m_request.header(name) + ", " : QByteArray();
        m_request.headers[name] = earlier + bytesOf(field.value());
    }
}

} // namespace assay::mcp
