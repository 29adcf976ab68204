#include "ui/settings_pages.h"

#include "ui/settings/backends_page.h"
#include "ui/settings/outside_page.h"
#include "ui/settings/packages_page.h"
#include "ui/settings/settings_dialog.h"
#include "ui/workbench.h"

namespace assay {

void addSandboxPages(SettingsDialog& dialog, Workbench& workbench)
{
    Services& services = workbench.services();
    Conversation* shown = workbench.conversation();
    const bool cannotRun = !services.runtime || (shown && shown->kernel().problem());
    if (cannotRun && services.repair.state() == RuntimeRepair::State::Unchecked)
        services.repair.check();

    auto* page = new PackagesPage(services.settings, services.repair);
    const auto follow = [page, &workbench] {
        Conversation* conversation = workbench.conversation();
        page->setTarget(workbench.project() ? &workbench.project()->packages() : nullptr,
            conversation ? conversation->kernel().profile() : Profile::standard());
    };
    follow();
    QObject::connect(&workbench, &Workbench::projectChanged, page, follow);
    QObject::connect(page, &PackagesPage::aboutToInstall, page, [follow, &workbench] {
        workbench.ensureConversation();
        follow();
    });
    dialog.addPage(page, PackagesPage::tr("Packages"));
    dialog.addPage(
        new BackendsPage(services.settings, services.runtime), BackendsPage::tr("Where code runs"));
    dialog.addPage(new OutsidePage(services.settings, services.hosts), OutsidePage::tr("Web"));
}

void showBackendsPage(SettingsDialog& dialog)
{
    dialog.showPage(dialog.findChild<BackendsPage*>());
}

} // namespace assay
