#include "ui/settings/outside_hosts.h"

#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace assay {

OutsideHosts::OutsideHosts(AccessTokens& tokens)
    : m_tokens(tokens)
    , m_host(new QLineEdit)
    , m_token(new QLineEdit)
    , m_save(new Button(tr("Save")))
    , m_outcome(new Banner)
    , m_rows(new QVBoxLayout)
{
    m_host->setObjectName("ownHost");
    m_host->setAccessibleName(tr("Host"));
    m_host->setPlaceholderText(tr("Host, such as git.example.com"));
    m_token->setObjectName("hostToken");
    m_token->setAccessibleName(tr("Token, if it needs one"));
    m_token->setPlaceholderText(m_token->accessibleName());
    m_token->setEchoMode(QLineEdit::Password);
    m_save->setObjectName("saveHost");
    m_outcome->setRounded(true);
    setFocusProxy(m_host);

    auto* fields = new QGridLayout;
    fields->setSpacing(theme::spaceS);
    fields->addWidget(m_host, 0, 0, 1, 2);
    fields->addWidget(m_token, 1, 0);
    fields->addWidget(m_save, 1, 1);
    fields->setColumnStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, theme::spaceXs);
    column->setSpacing(theme::spaceS);
    column->addLayout(fields);
    column->addWidget(m_outcome);
    column->addLayout(m_rows);

    connect(m_save, &Button::clicked, this, &OutsideHosts::save);
    connect(&tokens, &AccessTokens::changed, this, &OutsideHosts::list);
    tell(Banner::Tone::Error, tokens.problem().value_or(Error()).text());
    list();
}

void OutsideHosts::keyPressEvent(QKeyEvent* event)
{
    // Kept from the dialog, whose default button would close it.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_save->click();
    else
        QWidget::keyPressEvent(event);
}

void OutsideHosts::save()
{
    if (m_token->text().isEmpty()) {
        return onSaved(m_tokens.addHost(m_host->text()).map([](const QString&) {
            return AccessTokens::Place::None;
        }));
    }
    m_save->setEnabled(false);
    tell(Banner::Tone::Info, tr("Waiting for the keychain…"));
    m_tokens.saveToken(m_host->text(), m_token->text(), this,
        [this](const Result<AccessTokens::Place>& place) { onSaved(place); });
}

void OutsideHosts::onSaved(const Result<AccessTokens::Place>& place)
{
    m_save->setEnabled(true);
    m_host->setFocus();
    if (!place)
        return tell(Banner::Tone::Error, place.error().text());
    // Not clear(), which Undo takes back.
    m_token->setText({});
    m_host->clear();
    tell(Banner::Tone::Warning,
        *place == AccessTokens::Place::Memory
            ? tr("No keychain could be used, so the token is kept only until Assay closes.")
            : QString());
}

void OutsideHosts::remove(const QString& host)
{
    m_host->setFocus();
    m_tokens.removeHost(host, this, [this](const Result<>& removed) {
        tell(Banner::Tone::Error, removed ? QString() : removed.error().text());
    });
}

void OutsideHosts::list()
{
    for (int left = m_rows->count(); left > 0; --left) {
        QWidget* row = m_rows->itemAt(0)->widget();
        m_rows->removeWidget(row);
        row->hide();
        row->deleteLater();
    }
    QWidget* previous = m_save;
    for (const QString& host : m_tokens.hosts()) {
        QWidget* row = makeRow(host);
        m_rows->addWidget(row);
        for (Button* button : row->findChildren<Button*>())
            setTabOrder(std::exchange(previous, button), button);
    }
    if (m_rows->count() == 0 && !m_tokens.problem())
        m_rows->addWidget(new Label(tr("No hosts are listed."), TextRole::Body, Color::Muted));
}

QWidget* OutsideHosts::makeRow(const QString& host)
{
    const AccessTokens::Place place = m_tokens.placeOfToken(host);
    const bool hasToken = place != AccessTokens::Place::None;
    const QString kept = place == AccessTokens::Place::Keychain ? tr("Token in the keychain")
                                                                : tr("Token until Assay closes");
    auto* name = new Label(host, TextRole::Strong);
    auto* state = new Label(hasToken ? kept : tr("No token"), TextRole::Small, Color::Muted);
    for (Label* label : {name, state})
        label->setOverflow(Label::Overflow::Elide);

    auto* change
        = new Button(hasToken ? tr("Replace token") : tr("Add token"), Button::Role::Quiet);
    change->setObjectName("changeToken");
    change->setAccessibleName(tr("Enter a token for %1").arg(host));
    connect(change, &Button::clicked, this, [this, host] {
        m_host->setText(host);
        m_token->setFocus();
    });
    auto* drop = new Button(tr("Remove"), Button::Role::Quiet);
    drop->setObjectName("removeHost");
    drop->setAccessibleName(tr("Remove %1").arg(host));
    connect(drop, &Button::clicked, this, [this, host] { remove(host); });

    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(name, 0, 0);
    grid->addWidget(state, 1, 0);
    grid->addWidget(change, 0, 1, 2, 1);
    grid->addWidget(drop, 0, 2, 2, 1);
    grid->setColumnStretch(0, 1);
    return row;
}

void OutsideHosts::tell(Banner::Tone tone, const QString& text)
{
    m_outcome->setTone(tone);
    m_outcome->setText(text);
    m_outcome->setVisible(!text.isEmpty());
}

} // namespace assay
