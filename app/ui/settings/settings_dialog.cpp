#include "ui/settings/settings_dialog.h"

#include "claude/connection.h"
#include "claude/models.h"
#include "core/key_store.h"
#include "core/language.h"
#include "core/settings.h"
#include "ui/settings/custom_profile_editor.h"
#include "ui/settings/key_panel.h"
#include "ui/settings/settings_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

/// Empty unless the variable is set.
QString overrideNote(const char* variable)
{
    const QString value = qEnvironmentVariable(variable);
    if (value.isEmpty())
        return {};
    return SettingsDialog::tr("%1 is set, and overrides this.").arg(QLatin1StringView(variable));
}

void addLanguageSetting(QFormLayout& form, Settings& settings)
{
    auto* choice = new QComboBox;
    choice->addItem(SettingsDialog::tr("System"), QString());
    for (const Language& language : languages())
        choice->addItem(language.ownName, language.code);
    choice->setCurrentIndex(qMax(0, choice->findData(settings.language())));
    QObject::connect(choice, &QComboBox::currentIndexChanged, &settings,
        [&settings, choice] { settings.setLanguage(choice->currentData().toString()); });
    const QString note = overrideNote("ASSAY_LANGUAGE");
    addSetting(form, SettingsDialog::tr("Language"), "language"_L1, choice,
        note.isEmpty() ? SettingsDialog::tr("Takes effect the next time Assay starts.") : note);
}

} // namespace

SettingsDialog::SettingsDialog(
    Settings& settings, KeyStore& keys, ModelCatalog& models, QWidget* parent)
    : QDialog(parent)
    , m_settings(settings)
    , m_keys(keys)
    , m_models(models)
    , m_tabs(new QTabBar(this))
    , m_pages(new QStackedWidget(this))
{
    setWindowTitle(tr("Settings"));
    m_tabs->setExpanding(false);
    // So the dialog is as wide as its tabs need, in any language.
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideNone);
    m_tabs->setAccessibleName(tr("Sections"));
    addPage(makeClaudePage(), tr("Claude"));
    addPage(makeLimitsPage(), tr("Limits"));
    addPage(makeAppearancePage(), tr("Appearance"));
    addPage(makeCustomProfilePage(), tr("Custom profile"));
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);

    auto* close = new Button(tr("Done"));
    connect(close, &Button::clicked, this, &QDialog::accept);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(theme::spaceL, 0, theme::spaceL, 0);
    top->addWidget(m_tabs);
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(theme::spaceXl, theme::spaceM, theme::spaceXl, theme::spaceM);
    bottom->addWidget(new Label(tr("Changes apply at once."), TextRole::Small, Color::Muted), 1);
    bottom->addWidget(close);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(new Divider);
    layout->addWidget(m_pages, 1);
    layout->addWidget(new Divider);
    layout->addLayout(bottom);
    resize(660, 620);
}

void SettingsDialog::addPage(QWidget* page, const QString& title)
{
    m_pages->addWidget(page);
    m_tabs->addTab(title);
}

void SettingsDialog::showPage(QWidget* page)
{
    m_tabs->setCurrentIndex(m_pages->indexOf(page));
}

void SettingsDialog::done(int result)
{
    // Leaving a field is what saves it.
    if (QWidget* field = focusWidget())
        field->clearFocus();
    QDialog::done(result);
}

void SettingsDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (m_keys.state() == KeyStore::State::Available)
        m_models.resolve({}, this, [this](const Result<ModelInfo>&) { listModels(); });
}

QWidget* SettingsDialog::makeClaudePage()
{
    QFormLayout* form = makeSettingsForm();
    auto* key = new KeyPanel(m_settings, m_keys, m_models);
    key->showWorkspaceField();
    addSetting(*form, tr("API key"), "keyPanel"_L1, key);
    addEndpoint(*form);
    addModel(*form);
    addEffort(*form);
    return form->parentWidget();
}

void SettingsDialog::addEndpoint(QFormLayout& form)
{
    auto* field = new QLineEdit(m_settings.endpoint());
    field->setPlaceholderText(tr("Anthropic’s own"));
    QBoxLayout* column = addSetting(
        form, tr("Endpoint"), "endpoint"_L1, field, overrideNote("ANTHROPIC_BASE_URL"));
    auto* problem = new Banner;
    problem->setObjectName("endpointProblem"_L1);
    problem->setRounded(true);
    column->addWidget(problem);

    const auto check = [field, problem] {
        const QString text = field->text().trimmed();
        const Result<QUrl> url = text.isEmpty() ? Result<QUrl>() : parseBaseUrl(text);
        problem->setTone(url ? Banner::Tone::Warning : Banner::Tone::Error);
        problem->setText(url ? endpointWarning(text) : tr("Not saved. %1").arg(url.error().text()));
        problem->setVisible(!problem->text().isEmpty());
        return url.has_value();
    };
    check();
    connect(field, &QLineEdit::editingFinished, this, [this, field, check] {
        if (check())
            m_settings.setEndpoint(field->text().trimmed());
    });
}

