#pragma once

#include "ui/theme/tokens.h"
#include "ui/widgets/code_view.h"

namespace assay {

/// How Scintilla highlights a language.
struct Grammar {
    int lexer;
    QString (*name)(); ///< For screen readers.
    const char* keywords = "";
    const char* functions = "";
    /// Scintilla's style numbers for each colour.
    QList<std::pair<Color, QList<int>>> styles;
};

const Grammar& grammarOf(CodeView::Language language);

} // namespace assay
