#include "ui/theme/tokens.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace assay::theme {

namespace {

thread_local int paperDepth = 0;

QColor tokenValue(Color token, bool dark)
{
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    switch (token) {
    case Color::Background:
        return pick(0xffffff, 0x17191c);
    case Color::Panel:
        return pick(0xf6f6f4, 0x1f2226);
    case Color::Line:
        return pick(0xe3e3df, 0x31353b);
    case Color::Text:
        return pick(0x1d2024, 0xe7e9ec);
    case Color::Muted:
    case Color::SyntaxComment:
        return pick(0x656b73, 0x9aa1aa);
    case Color::Accent:
    case Color::SyntaxString:
        return pick(0x0b7268, 0x4cc9b9);
    case Color::AccentTint:
        return pick(0xe2f2ef, 0x17332f);
    case Color::OnAccent:
        return pick(0xffffff, 0x17191c);
    case Color::Warning:
        return pick(0x8a5a00, 0xf0c060);
    case Color::WarningTint:
        return pick(0xfdf3dc, 0x382e17);
    case Color::Error:
        return pick(0xb3261e, 0xf59a92);
    case Color::ErrorTint:
        return pick(0xfcebe9, 0x3d2120);
    case Color::Hover:
        return dark ? QColor(255, 255, 255, 18) : QColor(29, 32, 36, 15);
    case Color::Selection:
        return pick(0xbfe3dd, 0x24514b);
    case Color::SyntaxKeyword:
        return pick(0x8a35ad, 0xd3a0f0);
    case Color::SyntaxNumber:
        return pick(0xa1480b, 0xf0b080);
    case Color::SyntaxFunction:
        return pick(0x1d4fd0, 0x8ab4ff);
    }
    return {};
}

QString monospaceFamily()
{
    const QString system = QFontInfo(QFontDatabase::systemFont(QFontDatabase::FixedFont)).family();
    const QString better = u"JetBrains Mono"_s;
    const bool fallback = system.startsWith("DejaVu"_L1) || system.startsWith("Courier"_L1);
    return fallback && QFontDatabase::hasFamily(better) ? better : system;
}

/// The application's font, scaled so that its own size counts as 13 px.
QFont scaledFont(int pixels, QFont::Weight weight = QFont::Normal)
{
    QFont result = QGuiApplication::font();
    const double scale = pixels / 13.0;
    if (result.pointSizeF() > 0)
        result.setPointSizeF(result.pointSizeF() * scale);
    else
        result.setPixelSize(qRound(result.pixelSize() * scale));
    result.setWeight(weight);
    return result;
}

} // namespace

OnPaper::OnPaper()
{
    ++paperDepth;
}

OnPaper::~OnPaper()
{
    --paperDepth;
}

bool isDark()
{
    if (paperDepth > 0)
        return false;
    const QPalette current = QGuiApplication::palette();
    return current.color(QPalette::WindowText).lightness()
        > current.color(QPalette::Window).lightness();
}

QColor color(Color token)
{
    return tokenValue(token, isDark());
}

QFont font(TextRole role)
{
    switch (role) {
    case TextRole::Body:
        return scaledFont(13);
    case TextRole::Strong:
        return scaledFont(13, QFont::DemiBold);
    case TextRole::Reading:
        return scaledFont(14);
    case TextRole::Small:
        return scaledFont(12);
    case TextRole::SmallStrong:
        return scaledFont(12, QFont::DemiBold);
    case TextRole::Caption:
        return scaledFont(11);
    case TextRole::Title:
        return scaledFont(20, QFont::DemiBold);
    case TextRole::Section: {
        QFont section = scaledFont(11, QFont::DemiBold);
        section.setCapitalization(QFont::AllUppercase);
        return section;
    }
    case TextRole::Code: {
        static const QString family = monospaceFamily();
        QFont code = scaledFont(12);
        code.setFamilies({family});
        code.setStyleHint(QFont::Monospace);
        return code;
    }
    }
    return {};
}

QPalette palette(bool dark)
{
    QPalette result;
    const auto assign = [&](Color token, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles)
            result.setColor(role, tokenValue(token, dark));
    };
    assign(
        Color::Background, {QPalette::Window, QPalette::Base, QPalette::Button, QPalette::Light});
    assign(Color::Panel, {QPalette::AlternateBase, QPalette::ToolTipBase, QPalette::Midlight});
    assign(Color::Line, {QPalette::Mid, QPalette::Dark, QPalette::Shadow});
    assign(Color::Text,
        {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
            QPalette::HighlightedText, QPalette::BrightText});
    assign(Color::Muted, {QPalette::PlaceholderText});
    assign(Color::Accent, {QPalette::Link, QPalette::LinkVisited});
    assign(Color::Selection, {QPalette::Highlight});

    QColor faded = tokenValue(Color::Muted, dark);
    faded.setAlpha(170);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        result.setColor(QPalette::Disabled, role, faded);
    return result;
}

} // namespace assay::theme
