#pragma once

#include "ui/widgets/banner.h"

class QTextEdit;

namespace assay {

/// Holds back a question that has a secret in it, until the user has chosen what to do.
class SecretWarning : public Banner {
    Q_OBJECT

public:
    explicit SecretWarning(QTextEdit& editor);

    /// Shows the warning and returns true, if the editor's text must not be sent yet.
    bool holdsBack(const QString& ownKey);

signals:
    /// The text has been masked, or is to go as it is.
    void sendWanted();

private:
    QTextEdit& m_editor;
    QString m_ownKey;
    QString m_accepted;
};

} // namespace assay
