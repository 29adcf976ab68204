#pragma once

#include <QFont>

namespace assay {

class Settings;

/// Scales the application's font while it lives, and remembers by how much. Widgets take their
/// fonts when they are made, so those that exist must be made again after a change.
class TextZoom {
public:
    explicit TextZoom(Settings& settings);
    ~TextZoom();
    Q_DISABLE_COPY_MOVE(TextZoom)

    /// One size up for 1, one down for -1, and back to normal for 0. False when nothing changed.
    bool step(int direction);

private:
    void apply();

    Settings& m_settings;
    QFont m_normal;
    int m_percent;
};

} // namespace assay
