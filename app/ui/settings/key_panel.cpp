#include "ui/settings/key_panel.h"

#include "claude/models.h"
#include "core/key_store.h"
#include "core/settings.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spinner.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

using KeyPlace = KeyStore::Location;

QString keyStatus(const KeyStore& keys)
{
    if (keys.state() == KeyStore::State::Locked)
        return KeyPanel::tr("Your key is in a protected file. Enter its passphrase.");
    switch (keys.location()) {
    case KeyPlace::Environment:
        return KeyPanel::tr("The key comes from ANTHROPIC_API_KEY or ANTHROPIC_AUTH_TOKEN, which "
                            "overrides a saved one.");
    case KeyPlace::Keychain:
        return KeyPanel::tr("Your key is in the system keychain.");
    case KeyPlace::File:
        return KeyPanel::tr("Your key is in a passphrase-protected file.");
    case KeyPlace::Memory:
        return KeyPanel::tr("Your key is kept until Assay closes.");
    case KeyPlace::None:
        break;
    }
    return keys.state() == KeyStore::State::Loading || keys.keychainUsable()
        ? QString()
        : KeyPanel::tr("No system keychain was found.");
}

} // namespace

KeyPanel::KeyPanel(Settings& settings, KeyStore& keys, ModelCatalog& models, QWidget* parent)
    : QWidget(parent)
    , m_settings(settings)
    , m_keys(keys)
    , m_models(models)
    , m_key(new QLineEdit)
    , m_place(new QComboBox)
    , m_passphrase(new QLineEdit)
    , m_workspace(new QLineEdit(settings.workspaceId()))
    , m_submit(new Button({}, Button::Role::Primary))
    , m_forget(new Button(tr("Forget key"), Button::Role::Link))
    , m_spinner(new Spinner)
    , m_status(new Label({}, TextRole::Small, Color::Muted))
    , m_result(new Banner)
{
    const auto name = [](QWidget* widget, QLatin1StringView id, const QString& accessible) {
        widget->setObjectName(id);
        widget->setAccessibleName(accessible);
    };
    name(m_key, "key"_L1, tr("Claude API key"));
    name(m_place, "keyPlace"_L1, tr("Where to keep the key"));
    name(m_passphrase, "passphrase"_L1, tr("Passphrase"));
    name(m_workspace, "workspaceId"_L1, tr("Workspace id"));
    name(m_forget, "forgetKey"_L1, tr("Forget key"));
    m_submit->setObjectName("submitKey"_L1);
    m_key->setEchoMode(QLineEdit::Password);
    m_passphrase->setEchoMode(QLineEdit::Password);
    m_workspace->setPlaceholderText(tr("Workspace id, if your key needs one"));
    m_status->setOverflow(Label::Overflow::Wrap);
    m_result->setRounded(true);
    arrange();

    for (QLineEdit* field : {m_key, m_passphrase, m_workspace})
        connect(field, &QLineEdit::returnPressed, this, &KeyPanel::submit);
    connect(m_workspace, &QLineEdit::editingFinished, this, [this] {
        if (m_workspace->isModified())
            m_settings.setWorkspaceId(m_workspace->text().trimmed());
    });
    connect(&settings, &Settings::changed, this, [this] {
        if (!m_workspace->hasFocus())
            m_workspace->setText(m_settings.workspaceId());
    });
    connect(m_submit, &Button::clicked, this, &KeyPanel::submit);
    connect(m_forget, &Button::clicked, this, &KeyPanel::forget);
    connect(m_key, &QLineEdit::textChanged, this, &KeyPanel::followKeys);
    connect(m_place, &QComboBox::currentIndexChanged, this, &KeyPanel::followKeys);
    connect(&keys, &KeyStore::changed, this, &KeyPanel::followKeys);
    connect(&keys, &KeyStore::loaded, this, &KeyPanel::followKeys);
    followKeys();
}

void KeyPanel::arrange()
{
    auto* entry = new QHBoxLayout;
    entry->addWidget(m_key, 1);
    entry->addWidget(m_submit);
    auto* keeping = new QHBoxLayout;
    keeping->addWidget(m_place, 1);
    keeping->addWidget(m_passphrase, 1);
    auto* status = new QHBoxLayout;
    status->addWidget(m_spinner);
    status->addWidget(m_status, 1);
    status->addWidget(m_forget, 0, Qt::AlignTop);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::spaceS);
    layout->addLayout(entry);
    layout->addLayout(keeping);
    layout->addWidget(m_workspace);
    layout->addLayout(status);
    layout->addWidget(m_result);
    m_workspace->hide();
    m_result->hide();
}

