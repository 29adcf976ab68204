#pragma once

#include "report/document.h"

namespace assay {

/// One page with its pictures inside. It has no script, and its policy lets it load nothing.
QByteArray webPage(const Document& document);

/// The width of a printed page's text, in the pixels of its HTML.
inline constexpr int printedWidth = 660;

/// For QTextDocument. The picture of block N is called "picture:N".
QString printableHtml(const Document& document);

/// Shrunk, if need be, to fit a page.
QSize printedSize(QSize picture);

} // namespace assay
