#pragma once

#include <QWidget>

namespace assay {

class Conversation;
class InstallForm;

/// The foot of a step whose import failed, which offers to install the package.
class InstallOffer : public QWidget {
    Q_OBJECT

public:
    InstallOffer(Conversation& conversation, const QString& suggestion);

    const QString& suggestion() const { return m_suggestion; }
    bool isInstalling() const;

signals:
    void installed();

private:
    QString m_suggestion;
    InstallForm* m_form;
};

} // namespace assay
