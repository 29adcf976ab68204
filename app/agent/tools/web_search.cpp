#include "agent/tools/web_search.h"

#include "core/text.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype mostWebPages = 50;
constexpr qsizetype longestWebAddress = 2000;

/// Raised, so that tracing does not take it for a figure.
QString raisedNumber(qsizetype number)
{
    QString digits = QString::number(number);
    for (QChar& digit : digits)
        digit = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
    return digits;
}

QString literalMarkdown(const QString& text)
{
    QString escaped;
    for (const QChar character : text) {
        if (character.unicode() < 128 && (character.isPunct() || character.isSymbol()))
            escaped += u'\\';
        escaped += character;
    }
    return escaped;
}

QString markdownLink(const QString& text, const QUrl& url)
{
    return u"[%1](<%2>)"_s.arg(literalMarkdown(text), url.toString(QUrl::FullyEncoded));
}

} // namespace

QList<WebPage> pagesIn(const QJsonArray& listed)
{
    QList<WebPage> pages;
    for (const QJsonValue json : listed) {
        const QString address = json[u"url"].toString();
        const WebPage page{QUrl(address), boundedText(json[u"title"], 200).simplified()};
        const bool isWeb = page.url.scheme() == u"https" || page.url.scheme() == u"http";
        if (isWeb && page.url.isValid() && address.size() <= longestWebAddress
            && pages.size() < mostWebPages && !pages.contains(page))
            pages.append(page);
    }
    return pages;
}

QJsonArray pagesToJson(const QList<WebPage>& pages)
{
    QJsonArray listed;
    for (const WebPage& page : pages) {
        listed.append(QJsonObject{
            {u"url"_s, page.url.toString(QUrl::FullyEncoded)}, {u"title"_s, page.title}});
    }
    return listed;
}

void readSearchResult(Action& search, const QJsonObject& block)
{
    const QJsonValue content = block[u"content"];
    search.state = content.isArray() ? Action::State::Done : Action::State::Failed;
    search.facts[u"pages"] = pagesToJson(pagesIn(content.toArray()));
    if (!content.isArray()) {
        search.message = Action::tr("The search failed, giving the reason “%1”.")
                             .arg(boundedText(content[u"error_code"], 100));
    }
}

QString withCitationMarks(const QJsonObject& block, QList<WebPage>& cited)
{
    QString text = block[u"text"].toString();
    QString marks;
    for (const WebPage& page : pagesIn(block[u"citations"].toArray())) {
        if (!cited.contains(page))
            cited.append(page);
        // The space keeps a mark from reading as a power, and a "!" from making it an image.
        marks += u'\u202f' + markdownLink(raisedNumber(cited.indexOf(page) + 1), page.url);
    }
    qsizetype end = text.size();
    while (end > 0 && text[end - 1].isSpace())
        --end;
    return text.insert(end, marks);
}

QString pagesAsMarkdown(const QList<WebPage>& pages)
{
    QString list;
    for (const WebPage& page : pages) {
        const QString host = page.url.host(QUrl::FullyEncoded);
        list += u"1. %1 · %2\n"_s.arg(
            markdownLink(page.title.isEmpty() ? host : page.title, page.url),
            literalMarkdown(host));
    }
    return list;
}

} // namespace assay
