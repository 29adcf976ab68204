#include "ui/chat/install_offer.h"

#include "agent/conversation.h"
#include "ui/chat/row_parts.h"
#include "ui/settings/install_form.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"

namespace assay {

InstallOffer::InstallOffer(Conversation& conversation, const QString& suggestion)
    : m_suggestion(suggestion)
    , m_form(new InstallForm(tr("Install and run again"), suggestion))
{
    setObjectName("installOffer");
    auto* hint = new Label({}, TextRole::Small, Color::Muted);
    hint->setOverflow(Label::Overflow::Wrap);
    auto* body = new QVBoxLayout;
    body->setContentsMargins(theme::spaceM, theme::spaceS, theme::spaceM, theme::spaceM);
    body->setSpacing(theme::spaceS);
    body->addWidget(hint);
    body->addWidget(m_form);
    auto* column = bareLayout<QVBoxLayout>(0, this);
    column->addWidget(new Divider);
    column->addLayout(body);

    const auto follow = [this, hint, &conversation] {
        const Profile& profile = conversation.kernel().profile();
        const Result<> allowed = conversation.packages().checkAllowed(profile);
        hint->setText(allowed ? tr("This step needs a package that is not installed. The name is a "
                                   "guess from the import, so check it first.")
                              : allowed.error().text());
        m_form->setTarget(&conversation.packages(), profile, conversation.info().id);
        m_form->setVisible(allowed.has_value());
    };
    follow();
    connect(&conversation.kernel(), &KernelSession::protectionChanged, this, follow);
    connect(m_form, &InstallForm::installed, this, &InstallOffer::installed);
}

bool InstallOffer::isInstalling() const
{
    return m_form->isInstalling();
}

} // namespace assay
