#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace assay {

/// Small popovers near the top of `anchor`. They do not block, and call back only when accepted.
void askForName(QWidget* anchor, const QString& title, const QString& acceptText,
    const QString& current, std::function<void(const QString&)> accepted);
void askToConfirm(QWidget* anchor, const QString& title, const QString& detail,
    const QString& acceptText, std::function<void()> accepted);

} // namespace assay
