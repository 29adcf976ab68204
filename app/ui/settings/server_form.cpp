#include "ui/settings/server_form.h"

#include "ui/settings/settings_form.h"
#include "ui/widgets/button.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace assay {

ServerForm::ServerForm()
    : m_name(new QLineEdit)
    , m_host(new QLineEdit)
    , m_user(new QLineEdit)
    , m_port(new QSpinBox)
    , m_identity(new QLineEdit)
    , m_config(new QLineEdit)
    , m_assay(new QLineEdit)
{
    m_name->setPlaceholderText(tr("Shown on the badge"));
    m_host->setPlaceholderText(tr("A name, an IP address or an ssh alias"));
    for (QLineEdit* field : {m_user, m_identity})
        field->setPlaceholderText(tr("As ssh is configured"));
    m_config->setPlaceholderText(u"~/.ssh/config"_s);
    m_assay->setPlaceholderText(tr("Found on the server's PATH"));
    m_port->setRange(0, 65535);
    m_port->setSpecialValueText(tr("Default"));
    m_port->setFixedWidth(140);

    auto* save = new Button(tr("Save and test"), Button::Role::Primary);
    save->setObjectName("saveServer");
    connect(save, &Button::clicked, this, &ServerForm::submitted);
    auto* cancel = new Button(tr("Cancel"));
    cancel->setObjectName("cancelServer");
    connect(cancel, &Button::clicked, this, &ServerForm::cancelled);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(theme::spaceS);
    buttons->addWidget(save);
    buttons->addWidget(cancel);
    buttons->addStretch();

    QFormLayout* form = makeSettingsForm();
    form->setContentsMargins({});
    form->setVerticalSpacing(theme::spaceS);
    addSetting(*form, tr("Name"), "serverName"_L1, m_name);
    addSetting(*form, tr("Host"), "serverHost"_L1, m_host);
    addSetting(*form, tr("Port"), "serverPort"_L1, m_port);
    addSetting(*form, tr("User"), "serverUser"_L1, m_user);
    addSetting(*form, tr("Key file"), "serverIdentity"_L1, m_identity);
    addSetting(*form, tr("ssh configuration"), "serverConfig"_L1, m_config);
    addSetting(*form, tr("Path of assay"), "serverAssay"_L1, m_assay);
    form->addRow(QString(), buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(form->parentWidget());
}

void ServerForm::edit(const Server& server)
{
    m_original = server;
    m_name->setText(server.name);
    m_name->setEnabled(server.name.isEmpty());
    m_host->setText(server.host);
    m_user->setText(server.user);
    m_port->setValue(server.port);
    m_identity->setText(server.identity);
    m_config->setText(server.config);
    m_assay->setText(server.assay);
    setFocusProxy(server.name.isEmpty() ? m_name : m_host);
}

Server ServerForm::entered() const
{
    Server server{.name = m_name->text().trimmed(),
        .host = m_host->text().trimmed(),
        .user = m_user->text().trimmed(),
        .port = m_port->value(),
        .identity = m_identity->text().trimmed(),
        .config = m_config->text().trimmed(),
        .assay = m_assay->text().trimmed()};
    if (server.host == m_original.host && server.port == m_original.port)
        server.hostKey = m_original.hostKey;
    return server;
}

void ServerForm::keyPressEvent(QKeyEvent* event)
{
    // Kept from the dialog, which either would close.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit submitted();
    else if (event->key() == Qt::Key_Escape)
        emit cancelled();
    else
        QWidget::keyPressEvent(event);
}

} // namespace assay
