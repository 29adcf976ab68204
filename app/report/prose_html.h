#pragma once

#include "core/markdown_parser.h"

#include <functional>

namespace assay {

/// Text that stays text in HTML, within an attribute too.
QString escapedHtml(const QString& text);

/// Gives the HTML around a marked stretch, whose own HTML is the second argument.
using MarkHtml = std::function<QString(int mark, const QString& html)>;

/// Only tags of its own, and none that loads anything. Browsers and QTextDocument both show them.
QString proseHtml(const QList<MarkdownBlock>& blocks, const MarkHtml& marked);

} // namespace assay
