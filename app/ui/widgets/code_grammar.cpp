#include "ui/widgets/code_grammar.h"

#include <QCoreApplication>

#include <Qsci/qsciscintillabase.h>

#include <array>

namespace assay {

const Grammar& grammarOf(CodeView::Language language)
{
    // In the order of CodeView::Language.
    static const std::array grammars{
        Grammar{QsciScintillaBase::SCLEX_PYTHON,
            [] { return QCoreApplication::translate("assay::CodeEditor", "Python code"); },
            "False None True and as assert async await break class continue def del elif else "
            "except finally for from global if import in is lambda nonlocal not or pass raise "
            "return try while with yield",
            "load sql chart",
            {{Color::SyntaxComment, {1, 12}}, {Color::SyntaxNumber, {2}},
                {Color::SyntaxString, {3, 4, 6, 7, 13, 16, 17, 18, 19}},
                {Color::SyntaxKeyword, {5}}, {Color::SyntaxFunction, {8, 9, 14, 15}}}},
        Grammar{QsciScintillaBase::SCLEX_SQL,
            [] { return QCoreApplication::translate("assay::CodeEditor", "SQL query"); },
            "all and as asc between by case cast create cross delete desc describe distinct drop "
            "else end except exclude exists false filter from full group having ilike in inner "
            "insert intersect interval into is join left like limit not null offset on or order "
            "outer over partition pivot qualify replace right select set summarize table then "
            "true union unpivot update using values view when where window with",
            "abs avg coalesce corr count date_trunc lag lead max median min nullif quantile_cont "
            "rank round row_number stddev strftime sum",
            {{Color::SyntaxComment, {1, 2, 3, 15}}, {Color::SyntaxNumber, {4}},
                {Color::SyntaxString, {6, 7}}, {Color::SyntaxKeyword, {5}},
                {Color::SyntaxFunction, {16}}}},
        Grammar{QsciScintillaBase::SCLEX_BASH,
            [] { return QCoreApplication::translate("assay::CodeEditor", "Shell command"); },
            "case do done elif else esac fi for function if in then until while", "",
            {{Color::SyntaxComment, {2}}, {Color::SyntaxString, {5, 6, 13}},
                {Color::SyntaxKeyword, {4}}, {Color::SyntaxFunction, {9, 10, 11}}}},
        Grammar{QsciScintillaBase::SCLEX_CPP,
            [] { return QCoreApplication::translate("assay::CodeEditor", "JavaScript code"); },
            "async await break case catch class const continue default else export false finally "
            "for from function if import in let new null of return switch throw true try typeof "
            "undefined var while",
            "console require",
            {{Color::SyntaxComment, {1, 2, 3, 15}}, {Color::SyntaxNumber, {4}},
                {Color::SyntaxString, {6, 7, 14}}, {Color::SyntaxKeyword, {5}},
                {Color::SyntaxFunction, {16}}}},
        // Scintilla's own lexer takes a removed "-- comment" for a header, so CodeEditor tints it.
        Grammar{QsciScintillaBase::SCLEX_NULL,
            [] { return QCoreApplication::translate("assay::CodeEditor", "Changes"); }},
    };
    return grammars.at(size_t(language));
}

} // namespace assay
