#pragma once

#include "ui/theme/icons.h"

#include <QPushButton>

#include <optional>

namespace assay {

/// A button in one of the house roles. Its text is literal ("&" is no mnemonic) and is elided
/// when space is short. With setMenu() it shows a chevron and opens the menu without blocking.
class Button : public QPushButton {
    Q_OBJECT

public:
    enum class Role {
        Primary, ///< Filled with the accent: "Send".
        Outlined, ///< "Export".
        Quiet, ///< Small muted text: "Copy".
        Link, ///< Small underlined text.
    };

    explicit Button(const QString& text, Role role = Role::Outlined, QWidget* parent = nullptr);

    /// An icon alone. `name` is its accessible name and its tooltip.
    Button(Icon icon, const QString& name, QWidget* parent = nullptr);

    /// Shows an icon before the text, or replaces the icon of an icon-only button.
    void setGlyph(std::optional<Icon> icon);
    /// Hides QAbstractButton's, which would make a shortcut of an "&".
    void setText(const QString& text);
    void setColor(Color color);
    void setLeftAligned(bool leftAligned);

    /// The menu is not owned.
    void setMenu(QMenu* menu);
    QMenu* menu() const { return m_menu; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int padding() const;
    int decorationWidth() const;
    void paintSurface(QPainter& painter) const;
    void openMenu();

    Role m_role;
    Color m_color;
    std::optional<Icon> m_glyph;
    QMenu* m_menu = nullptr;
    bool m_leftAligned = false;
};

} // namespace assay
