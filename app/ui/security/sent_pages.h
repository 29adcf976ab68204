#pragma once

#include "store/sent_request.h"

namespace assay {

struct SentPassage {
    enum class Kind { Heading, Caption, Text, Image };

    Kind kind = Kind::Text;
    QString text; ///< Base64 for an image.
};

using SentPage = QList<SentPassage>;

/// One request, cut into pages that are each quick to show, however large it is.
struct SentPages {
    enum class View {
        News, ///< Readable, and only the parts that no earlier request had.
        Whole,
        Exact, ///< The head, then the body's own characters.
    };

    static constexpr qsizetype pageLength = 16'000;

    QList<SentPage> pages;
    qsizetype firstHit = -1; ///< The first page that holds the searched text.

    /// Takes long enough to belong on a background thread. No page's end splits `searched`.
    static SentPages of(
        const SentRequest& request, const SentBody& body, View view, const QString& searched);

    Q_DECLARE_TR_FUNCTIONS(SentPages)
};

} // namespace assay
