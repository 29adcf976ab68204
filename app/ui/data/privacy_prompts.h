#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QMap>
#include <QPoint>

class QWidget;

namespace assay {

class Privacy;

/// Tightens the privacy settings. If conversations would lose something by it, a popover says what
/// and asks first.
struct PrivacyPrompt {
    Privacy& privacy;
    QWidget* parent;
    QPoint globalPosition;
    std::function<void(const Error&)> onError;

    void hide(const QMap<QString, QStringList>& columnsByTable) const;
    void turnOnSchemaOnly() const;

    Q_DECLARE_TR_FUNCTIONS(PrivacyPrompt)

private:
    void confirm(const QString& title, const QString& consequences, const QString& acceptText,
        const std::function<Result<>(Privacy&)>& change) const;
};

} // namespace assay
