#include "ui/settings/install_form.h"

#include "execution/package_name.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/progress_line.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace assay {

InstallForm::InstallForm(const QString& action, const QString& names)
    : m_entry(new QWidget)
    , m_names(new QLineEdit(names))
    , m_progress(new ProgressLine("cancelInstall"))
    , m_outcome(new Banner)
{
    m_names->setObjectName("packageNames");
    m_names->setAccessibleName(tr("Packages to install"));
    m_names->setPlaceholderText(tr("A name, or name==version"));
    setFocusProxy(m_names);
    auto* button = new Button(action);
    button->setObjectName("installPackages");
    m_outcome->setObjectName("installOutcome");
    m_outcome->setRounded(true);

    auto* line = new QHBoxLayout(m_entry);
    line->setContentsMargins({});
    line->setSpacing(theme::spaceS);
    line->addWidget(m_names, 1);
    line->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::spaceS);
    column->addWidget(m_entry);
    column->addWidget(m_progress);
    column->addWidget(m_outcome);
    m_outcome->hide();
    follow();

    connect(button, &Button::clicked, this, &InstallForm::install);
    connect(m_progress, &ProgressLine::cancelled, this, [this] { m_library->cancel(); });
}

void InstallForm::setTarget(PackageLibrary* library, const Profile& profile, qint64 conversationId)
{
    m_profile = profile;
    m_conversationId = conversationId;
    if (library != m_library) {
        if (m_library)
            m_library->disconnect(this);
        m_library = library;
        m_outcome->hide();
        if (library) {
            connect(library, &PackageLibrary::changed, this, &InstallForm::follow);
            connect(library, &PackageLibrary::progressed, this, &InstallForm::follow);
        }
    }
    follow();
}

void InstallForm::showOutcome(const Result<QString>& outcome)
{
    const bool failed = !outcome && outcome.error().kind != Error::Kind::Cancelled;
    m_outcome->setTone(failed ? Banner::Tone::Error : Banner::Tone::Info);
    m_outcome->setText(outcome ? *outcome : outcome.error().text());
    m_outcome->show();
}

void InstallForm::keyPressEvent(QKeyEvent* event)
{
    // Taken here, so that a dialog's default button does not get it too.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QWidget::keyPressEvent(event);
    if (m_names->hasFocus())
        install();
}

void InstallForm::install()
{
    const Result<QStringList> names = PackageName::parse(PackageName::split(m_names->text()));
    if (!names)
        return showOutcome(errorOf(names));
    emit aboutToInstall();
    if (!m_library)
        return;
    m_outcome->hide();
    const Result<> begun = m_library->install({*names, false, m_conversationId}, m_profile, this,
        [this](const Result<QStringList>& added) { onFinished(added); });
    m_installing = begun.has_value();
    if (!begun)
        showOutcome(errorOf(begun));
}

void InstallForm::onFinished(const Result<QStringList>& added)
{
    m_installing = false;
    showOutcome(added.map([](const QStringList& names) {
        return names.isEmpty() ? tr("Already installed.")
                               : tr("Installed: %1.").arg(names.join(u", "));
    }));
    if (!added)
        return;
    m_names->clear();
    emit installed();
}

void InstallForm::follow()
{
    const bool busy = m_library && m_library->isInstalling();
    QWidget* shown = busy ? m_progress : m_entry;
    QWidget* hidden = busy ? m_entry : m_progress;
    shown->show();
    if (hidden->isAncestorOf(window()->focusWidget()))
        (busy ? shown : m_names)->setFocus();
    hidden->hide();
    if (busy)
        m_progress->setText(m_library->progress().describe());
}

} // namespace assay
