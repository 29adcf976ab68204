#pragma once

#include "ui/theme/tokens.h"

#include <QIcon>

namespace assay {

enum class Icon {
    Plus,
    ChevronDown,
    ChevronRight,
    ChevronLeft,
    Check,
    Close,
    Warning,
    Copy,
    Stop,
    Search,
    Settings,
    SidebarLeft,
    SidebarRight,
    Table,
    Upload,
    ArrowDown,
    Edit,
    Refresh,
    More,
    Shield,
    Zoom,
    Save,
    Filter,
    ArrowUp,
    Sort,
    Pin,
    Shrink,
    Chart,
    Sparkle,
    Terminal,
    Checklist,
    Folder,
    File,
    Image,
    Link,
};

namespace theme {

/// Takes the token's colour each time it is painted, so it follows the theme by itself.
QIcon icon(Icon shape, Color tint = Color::Muted);

QIcon appIcon();

} // namespace theme

} // namespace assay
