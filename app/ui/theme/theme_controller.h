#pragma once

#include <QObject>

#include <optional>

namespace assay {

class Settings;

/// Gives the application its style, font and palette, and follows the theme setting and the
/// desktop live. Make one before the first widget.
class ThemeController : public QObject {
    Q_OBJECT

public:
    explicit ThemeController(Settings& settings, QObject* parent = nullptr);

    /// Only the fonts, for drawing without a window.
    static void chooseFonts();

private:
    void watchDesktop();
    void apply();

    Settings& m_settings;
    bool m_desktopIsDark;
    std::optional<bool> m_appliedDark;
};

} // namespace assay
