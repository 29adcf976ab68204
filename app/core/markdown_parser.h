#pragma once

#include "core/marked_text.h"

#include <QList>
#include <QString>

namespace assay {

struct MarkdownSpan {
    int start = 0;
    int length = 0;
    bool bold = false;
    bool italic = false;
    bool code = false;
    QString link; ///< Only ever an http(s) address.
    int mark = -1; ///< Which of the spans given to withMarks() it is part of.
    bool doubted = false; ///< For the caller to set on a marked span.

    bool operator==(const MarkdownSpan&) const = default;
};

struct MarkdownText {
    QString text;
    QList<MarkdownSpan> spans;
    Qt::Alignment alignment; ///< Empty unless a table's column has one.

    bool operator==(const MarkdownText&) const = default;
};

/// A piece that is quick to lay out: a paragraph or part of a long one, a line of code, a table
/// row.
struct MarkdownBlock {
    enum class Kind { Paragraph, Heading, Code, TableRow, Rule };

    Kind kind = Kind::Paragraph;
    int headingLevel = 0;
    int listDepth = 0;
    int quoteDepth = 0;
    QString marker; ///< Of the list item that starts here.
    bool tight = false; ///< Follows closely on the list item before it.
    bool first = true; ///< Of its paragraph, code fence or table.
    bool last = true;
    QList<MarkdownText> cells; ///< One, except in a table row.

    bool operator==(const MarkdownBlock&) const = default;
};

/// CommonMark with GitHub's tables, task lists and bare links. HTML stays text, an image gives way
/// to its description, and "~" strikes nothing, since it means "about" in an analysis.
QList<MarkdownBlock> parseMarkdown(const QString& markdown, const QList<TextSpan>& marks = {});

} // namespace assay
