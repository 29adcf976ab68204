#include "ui/chat/secret_warning.h"

#include "agent/gate/secrets.h"
#include "ui/widgets/button.h"

#include <QTextEdit>

namespace assay {

SecretWarning::SecretWarning(QTextEdit& editor)
    : Banner(Tone::Warning)
    , m_editor(editor)
{
    setObjectName("secretWarning");
    setRounded(true);
    hide();
    connect(&editor, &QTextEdit::textChanged, this, &QWidget::hide);
    const auto offer = [this](const QString& text, const char* name, bool masks) {
        Button* link = addLink(text);
        link->setObjectName(name);
        connect(link, &Button::clicked, this, [this, masks] {
            if (masks)
                m_editor.setPlainText(maskSecrets(m_editor.toPlainText(), m_ownKey));
            m_accepted = m_editor.toPlainText();
            m_editor.setFocus();
            hide();
            emit sendWanted();
        });
    };
    offer(tr("Mask it and send"), "maskSecret", true);
    offer(tr("Send as it is"), "sendSecret", false);
}

bool SecretWarning::holdsBack(const QString& ownKey)
{
    m_ownKey = ownKey;
    const QString text = m_editor.toPlainText();
    const QList<Secret> secrets = findSecrets(text, ownKey);
    if (std::exchange(m_accepted, {}) == text || secrets.isEmpty())
        return false;
    setText(tr("Your question seems to hold %1. It has not been sent.")
            .arg(secrets.first().description()));
    show();
    return true;
}

} // namespace assay
