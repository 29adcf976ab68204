#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

namespace assay {

enum class Color {
    Background,
    Panel,
    Line,
    Text,
    Muted,
    Accent,
    AccentTint,
    OnAccent, ///< Text on a filled accent.
    Warning,
    WarningTint,
    Error,
    ErrorTint,
    Hover, ///< Translucent, so it works on any surface.
    Selection,
    SyntaxKeyword,
    SyntaxString,
    SyntaxNumber,
    SyntaxComment,
    SyntaxFunction,
};

/// Sizes are those at a 13 px system font, and grow with it.
enum class TextRole {
    Body, ///< 13 px: controls and lists.
    Strong, ///< 13 px semi-bold: titles of cards and panes.
    Reading, ///< 14 px: messages and the composer.
    Small, ///< 12 px: banners, quiet buttons, grids.
    SmallStrong,
    Caption, ///< 11 px: second lines.
    Section, ///< 11 px semi-bold capitals: "DATA".
    Title, ///< 20 px semi-bold.
    Code, ///< 12 px monospace.
};

namespace theme {

inline constexpr int spaceXs = 4;
inline constexpr int spaceS = 8;
inline constexpr int spaceM = 12;
inline constexpr int spaceL = 16;
inline constexpr int spaceXl = 24;
inline constexpr int radiusS = 6;
inline constexpr int radiusM = 8;
inline constexpr int radiusL = 12;
inline constexpr int iconSize = 16;
inline constexpr int headerHeight = 46; ///< The bar on top of a pane, with its line.
inline constexpr int readingWidth = 760;

bool isDark();

/// While one lives, the theme counts as light: for drawing what goes on paper.
class OnPaper {
public:
    OnPaper();
    ~OnPaper();
    Q_DISABLE_COPY_MOVE(OnPaper)
};

/// The token's value in the current theme. Ask again when painting, or on QEvent::PaletteChange.
QColor color(Color token);

QFont font(TextRole role);

QPalette palette(bool dark);

} // namespace theme

} // namespace assay