void SettingsDialog::addModel(QFormLayout& form)
{
    m_model = new QComboBox;
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->setCompleter(nullptr);
    const QString note = overrideNote("ANTHROPIC_MODEL");
    addSetting(form, tr("Model"), "model"_L1, m_model,
        note.isEmpty() ? tr("Automatic takes the newest Sonnet. You can also type a model’s id.")
                       : note);
    listModels();

    const auto save = [this] {
        const QString text = m_model->currentText().trimmed();
        m_settings.setModel(text == m_model->itemText(0) ? QString() : text);
    };
    connect(m_model, &QComboBox::activated, this, save);
    connect(m_model->lineEdit(), &QLineEdit::editingFinished, this, save);
    connect(&m_models, &ModelCatalog::changed, this, &SettingsDialog::listModels);
}

void SettingsDialog::listModels()
{
    const QString wanted
        = m_model->lineEdit()->isModified() ? m_model->currentText() : m_settings.model();
    m_model->clear();
    m_model->addItem(tr("Automatic"));
    for (const ModelInfo& model : m_models.models())
        m_model->addItem(model.id);
    if (!wanted.isEmpty()) {
        m_model->setCurrentIndex(m_model->findText(wanted));
        m_model->setEditText(wanted);
    }
}

void SettingsDialog::addEffort(QFormLayout& form)
{
    const QHash<QString, QString> titles{{u"low"_s, tr("Low")}, {u"medium"_s, tr("Medium")},
        {u"high"_s, tr("High")}, {u"xhigh"_s, tr("Extra high")}, {u"max"_s, tr("Maximum")}};
    auto* effort = new QComboBox;
    effort->addItem(tr("The model’s default"));
    for (const QString& level : Settings::effortLevels())
        effort->addItem(titles.value(level, level), level);
    effort->setCurrentIndex(qMax(0, effort->findData(m_settings.effort())));
    connect(effort, &QComboBox::currentIndexChanged, this,
        [this, effort] { m_settings.setEffort(effort->currentData().toString()); });
    addSetting(
        form, tr("Effort"), "effort"_L1, effort, tr("More effort takes longer and costs more."));
}

QWidget* SettingsDialog::makeLimitsPage()
{
    auto* steps = new QSpinBox;
    steps->setRange(1, Settings::maxStepCap);
    steps->setValue(m_settings.stepCap());
    connect(steps, &QSpinBox::valueChanged, &m_settings, &Settings::setStepCap);

    auto* approve = new QCheckBox(tr("Ask me before each of Claude’s steps runs"));
    approve->setMinimumHeight(30);
    approve->setChecked(m_settings.approveSteps());
    connect(approve, &QCheckBox::toggled, &m_settings, &Settings::setApproveSteps);

    auto* spending = new QDoubleSpinBox;
    spending->setRange(0, 100'000);
    spending->setSpecialValueText(tr("No cap"));
    spending->setValue(m_settings.spendingCap());
    connect(spending, &QDoubleSpinBox::valueChanged, &m_settings, &Settings::setSpendingCap);

    auto* rate = new QSpinBox;
    rate->setRange(0, Settings::maxRequestsPerMinute);
    rate->setSpecialValueText(tr("No cap"));
    rate->setValue(m_settings.requestsPerMinute());
    connect(rate, &QSpinBox::valueChanged, &m_settings, &Settings::setRequestsPerMinute);

    for (QAbstractSpinBox* box : std::initializer_list<QAbstractSpinBox*>{steps, spending, rate}) {
        box->setKeyboardTracking(false);
        box->setFixedWidth(140);
    }
    QFormLayout* form = makeSettingsForm();
    addSetting(*form, tr("Steps per question"), "stepCap"_L1, steps,
        tr("After this many, Claude waits for you to continue."));
    addSetting(*form, tr("Approval"), "approveSteps"_L1, approve);
    addSetting(*form, tr("Spending cap"), "spendingCap"_L1, spending,
        tr("US dollars per conversation, at list prices. 0 means no cap."));
    addSetting(*form, tr("Requests per minute"), "requestsPerMinute"_L1, rate,
        tr("Further requests wait their turn. 0 means no cap."));
    return form->parentWidget();
}

QWidget* SettingsDialog::makeCustomProfilePage()
{
    auto* editor = new CustomProfileEditor(Profile::custom(m_settings.customProfile()));
    connect(editor, &CustomProfileEditor::changed, this,
        [this](const Profile& profile) { m_settings.setCustomProfile(profile.toJson()); });
    QFormLayout* form = makeSettingsForm();
    form->addRow(editor);
    return scrollingPage(form->parentWidget());
}

QWidget* SettingsDialog::makeAppearancePage()
{
    auto* choice = new QComboBox;
    choice->addItem(tr("System"), int(Settings::Theme::System));
    choice->addItem(tr("Light"), int(Settings::Theme::Light));
    choice->addItem(tr("Dark"), int(Settings::Theme::Dark));
    choice->setCurrentIndex(choice->findData(int(m_settings.theme())));
    connect(choice, &QComboBox::currentIndexChanged, this,
        [this, choice] { m_settings.setTheme(Settings::Theme(choice->currentData().toInt())); });
    QFormLayout* form = makeSettingsForm();
    addSetting(*form, tr("Theme"), "theme"_L1, choice);
    addLanguageSetting(*form, m_settings);
    return form->parentWidget();
}

} // namespace assay
