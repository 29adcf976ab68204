#pragma once

#include "ui/widgets/button.h"

#include <QBoxLayout>

namespace assay {

/// A layout with no margins, on `owner` if there is one.
template <typename Layout> Layout* bareLayout(int spacing, QWidget* owner = nullptr)
{
    auto* layout = owner ? new Layout(owner) : new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

/// Adds a button that runs `action` in `context`.
Button* addButton(QBoxLayout& layout, const QString& text, const char* objectName, QObject* context,
    std::function<void()> action, Button::Role role = Button::Role::Quiet);
Button* addButton(QBoxLayout& layout, Icon icon, const QString& name, const char* objectName,
    QObject* context, std::function<void()> action);

/// A hint beside "Decline" and a button that approves, named declineNAME and approveNAME.
QWidget* makeDecisionBar(const QString& hint, const QString& approval, const QByteArray& name,
    QObject* context, const std::function<void(bool approved)>& decide);

/// Adds a Copy button that confirms itself for a moment.
Button* addCopyButton(
    QBoxLayout& layout, const QString& accessibleName, std::function<QString()> text);

} // namespace assay
