#include "ui/settings/packages_page.h"

#include "core/settings.h"
#include "ui/settings/install_form.h"
#include "ui/settings/runtime_panel.h"
#include "ui/settings/settings_form.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QCheckBox>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// That of a form's labels, so that the first line of the list is level with its own.
constexpr int packageEntryHeight = 30;

} // namespace

PackagesPage::PackagesPage(Settings& settings, RuntimeRepair& repair)
    : m_form(new InstallForm(tr("Install")))
    , m_list(new QVBoxLayout(new QWidget))
{
    m_list->setContentsMargins({});
    m_list->setSpacing(0);
    auto* allow = new QCheckBox(tr("Let Claude ask to install packages"));
    allow->setMinimumHeight(packageEntryHeight);
    allow->setChecked(settings.allowInstallRequests());
    connect(allow, &QCheckBox::toggled, &settings, &Settings::setAllowInstallRequests);
    connect(m_form, &InstallForm::aboutToInstall, this, &PackagesPage::aboutToInstall);

    QFormLayout* form = makeSettingsForm();
    addSetting(*form, tr("Add a package"), "installForm"_L1, m_form,
        tr("It comes as a wheel from pip's package index, through a sandbox that sees none of your "
           "data."));
    addSetting(*form, tr("In this project"), "packageList"_L1, m_list->parentWidget());
    addSetting(*form, tr("Requests"), "allowInstallRequests"_L1, allow,
        tr("You approve the exact names each time."));
    addSetting(*form, tr("Python runtime"), "runtimePanel"_L1, new RuntimePanel(repair),
        tr("Python with pandas and the other built-in packages. A repair downloads them again."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrollingPage(form->parentWidget()));
    list();
}

void PackagesPage::setTarget(PackageLibrary* library, const Profile& profile)
{
    m_form->setTarget(library, profile, 0);
    if (m_library)
        m_library->disconnect(this);
    m_library = library;
    if (library)
        connect(library, &PackageLibrary::changed, this, &PackagesPage::list);
    list();
}

void PackagesPage::list()
{
    while (const std::unique_ptr<QLayoutItem> item{m_list->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    QList<Package> packages = m_library ? m_library->packages() : QList<Package>();
    std::ranges::stable_partition(packages, &Package::isWanted);
    for (const Package& package : std::as_const(packages)) {
        m_list->addWidget(makeEntry(package,
            package.isWanted
                ? locale().toString(package.installedAt.toLocalTime().date(), QLocale::ShortFormat)
                : tr("Needed by another package")));
    }
    for (const Package& package : m_library ? m_library->unusable() : QList<Package>())
        m_list->addWidget(makeEntry(package, tr("For another Python. Install it again.")));
    if (m_list->count() > 0)
        return;
    const bool broken = m_library && m_library->problem();
    auto* empty
        = new Label(broken ? m_library->problem()->text() : tr("No packages have been added."),
            TextRole::Body, broken ? Color::Error : Color::Muted);
    empty->setOverflow(Label::Overflow::Wrap);
    empty->setMinimumHeight(packageEntryHeight);
    m_list->addWidget(empty);
}

QWidget* PackagesPage::makeEntry(const Package& package, const QString& note)
{
    auto* entry = new QWidget;
    entry->setFixedHeight(packageEntryHeight);
    auto* detail
        = new Label(u"%1 · %2"_s.arg(package.version, note), TextRole::Small, Color::Muted);
    detail->setOverflow(Label::Overflow::Elide);
    auto* line = new QHBoxLayout(entry);
    line->setContentsMargins({});
    line->setSpacing(theme::spaceS);
    line->addWidget(new Label(package.name, package.isWanted ? TextRole::Strong : TextRole::Body));
    line->addWidget(detail, 1);
    if (!package.isWanted)
        return entry;
    auto* remove = new Button(tr("Remove"), Button::Role::Quiet);
    remove->setObjectName("removePackage");
    remove->setAccessibleName(tr("Remove %1").arg(package.name));
    connect(remove, &Button::clicked, this, [this, name = package.name] {
        m_form->showOutcome(m_library->remove(name).map([&] {
            return tr("Removed %1. Code that has imported it keeps it until Python restarts.")
                .arg(name);
        }));
    });
    line->addWidget(remove);
    return entry;
}

} // namespace assay
