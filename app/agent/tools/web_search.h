#pragma once

#include "agent/tools/action.h"

#include <QUrl>

namespace assay {

/// A web page that a search found or an answer cites.
struct WebPage {
    QUrl url; ///< Always http or https.
    QString title;

    bool operator==(const WebPage& other) const { return url == other.url; }
};

QList<WebPage> pagesIn(const QJsonArray& listed);
QJsonArray pagesToJson(const QList<WebPage>& pages);

/// Takes a web_search_tool_result block as the search's outcome.
void readSearchResult(Action& search, const QJsonObject& block);

/// A text block as Markdown, with a raised number that links to each page it cites. Pages that are
/// new are added to `cited`.
QString withCitationMarks(const QJsonObject& block, QList<WebPage>& cited);

/// A numbered Markdown list of links, each with its host in plain sight.
QString pagesAsMarkdown(const QList<WebPage>& pages);

} // namespace assay
