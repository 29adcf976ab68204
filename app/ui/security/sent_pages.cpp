#include "ui/security/sent_pages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

using PassageKind = SentPassage::Kind;

/// What these take of a page's length, since they cost more to lay out than their characters.
constexpr qsizetype roomForImage = SentPages::pageLength / 3;
constexpr qsizetype roomForPassage = 40;

class SentPager {
public:
    explicit SentPager(QString searched)
        : m_searched(std::move(searched))
    {
    }

    const SentPages& result() const { return m_result; }

    void add(PassageKind kind, const QString& text)
    {
        if (kind == PassageKind::Image)
            return place({kind, text}, roomForImage);
        for (qsizetype done = 0; done < text.size();) {
            const qsizetype length = cutOf(QStringView(text).sliced(done));
            place({kind, text.sliced(done, length)}, length + roomForPassage);
            done += length;
        }
    }

    void addJson(const QJsonObject& json)
    {
        if (!json.isEmpty())
            add(PassageKind::Text, QString::fromUtf8(QJsonDocument(json).toJson()).trimmed());
    }

    void addContent(const QJsonValue& content)
    {
        add(PassageKind::Text, content.toString());
        bool followsThinking = false;
        for (const QJsonValue block : content.toArray()) {
            if (followsThinking && block[u"type"] == u"text"_s)
                add(PassageKind::Caption, SentPages::tr("Answer"));
            followsThinking = block[u"type"] == u"thinking"_s;
            addBlock(block.toObject());
        }
    }

private:
    void addBlock(const QJsonObject& block)
    {
        const QString type = block[u"type"].toString();
        if (type == u"text") {
            add(PassageKind::Text, block[u"text"].toString());
        } else if (type == u"thinking") {
            add(PassageKind::Caption, SentPages::tr("Thinking"));
            add(PassageKind::Text, block[u"thinking"].toString());
        } else if (type == u"image") {
            // MCP has the picture in the block itself.
            add(PassageKind::Image, block[u"source"][u"data"].toString(block[u"data"].toString()));
        } else if (type == u"tool_use") {
            add(PassageKind::Caption, SentPages::tr("Call of %1").arg(block[u"name"].toString()));
            QJsonObject input = block[u"input"].toObject();
            if (input.value(u"code").isString())
                add(PassageKind::Text, input.take(u"code").toString());
            addJson(input);
        } else if (type == u"tool_result") {
            add(PassageKind::Caption, SentPages::tr("Result of a call"));
            addContent(block[u"content"]);
        } else {
            addJson(block);
        }
    }

    /// How much of the text goes on one page.
    qsizetype cutOf(QStringView text) const
    {
        if (text.size() <= SentPages::pageLength)
            return text.size();
        qsizetype length = SentPages::pageLength;
        const qsizetype from = std::max<qsizetype>(0, length - m_searched.size() + 1);
        const qsizetype hit = m_searched.isEmpty()
            ? -1
            : text.mid(from, 2 * m_searched.size()).indexOf(m_searched, 0, Qt::CaseInsensitive);
        if (hit >= 0)
            length = from + hit + m_searched.size();
        return length < text.size() && text[length].isLowSurrogate() ? length + 1 : length;
    }

    void place(const SentPassage& passage, qsizetype room)
    {
        if (m_result.pages.isEmpty() || m_used >= SentPages::pageLength) {
            m_result.pages.emplace_back();
            m_used = 0;
        }
        m_result.pages.last().append(passage);
        m_used += room;
        if (m_result.firstHit < 0 && !m_searched.isEmpty() && passage.kind == PassageKind::Text
            && passage.text.contains(m_searched, Qt::CaseInsensitive))
            m_result.firstHit = m_result.pages.size() - 1;
    }

    QString m_searched;
    SentPages m_result;
    qsizetype m_used = 0;
};

void addSentMessage(SentPager& pager, const QByteArray& bytes, qsizetype number)
{
    const QJsonObject message
        = QJsonDocument::fromJson(bytes.startsWith(',') ? bytes.sliced(1) : bytes).object();
    pager.add(PassageKind::Heading,
        message[u"role"] == u"assistant"_s
            ? SentPages::tr("Message %1: Claude's own, sent back").arg(number)
            : SentPages::tr("Message %1: from this computer").arg(number));
    pager.addContent(message[u"content"]);
}

void addSentFrame(SentPager& pager, const SentBody& body)
{
    QJsonObject rest
        = QJsonDocument::fromJson(body.parts.first().bytes + body.parts.last().bytes).object();
    rest.remove(u"messages");
    if (rest.contains(u"system")) {
        pager.add(PassageKind::Heading, SentPages::tr("Assay's instructions"));
        pager.addContent(rest.take(u"system"));
    }
    pager.add(PassageKind::Heading, SentPages::tr("Options and tools"));
    pager.addJson(rest);
}

} // namespace

SentPages SentPages::of(
    const SentRequest& request, const SentBody& body, View view, const QString& searched)
{
    SentPager pager(searched);
    if (view == View::Exact) {
        pager.add(PassageKind::Heading,
            request.isForClient() ? tr("Tool and transport") : tr("Address and headers"));
        pager.add(PassageKind::Text, request.head);
        pager.add(PassageKind::Heading, tr("Body"));
        pager.add(PassageKind::Text, QString::fromUtf8(body.joined()));
        return pager.result();
    }
    if (request.isForClient()) {
        pager.add(PassageKind::Heading, request.title());
        pager.addContent(QJsonDocument::fromJson(body.joined())[u"result"][u"content"]);
        return pager.result();
    }
    const auto isShown = [&](const SentPart& part) {
        return view == View::Whole || part.firstSentIn == request.number;
    };
    for (qsizetype i = 1; i + 1 < body.parts.size(); ++i) {
        if (isShown(body.parts[i]))
            addSentMessage(pager, body.parts[i].bytes, i);
    }
    if (isShown(body.parts.first()) || isShown(body.parts.last()))
        addSentFrame(pager, body);
    if (pager.result().pages.isEmpty())
        pager.add(PassageKind::Caption, tr("All of this request had been sent before."));
    return pager.result();
}

} // namespace assay
