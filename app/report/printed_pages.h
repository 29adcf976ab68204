#pragma once

#include "report/document.h"

#include <memory>

class QTextDocument;

namespace assay {

// Both need a QGuiApplication for its fonts, and work on any thread.

/// What the PDF holds, not yet laid out. It loads nothing but the document's own pictures.
/// For a screen, give its pixel ratio: a text view scales pictures without smoothing them.
std::unique_ptr<QTextDocument> printedText(
    const Document& document, std::optional<double> screenRatio = {});

/// On A4, or on Letter where that is the custom.
QByteArray pdfOf(const Document& document);

} // namespace assay
