#include "ui/settings/container_panel.h"

#include "core/settings.h"
#include "execution/container_setup.h"
#include "ui/settings/settings_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/progress_line.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QProcess>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// The reverse of QProcess::splitCommand().
QString optionsAsLine(QStringList options)
{
    for (QString& option : options) {
        option.replace(u'"', uR"(""")"_s);
        if (option.contains(u' '))
            option = u'"' + option + u'"';
    }
    return options.join(u' ');
}

} // namespace

ContainerPanel::ContainerPanel(Settings& settings, Result<Runtime> runtime)
    : m_settings(settings)
    , m_runtime(std::move(runtime))
    , m_engine(new QComboBox)
    , m_found(smallParagraph({}))
    , m_image(new QLineEdit)
    , m_options(new QLineEdit)
    , m_test(new Button(tr("Test")))
    , m_build(new Button(tr("Build image")))
    , m_progress(new ProgressLine("cancelContainerWork"))
    , m_outcome(new Banner)
{
    const ContainerSettings saved = ContainerSettings::fromJson(settings.container());
    m_engine->addItem(tr("Automatic"), QString());
    for (const QString& id : {u"podman"_s, u"docker"_s})
        m_engine->addItem(ContainerEngine::nameOf(id), id);
    m_engine->setCurrentIndex(std::max(0, m_engine->findData(saved.engine)));
    m_image->setText(saved.image);
    m_image->setPlaceholderText(ContainerSettings().image);
    m_options->setText(optionsAsLine(saved.options));
    layOut();
    setBusy(false);
    apply();

    connect(m_engine, &QComboBox::currentIndexChanged, this, &ContainerPanel::apply);
    for (QLineEdit* field : {m_image, m_options})
        connect(field, &QLineEdit::editingFinished, this, &ContainerPanel::apply);
    connect(m_test, &Button::clicked, this, &ContainerPanel::test);
    connect(m_build, &Button::clicked, this, &ContainerPanel::build);
    connect(m_progress, &ProgressLine::cancelled, this, [this] {
        delete m_work;
        endWork(tr("Cancelled."));
    });
}

void ContainerPanel::layOut()
{
    m_found->setObjectName("containerEngineFound");
    m_test->setObjectName("testContainer");
    m_build->setObjectName("buildContainerImage");
    m_outcome->setObjectName("containerOutcome");
    m_outcome->setRounded(true);

    QFormLayout* form = makeSettingsForm();
    form->addRow(smallParagraph(tr("A conversation can run its code in a container that has no "
                                   "network. Choose that on the conversation's badge.")));
    addSetting(*form, tr("Engine"), "containerEngine"_L1, m_engine)->addWidget(m_found);
    addSetting(*form, tr("Image"), "containerImage"_L1, m_image,
        tr("Assay never downloads an image by itself. Building one downloads Debian and the "
           "packages, and needs about 1.5 GB of disk."));
    addSetting(*form, tr("Engine options"), "containerOptions"_L1, m_options,
        tr("Seldom needed. For example: %1").arg(u"--runtime=runc"_s));

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(theme::spaceS);
    buttons->addWidget(m_test);
    buttons->addWidget(m_build);
    buttons->addStretch();
    auto* actions = new QVBoxLayout;
    actions->setSpacing(theme::spaceS);
    actions->addLayout(buttons);
    actions->addWidget(m_progress);
    form->addRow(QString(), actions);
    form->setContentsMargins({});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::spaceXl, 0, theme::spaceXl, theme::spaceL);
    column->setSpacing(theme::spaceM);
    column->addWidget(form->parentWidget());
    column->addWidget(m_outcome);
}

ContainerSettings ContainerPanel::entered() const
{
    const QString image = m_image->text().trimmed();
    return {m_engine->currentData().toString(), image.isEmpty() ? ContainerSettings().image : image,
        QProcess::splitCommand(m_options->text())};
}

void ContainerPanel::apply()
{
    if (m_work)
        return;
    const ContainerSettings settings = entered();
    if (settings.validate() && settings != ContainerSettings::fromJson(m_settings.container()))
        m_settings.setContainer(settings.toJson());
    const Result<ContainerEngine> installed = ContainerEngine::find({.engine = settings.engine});
    m_found->setText(installed
            ? tr("Found %1 at %2.").arg(ContainerEngine::nameOf(installed->id), installed->program)
            : QString());
    m_found->setVisible(installed.has_value());
    for (Button* button : {m_test, m_build})
        button->setEnabled(installed && m_runtime);
    showOutcome(m_runtime.and_then([&](const Runtime&) { return ContainerEngine::find(settings); })
            .map([](const ContainerEngine&) { return QString(); }));
}

void ContainerPanel::test()
{
    QObject* work = beginWork(tr("Starting a container…"));
    tryContainer(entered(), *m_runtime, work, [this](const Result<Protection>& trial) {
        endWork(trial.map([](const Protection& protection) {
            QStringList lines{tr("The container works."), protection.enforcer()};
            for (const Guarantee& guarantee : protection.isolation()) {
                if (guarantee.isWeakened)
                    lines.append(guarantee.promise);
            }
            if (!protection.mechanisms.contains(u"memory_cap"))
                lines.append(tr("This engine sets no cap on memory, so only measuring limits it."));
            return lines.join(u' ');
        }));
    });
}

void ContainerPanel::build()
{
    QObject* work = beginWork(tr("Building the image…"));
    buildContainerImage(
        entered(), *m_runtime, work,
        [this](const QString& line) { m_progress->setText(tr("Building: %1").arg(line)); },
        [this](const Result<>& built) {
            if (built)
                test();
            else
                endWork(errorOf(built));
        });
}

QObject* ContainerPanel::beginWork(const QString& text)
{
    apply();
    if (m_work)
        m_work->deleteLater();
    m_work = new QObject(this);
    m_progress->setText(text);
    m_outcome->hide();
    setBusy(true);
    return m_work;
}

void ContainerPanel::endWork(const Result<QString>& outcome)
{
    if (QObject* work = std::exchange(m_work, nullptr))
        work->deleteLater();
    setBusy(false);
    showOutcome(outcome);
}

void ContainerPanel::showOutcome(const Result<QString>& outcome)
{
    m_outcome->setTone(outcome ? Banner::Tone::Info : Banner::Tone::Error);
    m_outcome->setText(outcome ? *outcome : outcome.error().text());
    m_outcome->setVisible(!m_outcome->text().isEmpty());
}

void ContainerPanel::setBusy(bool busy)
{
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    for (QWidget* field : std::initializer_list<QWidget*>{m_engine, m_image, m_options})
        field->setEnabled(!busy);
    m_test->setVisible(!busy);
    m_build->setVisible(!busy);
    m_progress->setVisible(busy);
    if (hadFocus)
        (busy ? static_cast<QWidget*>(m_progress) : m_test)->setFocus();
}

} // namespace assay