void KeyPanel::showWorkspaceField()
{
    m_workspace->show();
}

void KeyPanel::followKeys()
{
    if (m_place->count() == 0
        || (m_place->findData(int(KeyPlace::Keychain)) >= 0) != m_keys.keychainUsable()) {
        const QSignalBlocker quiet(m_place);
        m_place->clear();
        if (m_keys.keychainUsable())
            m_place->addItem(tr("Keep in the system keychain"), int(KeyPlace::Keychain));
        else
            m_place->addItem(tr("Keep in a protected file"), int(KeyPlace::File));
        m_place->addItem(tr("Keep until Assay closes"), int(KeyPlace::Memory));
    }

    const bool typed = !m_key->text().isEmpty();
    const bool unlocking = !typed && m_keys.state() == KeyStore::State::Locked;
    const bool available = m_keys.state() == KeyStore::State::Available;
    const bool saved = m_keys.state() == KeyStore::State::Locked
        || (available && m_keys.location() != KeyPlace::Environment);
    m_key->setPlaceholderText(saved || available ? tr("Paste another key to replace it")
                                                 : tr("Paste your Claude API key"));
    m_place->setVisible(typed);
    m_passphrase->setVisible(unlocking || (typed && m_place->currentData() == int(KeyPlace::File)));
    m_passphrase->setPlaceholderText(unlocking ? tr("Passphrase") : tr("Choose a passphrase"));
    if (unlocking)
        m_submit->setText(tr("Unlock"));
    else
        m_submit->setText(available && !typed ? tr("Test connection") : tr("Save and test"));
    m_submit->setEnabled(!m_busy && (typed || unlocking || available));
    m_forget->setVisible(saved);
    m_spinner->setVisible(m_busy);
    m_status->setText(m_busy ? tr("Checking…") : keyStatus(m_keys));
    m_status->setVisible(!m_status->text().isEmpty());
}

void KeyPanel::submit()
{
    if (!m_submit->isEnabled())
        return;
    if (!m_workspace->isHidden())
        m_settings.setWorkspaceId(m_workspace->text().trimmed());
    // Disabling or hiding the focused control would hand the focus to "Forget key".
    if (!m_workspace->hasFocus())
        m_key->setFocus();
    m_busy = true;
    m_result->hide();
    followKeys();
    if (!m_key->text().isEmpty())
        saveKey();
    else if (m_keys.state() == KeyStore::State::Locked)
        m_keys.unlock(m_passphrase->text(), this, thenTest());
    else
        testConnection();
}

void KeyPanel::saveKey()
{
    const auto place = KeyPlace(m_place->currentData().toInt());
    if (place == KeyPlace::Keychain)
        m_keys.saveToKeychain(m_key->text(), this, thenTest());
    else if (place == KeyPlace::File)
        m_keys.saveToFile(m_key->text(), m_passphrase->text(), this, thenTest());
    else
        m_keys.saveToMemory(m_key->text(), this, thenTest());
}

Callback<> KeyPanel::thenTest()
{
    return [this](const Result<>& outcome) {
        if (!outcome)
            return report(outcome, {});
        // setText() also empties the undo history, which would hold the secret.
        m_key->setText({});
        m_passphrase->setText({});
        testConnection();
    };
}

void KeyPanel::testConnection()
{
    m_models.refresh(this, [this](const Result<>& outcome) {
        report(outcome,
            m_models.models().isEmpty() ? tr("The server answered, but lists no models.")
                                        : tr("Connected. The key works."));
        if (outcome) {
            emit connected();
        } else if (m_models.needsWorkspace()) {
            m_result->setText(tr("This key needs a workspace id. Enter it above and test again."));
            showWorkspaceField();
            m_workspace->setFocus();
        }
    });
}

void KeyPanel::forget()
{
    m_keys.forget(
        this, [this](const Result<>& outcome) { report(outcome, tr("The key was removed.")); });
}

void KeyPanel::report(const Result<>& outcome, const QString& success)
{
    m_busy = false;
    m_result->setTone(outcome ? Banner::Tone::Info : Banner::Tone::Error);
    m_result->setText(outcome ? success : outcome.error().text());
    m_result->show();
    followKeys();
}

} // namespace assay
